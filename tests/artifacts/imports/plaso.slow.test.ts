import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { evtxParser } from '../../../src-main/artifacts/evtx/parser';
import { corpus, describeCorpus } from '../../support/corpus';
import { imported, linesOf } from '../../support/imports';
import { parseFile } from '../../support/parse';
import { itWith, output } from '../../support/programs';

const row = (data_type, timestamp, timestamp_desc, more = {}) => ({
  __container_type__: 'event',
  data_type,
  timestamp,
  timestamp_desc,
  display_name: 'OS:/cases/file',
  ...more,
});
const NOON = 1_700_049_600_000_000;

it('gathers the rows of one Prefetch file into one record', async () => {
  const file = { executable: 'X.EXE', prefetch_hash: 0xab, run_count: 2, mapped_files: ['\\VOLUME{1}\\X.EXE [40-2]'] };
  const { records } = await imported(
    linesOf(
      row('windows:prefetch:execution', NOON, 'Previous Last Time Executed', file),
      row('windows:prefetch:execution', NOON + 1e6, 'Last Time Executed', file),
    ),
  );
  expect(records).toMatchObject([
    {
      artifact: 'prefetch',
      path: '<volume 1>\\X.EXE',
      when: ['2023-11-15T12:00:01.0000000Z Last run', '2023-11-15T12:00:00.0000000Z Earlier run'],
      data: { Hash: '000000AB', RunCount: '2' },
    },
  ]);
});

it('gives other types their native kind, and does not repeat that a Shimcache entry ran', async () => {
  const cache = { path: '\\??\\C:\\x.exe', entry_index: 1, key_path: 'HKLM\\System\\ControlSet002\\Control' };
  const { records } = await imported(
    linesOf(
      row('bash:history:entry', NOON, 'Added', { command: 'id', display_name: 'OS:/home/ana/.bash_history' }),
      row('chrome:history:page_visited', NOON, 'Visited', { url: 'https://example.org/' }),
      row('olecf:item', 0, 'Not a time', { message: 'Root' }),
      row('windows:registry:appcompatcache', NOON, 'Last Time Executed', cache),
      row('windows:registry:amcache', NOON, 'Link Time', { full_path: 'c:\\x.exe', sha1: 'ab'.repeat(20) }),
    ),
  );
  expect(records).toMatchObject([
    { artifact: 'shell_history', data: { CommandLine: 'id', User: 'ana' } },
    { artifact: 'browser_visit', data: { Url: 'https://example.org/' } },
    { artifact: 'imported', message: 'Root', when: [] },
    { artifact: 'shimcache', path: 'C:\\x.exe', when: [], data: { Position: '0', ControlSet: 'ControlSet002' } },
    { artifact: 'amcache', when: [], data: { Sha1: 'ab'.repeat(20), LinkDate: '2023-11-15T12:00:00.0000000Z' } },
  ]);
});

it('keeps the seventh digit of a FILETIME', async () => {
  const line = linesOf(row('x', NOON, 'Seen', { date_time: { __class_name__: 'Filetime', timestamp: 0 } }));
  const { records } = await imported(line.replace('"timestamp":0', '"timestamp":133445232000000003'));
  expect(records[0].when).toEqual(['2023-11-15T12:00:00.0000003Z Seen']);
});

const L2T =
  'date,time,timezone,MACB,source,sourcetype,type,user,host,short,desc,version,filename,inode,notes,format,extra';

it("reads l2tcsv month first in each row's zone, and takes its quotes as text", async () => {
  const line = (zone) => `01/02/2024,10:00:00,${zone},M...,LOG,Log,Written,-,-,s,"C:\\a b" -x,2,f,-,-,text/x,-`;
  const { records, warnings } = await imported([L2T, line('Europe/Paris'), line('IST')].join('\n'));
  expect(records).toMatchObject([{ message: '"C:\\a b" -x', when: ['2024-01-02T09:00:00.0000000Z Written'] }]);
  expect(warnings).toEqual([expect.stringContaining('the zone of "01/02/2024 10:00:00"')]);
});

it('reads the dynamic output', async () => {
  const { parser, records } = await imported(
    'datetime,timestamp_desc,source,source_long,message,parser,display_name,tag\n' +
      '2024-01-02T10:00:00.000000+01:00,Written,LOG,Log,hello,text/x,OS:/f,-\n',
  );
  expect([parser, records[0].when]).toEqual(['plaso_dynamic', ['2024-01-02T09:00:00.0000000Z Written']]);
});

const TIMES_IN_PYTHON = `
import csv, datetime, json, sys
with open(sys.argv[1], encoding='utf-8') as file:
    if sys.argv[1].endswith('.csv'):
        times = [datetime.datetime.strptime(r['date'] + r['time'], '%m/%d/%Y%H:%M:%S') for r in csv.DictReader(file)]
    else:
        times = [datetime.datetime(1970, 1, 1) + datetime.timedelta(microseconds=json.loads(l)['timestamp']) for l in file]
print(json.dumps([time.isoformat(timespec='microseconds') for time in times]))`;

describeCorpus("Plaso's own output", () => {
  for (const [name, count] of Object.entries({ 'json_line.jsonl': 20, 'l2tcsv.csv': 19 })) {
    itWith('python3', `${name} has the rows and times that Python reads`, async () => {
      const path = corpus('formats', 'plaso-output', name);
      const bytes = readFileSync(path);
      const { records, warnings } = await imported(bytes);
      expect([records.length, warnings]).toEqual([count, []]);
      expect(records.map(({ when }) => when[0].slice(0, 26))).toEqual(
        JSON.parse(output('python3', ['-c', TIMES_IN_PYTHON, path])),
      );
      const cron = records.find(({ data }) => data.CommandLine === 'touch /var/run/crond.somecheck');
      expect(cron).toMatchObject({ artifact: 'syslog', host: 'myhostname.myhost.com', data: { User: 'root' } });
      expect(bytes.toString('utf8', cron.offset, cron.offset + cron.length)).toMatch(/^.*Cron ran: touch.*\n$/);
    });
  }

  // Plaso's xml_string is what libevtx prints.
  itWith('evtxexport', "an event's two rows give the one record that the log itself gives", async () => {
    const log = corpus('attacks', 'deepbluecli', 'mimikatz-privesc-hashdump.evtx');
    const xmls = output('evtxexport', ['-f', 'xml', log]).match(/<Event .*?<\/Event>/gs);
    const rows = ['Creation Time', 'Content Modification Time'].flatMap((meaning) =>
      xmls.map((xml_string) => row('windows:evtx:record', NOON, meaning, { xml_string })),
    );
    const essence = ({ event, host, times, message, path }) => ({ event, host, times, message, path });
    const own = (await parseFile(evtxParser, log)).records.filter(({ recovered }) => !recovered);
    expect(own.length).toBeGreaterThan(5);
    expect((await imported(linesOf(...rows))).records.map(essence)).toEqual(own.map(essence));
  });
});
