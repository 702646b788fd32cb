import { beforeAll, describe, expect, it } from 'vitest';
import { corpus, describeCorpus } from '../support/corpus';
import { sharedCase } from '../support/shared-cases';
import { investigator, sigmaPacks } from '../support/verdicts';

const CREDENTIAL_DUMP = 'attacks/evtx-attack-samples/Credential Access/sysmon_10_1_memdump_comsvcs_minidump.evtx';

describeCorpus('verdicts on real hosts', () => {
  describe.each([
    ['the built-in rules', () => (evidence) => sharedCase(evidence).report],
    ["SigmaHQ's rules added", () => investigator(sigmaPacks(corpus()))],
  ])('with %s', (_, prepare) => {
    let investigate;
    beforeAll(async () => {
      investigate = await prepare();
    });

    it('finds the attacked host malicious', async () => {
      const { verdict } = await investigate(corpus('hosts/attacked-win10'));
      expect(verdict).toMatchObject({ label: 'MALICIOUS', reason_codes: ['MALICIOUS_FINDING'] });
    });

    it('clears the clean host, naming what it lacks', async () => {
      const { verdict } = await investigate(corpus('hosts/clean-win10'));
      expect(verdict.label).toBe('BENIGN');
      expect(verdict.statement).toMatch(
        /from 2022-02-05 19:18:52 UTC to 2022-02-13 04:14:48 UTC, .* Not examined: .*\$MFT/,
      );
    });
  });

  it('cannot clear the clean host without its logs', async () => {
    const investigate = await investigator();
    const { verdict } = await investigate(corpus('hosts/clean-win10'), { keep: (path) => !path.endsWith('.evtx') });
    expect(verdict).toMatchObject({ label: 'UNCERTAIN', reason_codes: ['INSUFFICIENT_COVERAGE'] });
  });

  it('does not let a clean host outweigh one log of credential dumping', async () => {
    const investigate = await investigator();
    const { verdict, hosts } = await investigate(corpus('hosts/clean-win10'), { adding: [corpus(CREDENTIAL_DUMP)] });
    expect(verdict.label).toBe('MALICIOUS');
    expect(hosts.map((host) => host.verdict.label).sort()).toEqual(['BENIGN', 'MALICIOUS']);
  });
});
