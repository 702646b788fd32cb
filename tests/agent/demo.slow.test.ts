import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { demoEvidence } from '../../resources/demo/generator/evidence';
import { ARCHIVE } from '../../resources/demo/generator/scenario';
import { DEMO, investigated, probative } from '../support/cli';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';

it('ships exactly what the generator writes', async () => {
  const generated = await demoEvidence();
  const shipped = readdirSync(DEMO, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(shipped).toHaveLength(Object.keys(generated).length);
  for (const [path, bytes] of Object.entries(generated))
    expect(readFileSync(join(DEMO, path)).equals(bytes), path).toBe(true);
});

it('prints the story and the path of the report, and says that the evidence is synthetic', () => {
  const folder = scratch();
  const { stdout, stderr } = probative(['demo', '--case', folder]);
  expect(stderr).toContain('synthetic');
  expect(stdout).toMatch(/^MALICIOUS[^]*203\.0\.113\.45[^]*outside any incident[^]*backdated program/);
  expect(stdout).toContain(`Report: ${join(folder, 'report.html')}`);
});

it('tells the archive once, with the command that made it and the file system as its witnesses', () => {
  const { report } = sharedCase(DEMO);
  const told = report.incidents[0].steps.filter(({ summary }) => summary.includes(ARCHIVE));
  expect(told.map(({ summary }) => summary)).toEqual([expect.stringMatching(/ ran .*7z\.exe.* It created /)]);
  expect(told[0].finding_ids).toHaveLength(2);
});

describe('self-correction', () => {
  it('meets the backdated program, widens the window to its download, and then follows the stolen credential', () => {
    const { hypotheses, contradictions, findings } = sharedCase(DEMO).report;
    expect(contradictions).toMatchObject([{ kind: 'timestomp', status: 'UNRESOLVED' }]);
    const forced = hypotheses.findIndex((version) => version.contradiction_ids.includes(contradictions[0].id));
    expect(hypotheses[forced].id).toBe('malware');
    expect(hypotheses[forced + 1].changes.join(' ')).toMatch(/window widens: it starts at 2024-03-04 09:11/);
    expect(findings.find(({ techniques }) => techniques.includes('T1204.002')).summary).toContain('files.example.net');
    expect(hypotheses.at(-1)).toMatchObject({
      id: 'stolen-credential',
      window: { from: '2024-03-19T02:14:09.8841072Z' },
    });
  });

  it('does not join the download to the later logon, as no record links them', () => {
    const { incidents } = sharedCase(DEMO).report;
    const days = incidents.map(({ steps }) => [...new Set(steps.map(({ datetime }) => datetime.slice(0, 10)))]);
    expect(days).toEqual([['2024-03-19']]);
  });

  it('stays with the stolen credential when the program keeps its true times', async () => {
    const { hypotheses, contradictions } = investigated(await demoEvidence({ timestomp: false })).report;
    expect(contradictions).toEqual([]);
    expect(hypotheses.at(-1)).toMatchObject({
      id: 'stolen-credential',
      window: { from: expect.stringMatching(/^2024-03-19/) },
    });
  });
});
