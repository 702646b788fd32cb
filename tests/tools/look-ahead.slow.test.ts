import { expect, it } from 'vitest';
import { installed } from '../../src-main/system/install';
import { lookAhead } from '../../src-main/tools/look-ahead';
import { toolsOver } from '../support/tools';

it('changes no answer, and logs nothing', async () => {
  const open = () => toolsOver(installed('resources', 'demo', 'evidence'), { rules: 'built-in' });
  const [plain, prepared] = [await open(), await open()];
  const logged = prepared.folder.log.entries.length;
  await lookAhead(prepared.store).done;
  expect(prepared.folder.log.entries).toHaveLength(logged);

  const leads = await plain.rows('summarize_detections');
  expect(await prepared.rows('summarize_detections')).toEqual(leads);
  expect(await prepared.rows('find_contradictions')).toEqual(await plain.rows('find_contradictions'));
  const others = (await plain.rows('search_timeline', { artifact: 'prefetch' })).map(({ record_ref }) => record_ref);
  const record_refs = [...leads.flatMap((lead) => lead.record_refs).filter((_, at) => at % 2), ...others];
  for (const window_seconds of [15, 0]) {
    const backing = await plain.rows('correlate_events', { record_refs, window_seconds });
    expect(backing.length).toBeGreaterThan(5);
    expect(await prepared.rows('correlate_events', { record_refs, window_seconds })).toEqual(backing);
  }
});
