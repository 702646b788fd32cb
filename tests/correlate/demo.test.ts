import { expect, test } from 'vitest';
import { demoEvidence } from '../../resources/demo/generator/evidence';
import * as story from '../../resources/demo/generator/scenario';
import { toolsOver } from '../support/tools';

test('the demo has one contradiction, its backdated program, and one download that ran', async () => {
  const { rows } = await toolsOver(await demoEvidence());
  expect(await rows('find_contradictions')).toMatchObject([
    {
      kind: 'timestomp',
      datetime: story.DROPPED,
      values: { path: story.IMPLANT, claimed: story.BACKDATED_TO, created: story.DROPPED },
    },
  ]);
  expect(await rows('correlate_download_to_execution')).toMatchObject([
    { path: story.LURE, url: story.LURE_URL, witness: 'browser', link: 'same_path', run_seen_in: ['prefetch'] },
  ]);
});

test('with its true times, the same program contradicts nothing', async () => {
  const { rows } = await toolsOver(await demoEvidence({ timestomp: false }));
  expect(await rows('find_contradictions')).toEqual([]);
});
