import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { coreSources } from '../support/core-sources';
import { corpus, describeCorpus } from '../support/corpus';
import { investigator } from '../support/verdicts';

describeCorpus('clearing on real evidence', () => {
  let investigate;
  beforeAll(async () => {
    investigate = await investigator();
  });

  // The labels do not say on which host a technique ran. Each recording lasts minutes, which clears no bystander either.
  const labelled = readFileSync(corpus('recordings', 'labels.tsv'), 'utf8').trim().split('\n').slice(1);
  it.each(labelled.map((line) => line.split('\t')[0]))('clears no host in the recording %s', async (file) => {
    const labels = (await investigate(corpus('recordings', file))).hosts.map(({ verdict }) => verdict.label);
    expect(labels.length).toBeGreaterThan(0);
    expect(labels).not.toContain('BENIGN');
  });

  it('clears the clean host on its core sources alone', async () => {
    expect((await investigate(coreSources('clean-win10'))).verdict.label).toBe('BENIGN');
  });

  it.each(['attacked-win10', 'clean-win10'])('does not clear %s with its core logs cut short', async (host) => {
    const { hosts } = await investigate(coreSources(host, (log) => log.subarray(0, 4096 + 2 * 65536)));
    expect(hosts.map(({ verdict }) => verdict.label)).not.toContain('BENIGN');
    expect(hosts.flatMap(({ verdict }) => verdict.collect_next).join()).toMatch(/readable copy of .*Security\.evtx/);
  });
});
