import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { describeDesktop, launch } from '../desktop/app';
import { caseAt, newKey, unzipped } from '../support/cases';
import { coreSources } from '../support/core-sources';
import { describeCorpus } from '../support/corpus';
import { scratch } from '../support/scratch';
import { commandLine } from './command-line';
import { inWindow } from './window';

const NOTE = 'The owner remembers doing this.';
const CONCLUSION = 'One of the two machines must be rebuilt.';
const INDICATOR = 'psexesvc.exe';
const AN_HOUR = 3_600_000;
const LONG = 3_000_000;

/** Plays five runs and their sign-off. Gives the countersigned bundle, and the digest of each run's report. */
async function play(examiner, home) {
  const held = () => caseAt(examiner.folder());
  const report = () => held().json('report.json');

  await examiner.investigate(coreSources('clean-win10'));
  const [noted] = report().findings;
  await examiner.annotate(noted, NOTE);

  expect(await examiner.addEvidence(coreSources('attacked-win10'))).toContain('New findings');
  expect(await examiner.addIndicators(join(scratch({ 'client.txt': INDICATOR }), 'client.txt'))).toContain(INDICATOR);

  const listed = report().findings.find(({ title }) => title.includes(INDICATOR));
  expect(await examiner.except(listed, 'The administrators use it.')).toContain('Findings re-judged');
  const explained = report().findings.find(({ id }) => id === listed.id);
  expect([explained.panel.convergence.label, explained.count]).toEqual(['BENIGN', listed.count]);

  const attacked = () => report().hosts.find(({ name }) => name === listed.host);
  const before = attacked().first_activity;
  await examiner.correctClock(listed.host, '-1h', 'An hour ahead of the firewall.');
  expect(Date.parse(before) - Date.parse(attacked().first_activity)).toBe(AN_HOUR);

  const { hosts, findings } = report();
  expect(hosts.map(({ verdict }) => verdict.label).sort()).toEqual(['BENIGN', 'MALICIOUS']);
  expect(attacked().verdict.label).toBe('MALICIOUS');
  const table = await examiner.hosts();
  for (const { name, aliases } of hosts) {
    expect(aliases).toEqual([expect.stringMatching(/^WIN-\w{11}$/)]);
    for (const shown of [name, ...aliases]) expect(table).toContain(shown);
  }

  await examiner.conclude(CONCLUSION);
  const [first, second] = [newKey(), newKey()];
  const [signed, bundle] = [join(home, 'signed.zip'), join(home, 'countersigned.zip')];
  await examiner.export(first.private_key, signed);
  await examiner.countersign(signed, second.private_key, bundle);
  const verified = await examiner.verify(bundle, `${first.private_key}.pub`);
  for (const words of [/intact, signed/i, first.fingerprint, second.fingerprint]) expect(verified).toMatch(words);

  const files = await unzipped(bundle);
  expect(findings.map(({ id }) => id)).toContain(noted.id);
  expect(JSON.parse(files.get('review.json')).findings).toMatchObject([
    { finding_id: noted.id, notes: [{ note: NOTE }] },
  ]);
  for (const words of [NOTE, CONCLUSION]) expect(files.get('report.html').toString()).toContain(words);
  return {
    bundle,
    digests: held()
      .json('custody.json')
      .attempts.map(({ report_sha256 }) => report_sha256),
  };
}

async function typed() {
  const home = scratch();
  const examiner = commandLine(home);
  const { bundle, digests } = await play(examiner, home);
  for (const [at, digest] of digests.entries()) {
    expect(await examiner.replay(bundle, at + 1)).toMatch(new RegExp(`^Replay: identical\n.*${digest}`, 's'));
  }
  return digests;
}

async function clicked() {
  const home = scratch();
  const window = await launch(home);
  onTestFinished(() => window.app.close());
  window.page.setDefaultTimeout(LONG);
  const examiner = inWindow(window);
  const { bundle, digests } = await play(examiner, home);
  // The command line replays all five, and its reports are these very ones.
  expect(await examiner.replay(bundle, 1)).toBe('Identical');
  expect(window.errors).toEqual([]);
  return digests;
}

describeDesktop('an engagement', () => {
  describeCorpus('on the core sources of two real hosts', () => {
    it('goes alike in the app and on the command line, and loses no note', { timeout: LONG }, async () => {
      const [byCommand, byWindow] = await Promise.all([typed(), clicked()]);
      expect(new Set(byCommand).size).toBe(5);
      expect(byWindow).toEqual(byCommand);
    });
  });
});
