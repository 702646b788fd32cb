/**
 * Investigates single logs of more than 4 GiB, as whole processes: an event log, and a web server's access log.
 *
 *   npm run bench:large-log -- [--only evtx|access] [RULES]...
 *
 * It needs GNU time, the corpus and 20 GB of disk. It fails if a record is missing, if the newest does not lead to its
 * bytes, or if a command passes the stated memory.
 */
import assert from 'node:assert/strict';
import { appendFileSync, closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scaleOneLog } from './data/events';
import { inFreshFolder, MACHINE, measure, measureInvestigation, PROBATIVE, STATED_MEGABYTES } from './measure';

const FOUR_GIB = 2 ** 32;
const FILETIME_ZERO = Date.UTC(1601, 0, 1);
const START = Date.UTC(2024, 0, 1);
const LINES_AT_ONCE = 100_000;
const BROWSER =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36';

/** Ten requests a second, from many clients for many pages. */
function request(n) {
  const [, day, month, year, clock] = new Date(START + n * 100).toUTCString().split(' ');
  const client = `10.${n % 13}.${(n >> 3) % 251}.${(n >> 5) % 241}`;
  const asked = `"GET /shop/item/${n % 50_021}?visit=${n} HTTP/1.1" ${n % 53 ? 200 : 404} ${n % 9973}`;
  return `${client} - - [${day}/${month}/${year}:${clock} +0000] ${asked} "https://shop.example/list/${n % 307}" "${BROWSER}"\n`;
}

/** `isRecord` tells whether bytes are a whole record, of that time. */
const LOGS = {
  evtx: {
    name: 'Microsoft-Windows-Sysmon%4Operational.evtx',
    records: 4_400_000,
    write: (file, count) => scaleOneLog(join(process.env.PROBATIVE_CORPUS, 'hosts'), file, count, 1),
    isRecord: (bytes, time) =>
      bytes.readUInt32LE(4) === bytes.length && Number(bytes.readBigUInt64LE(16) / 10_000n) + FILETIME_ZERO === time,
  },
  access: {
    name: 'access.log',
    records: 18_500_000,
    write(file, count) {
      for (let done = 0; done < count; done += LINES_AT_ONCE) {
        appendFileSync(file, Array.from({ length: LINES_AT_ONCE }, (_, at) => request(done + at)).join(''));
      }
    },
    isRecord: (bytes, time) => {
      const number = Number(/visit=(\d+)/.exec(bytes)[1]);
      return `${bytes}`.trim() === request(number).trim() && START + number * 100 - time < 1000;
    },
  },
};

function call(folder, tool, args) {
  const { printed } = measure([...PROBATIVE, 'call', tool, '--case', folder, '--args', JSON.stringify(args)]);
  return JSON.parse(printed).rows;
}

function bytesOf(file, { source_offset, source_length }) {
  const [handle, bytes] = [openSync(file, 'r'), Buffer.alloc(source_length)];
  readSync(handle, bytes, 0, source_length, source_offset);
  closeSync(handle);
  return bytes;
}

const { values, positionals: rules } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
console.log(MACHINE);
for (const kind of values.only ? [values.only] : Object.keys(LOGS)) {
  const { name, records, write, isRecord } = LOGS[kind];
  inFreshFolder((place) => {
    const file = join(place, name);
    write(file, records);
    const { size } = statSync(file);
    assert(size > FOUR_GIB, `The log has only ${size} bytes.`);
    const { seconds, megabytes, folder } = measureInvestigation(file, rules, place);
    console.log(`${kind}, ${size} bytes, ${records} records: ${seconds} s, peak memory ${megabytes} MB`);
    if (megabytes > STATED_MEGABYTES) process.exitCode = 1;
    const [source] = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8')).coverage.sources;
    assert.equal(source.records, records);
    const [{ record_ref }] = call(folder, 'search_timeline', { newest_first: true, limit: 1 });
    const [newest] = call(folder, 'get_record', { record_ref });
    assert(
      newest.source_offset > FOUR_GIB && isRecord(bytesOf(file, newest), Date.parse(newest.datetime)),
      `${record_ref} is misplaced.`,
    );
  });
}
