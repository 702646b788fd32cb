import { beforeAll, expect, it } from 'vitest';
import { corpus, describeCorpus } from '../support/corpus';
import { sharedCase } from '../support/shared-cases';
import { toolsOfCase } from '../support/tools';

const toolsOf = (host) => toolsOfCase(sharedCase(corpus('hosts', host)).folder);

describeCorpus('the tools on the attacked host', () => {
  let rows;
  beforeAll(async () => void ({ rows } = await toolsOf('attacked-win10')));

  it('show PsExec starting a process as SYSTEM on a host with no remote desktop use', async () => {
    const tree = await rows('get_process_tree', { image: 'psexesvc.exe', ancestors: false });
    expect(tree).toContainEqual(expect.objectContaining({ relation: 'descendant', user: 'NT AUTHORITY\\SYSTEM' }));
    expect(await rows('analyze_rdp_sessions')).toEqual([]);
    const events = await rows('analyze_event_logs', { view: 'events', channel: 'Security', event_ids: [4624] });
    const cited = (await rows('analyze_windows_logons', { outcome: 'success' })).flatMap((row) => row.record_refs);
    expect(new Set(cited).size).toBe(cited.length);
    expect(cited).toEqual(expect.arrayContaining(events.map((row) => row.record_ref)));
    expect(await rows('analyze_powershell', { kind: 'engine_start' })).toContainEqual(
      expect.objectContaining({
        command_line: expect.stringMatching(/powershell/i),
        engine_version: expect.stringMatching(/^5\.1/),
      }),
    );
  });

  it('make no child of services.exe a root, although the clock was set back', async () => {
    const tree = await rows('get_process_tree');
    const children = tree.filter(({ parent_image }) => /\\services\.exe$/i.test(parent_image));
    expect(children.length).toBeGreaterThan(69);
    expect(children.filter(({ depth }) => depth === 0)).toEqual([]);
  });
});

describeCorpus('the tools on the clean host', () => {
  it('find one contradiction: its time service did move the clock back four days', async () => {
    const { rows } = await toolsOf('clean-win10');
    // From record 5033 of its Security log.
    const values = { from: '2022-02-08T20:56:41.2242010Z', to: '2022-02-13T03:54:25.5540620Z' };
    expect(await rows('find_contradictions')).toMatchObject([{ kind: 'clock_moved_back', values }]);
  });
});
