import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { investigated } from '../../support/cli';
import { corpus, describeCorpus } from '../../support/corpus';
import { scratch } from '../../support/scratch';
import { toolsOver } from '../../support/tools';

function withoutLogs(host) {
  const folder = scratch();
  cpSync(corpus('hosts', host), folder, { recursive: true, filter: (path) => !path.endsWith('.evtx') });
  return folder;
}

async function weightyLeads(evidence) {
  const { rows } = await toolsOver(evidence, { rules: 'built-in' });
  return rows('summarize_detections', { min_level: 'medium' });
}

describeCorpus('the hunts on real artifacts', () => {
  it('show the attack on the attacked host with its event logs removed', () => {
    const { findings, verdict } = investigated(withoutLogs('attacked-win10')).report;
    const weighty = findings.filter(({ severity }) => severity !== 'low');
    console.log(
      verdict.label,
      weighty.map(({ severity, title, summary }) => `${severity}: ${title}. ${summary}`),
    );
    expect(weighty.filter(({ severity }) => severity === 'high').length).toBeGreaterThanOrEqual(1);
    expect(weighty.flatMap(({ tactics }) => tactics)).toEqual(
      expect.arrayContaining(['execution', 'persistence', 'defense-evasion', 'credential-access', 'discovery']),
    );
    // The journal holds a Windows update, which rewrites the same files in many folders.
    expect(weighty.flatMap(({ tactics }) => tactics)).not.toContain('impact');
    expect(verdict.label).toBe('MALICIOUS');
  });

  it("raise nothing of medium or above in the clean host's artifacts", async () => {
    expect(await weightyLeads(withoutLogs('clean-win10'))).toEqual([]);
  });

  it.each([
    ['lnk', []],
    ['browser', []],
    ['prefetch', ['Program ran from a staging folder']],
  ])('raise little in the %s files of ordinary machines', async (format, titles) => {
    expect((await weightyLeads(corpus('formats', format))).map(({ title }) => title)).toEqual(titles);
  });

  it("find the intruder's disguised program in a $MFT, and nothing in the others", async () => {
    const leads = await weightyLeads(corpus('formats', 'mft'));
    expect(leads.map(({ host, title }) => [host, title])).toEqual([
      ['xp-intrusion', "File with a system program's name near the system folder"],
    ]);
  });
});
