import { expect, it } from 'vitest';
import { mountEvidence } from '../../src-main/evidence/mount';
import { ingest } from '../../src-main/ingest/ingest';
import { createStore } from '../../src-main/store/store';
import { processStart, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const rule = (title, level, word) => ({
  path: `${title}.yml`,
  text: `title: ${title}\nlevel: ${level}\nlogsource: { product: windows, category: process_creation }\ndetection: { a: { CommandLine|contains: ${word} }, condition: a }`,
});

it('tells of grave matches, gravest first, while the evidence is still being parsed', async () => {
  const log = writeEvtx(['alpha', 'alpha beta', 'gamma'].map((command, at) => processStart(at, 'C:\\a.exe', command)));
  const rules = [rule('Lesser', 'medium', 'alpha'), rule('Grave', 'critical', 'beta'), rule('Slight', 'low', 'gamma')];
  const store = await createStore({ scratch: scratch() });
  const seen = [];
  const mounts = [await mountEvidence(scratch({ 'ws1/Security.evtx': log }))];
  await ingest(store, { mounts, rules, workers: 1, onProgress: (progress) => seen.push(progress) });
  store.close();
  expect(seen.find(({ matches }) => matches)).toMatchObject({
    phase: 'parsing',
    matches: [
      { title: 'Grave', level: 'critical', count: 1, path: 'ws1/Security.evtx' },
      { title: 'Lesser', level: 'medium', count: 2 },
    ],
  });
});
