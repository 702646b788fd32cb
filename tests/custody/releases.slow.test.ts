import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { readCase } from '../../src-main/workstation/case-access';
import { exportReport } from '../../src-main/workstation/export/report';
import { addToCase } from '../../src-main/workstation/run/add';
import { runsOf } from '../../src-main/workstation/run/runs';
import { replay } from '../../src-main/workstation/verify/replay';
import { review } from '../../src-main/workstation/review/review';
import { createWorkstation } from '../../src-main/workstation/session/workstation';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseAt, unzipped, zipped } from '../support/cases';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

// The code under test stands for the next release, whatever package.json still calls it.
vi.mock('../../src-main/system/install', async (original) => ({ ...(await original()), PRODUCT_VERSION: '999.0.0' }));

const RELEASES = join(__dirname, '..', 'fixtures', 'releases');
const check = (file) => output('python3', [join(__dirname, '..', 'support', 'verify-bundle.py'), file]);

describe.each(readdirSync(RELEASES))('what release %s made', (release) => {
  const kept = (name) => join(RELEASES, release, name);
  const [bundle, evidence] = [kept('bundle.zip'), [kept('batch-1'), kept('batch-2')]];
  let original;
  beforeAll(async () => {
    original = caseAt(scratch(Object.fromEntries(await unzipped(kept('case-folder.zip')))));
  });

  it('verifies, as a folder and as a bundle with both signers', async () => {
    const sound = { faults: [], evidence: [{ checked: true }, { checked: true }] };
    expect(await verify({ case: original.folder, evidence })).toMatchObject(sound);
    const key = [kept('examiner.pub'), kept('reviewer.pub')];
    expect(await verify({ case: bundle, evidence, key })).toMatchObject({
      ...sound,
      signers: [{ trusted: true }, { trusted: true }],
    });
  });

  it('opens in the workstation, with its review', async () => {
    const home = scratch();
    let path;
    const workstation = createWorkstation({
      settingsFolder: home,
      casesFolder: home,
      warnings: [],
      send() {},
      pick: async () => path,
    });
    for (path of [original.copy().folder, bundle]) {
      const { handle } = (await workstation.answer('pick', { picker: 'case' })).value;
      expect(await workstation.answer('openCase', { case: handle })).toMatchObject({
        value: { report: { product: release, verdict: { label: 'MALICIOUS' } } },
      });
      expect((await workstation.answer('getReview', {})).value).toMatchObject({
        conclusion: { text: 'A conclusion.' },
        own_findings: [{ title: 'A title' }],
      });
    }
    await workstation.close();
  });

  it('may lack a key that is written now, but may not say anything else than its log', async () => {
    const { folder, edit } = original.copy();
    edit('review.json', (text) => JSON.stringify({ ...JSON.parse(text), views: undefined }));
    expect((await verify({ case: folder })).faults).toEqual([]);
    edit('review.json', (text) => text.replace('A conclusion.', 'Another.'));
    expect((await verify({ case: folder })).faults).toMatchObject([{ path: 'review.json' }]);
  });

  it('can be worked on, and still verifies', async () => {
    const { folder } = original.copy();
    await review({ case: folder, command: { action: 'conclude', text: 'Years later.' } });
    expect((await verify({ case: folder })).faults).toEqual([]);
  });

  it('replays, naming both releases and no fault in the case or its evidence', async () => {
    const { summary, differences } = await replay({ case: bundle, evidence }, { workers: 1 });
    expect(summary).toContain(`recorded by release ${release} and replayed by 999.0.0`);
    expect(differences.filter(({ kind }) => kind === 'case' || kind === 'evidence')).toEqual([]);
  });

  it('says first whether the replay concludes the same', async () => {
    const { summary, conclusions } = await replay({ case: bundle, evidence }, { workers: 1 });
    expect(summary).toMatch(/^(the same verdicts.*;|identical, though) recorded by release/);
    expect(conclusions.verdicts).toEqual({ same: true, changes: [], change_count: 0 });
  });

  it('is investigated again, and its decision follows its record', async () => {
    const { folder, json } = original.copy();
    const [{ finding_id: before, decisions }] = json('review.json').findings;
    const { record_refs } = json('report.json').findings.find(({ id }) => id === before);
    const { report, changes } = await addToCase({ case: folder, moved: evidence }, { workers: 1 });
    const { id } = report.findings.find((finding) => finding.record_refs.includes(record_refs[0]));
    expect(json('review.json').findings).toEqual([{ finding_id: id, decision: 'confirmed', decisions, notes: [] }]);
    expect(changes).toMatchObject({ new: [], gone: [] });
    const { reader, log } = await readCase(folder);
    expect(runsOf(reader, log).map(({ verdict }) => verdict)).toEqual(['MALICIOUS', 'MALICIOUS', 'MALICIOUS']);
    expect((await verify({ case: folder, evidence })).faults).toEqual([]);
    expect((await replay({ case: folder, evidence }, { workers: 1 })).summary).toBe('identical');
  });

  it("gives the client's report from its bundle", async () => {
    const { file } = await exportReport({ case: bundle, out: join(scratch(), 'client.docx') });
    expect(String((await unzipped(file)).get('word/document.xml'))).toContain('A conclusion.');
  });

  itWith('python3', 'passes a verifier that follows docs/formats.md alone, unless it is changed', async () => {
    const { signers } = await verify({ case: bundle });
    expect(check(bundle).trim().split('\n')).toEqual(signers.map(({ fingerprint }) => fingerprint));
    const changed = await zipped((await unzipped(bundle)).set('report.json', '{}'));
    expect(() => check(changed)).toThrow('not those of SHA256SUMS');
  });

  itWith('python3', 'passes that verifier after a crash cut a character of the log in half', async () => {
    const { folder, path } = original.copy();
    appendFileSync(path('audit.jsonl'), Buffer.from('{"body":{"note":"€').subarray(0, -1));
    expect(check(await bundleOf(folder, undefined, { evidence }))).toMatch(/^[0-9a-f]{64}\n$/);
  });
});
