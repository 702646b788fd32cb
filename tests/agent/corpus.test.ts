import { beforeAll, expect, it } from 'vitest';
import { corpus, describeCorpus } from '../support/corpus';
import { sharedCase } from '../support/shared-cases';

const ofSeverity = (findings, ...levels) => findings.filter(({ severity }) => levels.includes(severity));

describeCorpus('the attacked host', () => {
  let report, weighty;
  beforeAll(() => {
    ({ report } = sharedCase(corpus('hosts/attacked-win10')));
    weighty = ofSeverity(report.findings, 'medium', 'high', 'critical');
  });

  it.each([
    ['PsExec used locally to become SYSTEM', /PsExec.*SYSTEM on this host/, 'privilege-escalation'],
    ['the guest account made an administrator', /added \S+\\Guest to the group Administrators/, 'privilege-escalation'],
    ['the antivirus exclusions', /antivirus exclusion/, 'defense-evasion'],
    ['the Run key', /CurrentVersion\\Run/, 'persistence'],
    ['the scheduled task', /Scheduled task created/, 'persistence'],
    ['the WMI subscription', /WMI filter/, 'persistence'],
    ['the network scan', /network scanner.*192\.168\.1\.0\/24/, 'discovery'],
  ])('reports %s', (_, words, tactic) => {
    // The rules that match one command share a finding, whose summary is the gravest rule's.
    const said = ({ summary, rules }) => [summary, ...rules.map(({ title }) => title)].join('\n');
    expect(weighty.filter((one) => words.test(said(one)) && one.tactics.includes(tactic))).not.toEqual([]);
  });

  it('calls nothing lateral movement, in at most 60 findings of medium or above', () => {
    expect(report.findings.filter(({ tactics }) => tactics.includes('lateral-movement'))).toEqual([]);
    expect(weighty.length).toBeLessThanOrEqual(60);
  });

  it('backs at least five findings with two kinds of artifact', () => {
    expect(weighty.filter(({ artifacts }) => artifacts.length >= 2).length).toBeGreaterThanOrEqual(5);
  });

  it('is one machine with an earlier name, and every file is read', () => {
    expect(report.hosts).toMatchObject([{ aliases: [expect.stringMatching(/^WIN-/)] }]);
    expect(report.coverage.sources.filter(({ status }) => ['not_understood', 'unread'].includes(status))).toEqual([]);
  });
});

describeCorpus('the clean host', () => {
  it('has no finding of high or above and at most five of medium', () => {
    const { findings, hosts, hypotheses } = sharedCase(corpus('hosts/clean-win10')).report;
    expect(ofSeverity(findings, 'high', 'critical')).toEqual([]);
    expect(ofSeverity(findings, 'medium').length).toBeLessThanOrEqual(5);
    expect(hosts).toHaveLength(1);
    expect(hypotheses.at(-1).id).toBe('ordinary-administration');
  });
});
