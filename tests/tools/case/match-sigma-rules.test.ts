import { beforeAll, expect, it } from 'vitest';
import { at, processStart, writeEvtx } from '../../support/events';
import { toolsOver } from '../../support/tools';

const rule = (name, level) => ({
  path: `${name}.yml`,
  text: `title: Ran ${name}\nid: ${name}\nlevel: ${level}\nlogsource: { product: windows, category: process_creation }
detection: { ran: { Image|endswith: '\\${name}.exe' }, condition: ran }`,
});

let rows;
beforeAll(async () => {
  const ran = ['grave', 'slight', 'notgrave'].map((name, n) => processStart(10 * n, `C:\\Tools\\${name}.exe`));
  const rules = [rule('grave', 'high'), rule('slight', 'low'), rule('unused', 'high')];
  ({ rows } = await toolsOver({ 'Security.evtx': writeEvtx(ran) }, { rules }));
});

it('gives each match with its record, and nothing for a look-alike or an idle rule', async () => {
  const found = await rows('match_sigma_rules');
  expect(found).toMatchObject([
    { rule_id: 'grave', rule_title: 'Ran grave', level: 'high', source_path: 'Security.evtx' },
    { rule_id: 'slight', level: 'low' },
  ]);
  const [record] = await rows('get_record', { record_ref: found[0].record_ref });
  expect(record.fields.NewProcessName).toBe('C:\\Tools\\grave.exe');
});

it.each([
  [{ min_level: 'medium' }, ['grave']],
  [{ from: at(5) }, ['slight']],
  [{ host: 'WS2' }, []],
])('keeps to %j', async (args, ids) => {
  expect((await rows('match_sigma_rules', args)).map(({ rule_id }) => rule_id)).toEqual(ids);
});
