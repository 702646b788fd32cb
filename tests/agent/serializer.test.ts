import { beforeAll, expect, it } from 'vitest';
import { createRun } from '../../src-main/agent/run';
import { security, writeEvtx } from '../support/events';
import { toolsOver } from '../support/tools';

let run, folder, logon, logoff;

beforeAll(async () => {
  const events = [security(4624, 0, { record_ref: 'planted:0000000000' }), security(4634, 1)];
  const tools = await toolsOver({ log: writeEvtx(events) });
  ({ folder } = tools);
  run = createRun(folder, tools.registry);
  const [{ record_ref }] = await run.all('search_timeline', { event_ids: [4624] });
  [logon] = await run.all('get_record', { record_ref });
  [logoff] = await run.all('search_timeline', { event_ids: [4634] });
});

const finding = (changes) => ({
  id: 'F-1',
  title: 't',
  summary: 's',
  severity: 'high',
  host: 'WS1',
  techniques: [],
  tactics: [],
  entities: [],
  first_seen: null,
  last_seen: null,
  count: 1,
  audit_ids: [logon.audit_id],
  record_refs: [logon.record_ref],
  rules: [],
  artifacts: ['evtx'],
  confidence: 0.6,
  corroboration: [],
  context: [],
  ...changes,
});

it('logs a finding whose records its calls returned', () => {
  expect(run.record('finding', finding())).toBe(folder.log.entries.at(-1).id);
});

it.each([
  ['an invented audit id', () => ({ audit_ids: ['A-000000000000'] }), /not a call in the audit log/],
  ['a real record that its call did not return', () => ({ record_refs: [logoff.record_ref] }), /none of its calls/],
  ['a reference planted in the evidence', () => ({ record_refs: ['planted:0000000000'] }), /none of its calls/],
  [
    'an unproven aside',
    () => ({ context: [{ statement: 's', audit_id: logon.audit_id, record_refs: [logoff.record_ref] }] }),
    /none of its calls/,
  ],
  ['no record', () => ({ record_refs: [] }), /record_refs/],
])('refuses a finding that cites %s', (_, changes, reason) => {
  const before = folder.log.entries.length;
  expect(() => run.record('finding', finding(changes()))).toThrow(reason);
  expect(folder.log.entries).toHaveLength(before);
});
