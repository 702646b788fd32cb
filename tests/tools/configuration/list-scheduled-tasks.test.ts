import { beforeAll, describe, expect, it } from 'vitest';
import { writeEvtx } from '../../../resources/demo/generator/evtx-writer';
import { writeHive } from '../../support/hive-writer';
import { corpus, describeCorpus } from '../../support/corpus';
import { taskXml, utf16File } from '../../support/task';
import { toolsOver } from '../../support/tools';

const TASKS = 'C/Windows/System32/Tasks';
const CACHE = 'Microsoft\\Windows NT\\CurrentVersion\\Schedule\\TaskCache';
const SCHEDULER = 'Microsoft-Windows-TaskScheduler';
const day = (number) => `2024-08-0${number}T10:00:00.0000000Z`;
const running = (command, args = '') =>
  taskXml({ actions: `<Exec><Command>${command}</Command><Arguments>${args}</Arguments></Exec>` });

function cached(name, command, args, { listed = true } = {}) {
  const sized = (text) => [Buffer.from(Uint32Array.of(text.length * 2).buffer), Buffer.from(text, 'utf16le')];
  const actions = Buffer.concat([Buffer.from('01006666', 'hex'), ...['', command, args, ''].flatMap(sized)]);
  const id = { name: 'Id', type: 'REG_SZ', data: `{${name}}` };
  const descriptor = listed ? [{ name: 'SD', type: 'REG_BINARY', data: Buffer.alloc(20) }] : [];
  const values = [
    { name: 'Path', type: 'REG_SZ', data: `\\${name}` },
    { name: 'Actions', type: 'REG_BINARY', data: actions },
  ];
  return [
    { path: `${CACHE}\\Tasks\\${id.data}`, written: day(1), values },
    { path: `${CACHE}\\Tree\\${name}`, written: day(1), values: [id, ...descriptor] },
  ];
}

function event([id, time, data, provider = id > 4000 ? 'Microsoft-Windows-Security-Auditing' : SCHEDULER]) {
  return { id, time, data, provider, computer: 'WS-07', channel: id > 4000 ? 'Security' : `${provider}/Operational` };
}

describe('list_scheduled_tasks', () => {
  let tools;
  const rows = (args) => tools.rows('list_scheduled_tasks', args);
  const names = async (args) => (await rows(args)).map((row) => row.name);
  beforeAll(async () => {
    const subject = { SubjectDomainName: 'CORP', SubjectUserName: 'ana' };
    const events = [
      [106, day(2), { TaskName: '\\Brief', UserContext: 'S-1-5-18' }],
      [4698, day(3), { ...subject, TaskName: '\\Brief', TaskContent: running('cmd.exe', '/c whoami') }],
      [4702, day(4), { ...subject, TaskName: '\\BRIEF', TaskContentNew: running('C:\\c.exe') }],
      [141, day(5), { TaskName: '\\Brief', UserName: 'CORP\\bo' }],
      [141, day(6), { TaskName: '\\Again', UserName: 'CORP\\bo' }],
      [106, day(7), { TaskName: '\\Again', UserContext: 'CORP\\bo' }],
      [106, day(8), { TaskName: '\\Unrelated' }, 'Another-Provider'],
    ];
    tools = await toolsOver({
      'C/Windows/System32/winevt/Logs/Mixed.evtx': writeEvtx(events.map(event)),
      [`${TASKS}/Sync`]: utf16File(running('%windir%\\sync.exe', '-a\n-b')),
      [`${TASKS}/Edited`]: utf16File(running('C:\\a.exe')),
      'C/Windows/System32/config/SOFTWARE': writeHive([
        ...cached('Sync', '%windir%\\sync.exe', '-a\n-b'),
        ...cached('Edited', 'C:\\b.exe', ''),
        ...cached('Ghost', 'C:\\resync.exe', '/s', { listed: false }),
      ]),
    });
  });

  it('gives one row when the file and the cache agree', async () => {
    const [row, ...others] = await rows({ name: 'sync' });
    expect([others, row.record_refs.length]).toEqual([[], 2]);
    expect(row).toMatchObject({
      path: '%windir%\\sync.exe',
      run_as: 'S-1-5-18',
      unlisted: false,
      deleted: null,
      action_seen_in: ['task_file', 'task_cache'],
    });
  });

  it('shows both actions when they disagree', async () => {
    expect(await rows({ name: '\\Edited' })).toMatchObject([
      { path: 'C:\\a.exe', action_seen_in: ['task_file'], seen_in: ['task_file', 'task_cache'] },
      { path: 'C:\\b.exe', action_seen_in: ['task_cache'], run_as: null },
    ]);
  });

  it('shows a task that has no file and no descriptor', async () => {
    expect(await rows({ name: 'Ghost' })).toMatchObject([
      { command_line: 'C:\\resync.exe /s', unlisted: true, seen_in: ['task_cache'] },
    ]);
  });

  it('rebuilds each version of a deleted task from the logs', async () => {
    const history = { created: day(3), created_by: 'CORP\\ana', deleted: day(5), deleted_by: 'CORP\\bo' };
    expect(await rows({ name: 'Brief' })).toMatchObject([
      { ...history, datetime: day(3), command_line: 'cmd.exe /c whoami', user_context: 'S-1-5-18' },
      { ...history, datetime: day(4), path: 'C:\\c.exe' },
    ]);
  });

  it('does not call a task deleted that was created again', async () => {
    expect(await rows({ name: 'Again' })).toMatchObject([
      { created: day(7), created_by: null, deleted: null, command_line: null },
    ]);
  });

  it.each([
    [{ path: 'C:\\Windows\\Sync.exe' }, ['\\Sync']],
    [{ path: 'sync.exe' }, ['\\Sync']],
    [{ text: 'WHOAMI' }, ['\\Brief']],
    [{ from: day(6) }, ['\\Again']],
    [{ name: 'Unrelated' }, []],
    [{ name: 'host' }, []],
    [{ host: 'another', path: 'a.exe' }, []],
  ])('narrows by %j', async (args, expected) => {
    expect(await names(args)).toEqual(expected);
  });
});

describeCorpus('list_scheduled_tasks on the corpus', () => {
  it("names each of a host's task files", async () => {
    const rows = await (await toolsOver(corpus('hosts/attacked-win10', TASKS))).rows('list_scheduled_tasks');
    expect(new Set(rows.map((row) => row.name)).size).toBe(200);
  });

  it('reads a task that was created and deleted, as evtxexport shows its events', async () => {
    const log = corpus('attacks/evtx-attack-samples/Execution/temp_scheduled_task_4698_4699.evtx');
    const account = 'EXAMPLE\\Administrator';
    expect(await (await toolsOver(log)).rows('list_scheduled_tasks')).toMatchObject([
      { path: 'cmd.exe', created_by: account, deleted_by: account, seen_in: ['security_log'] },
    ]);
  });
});
