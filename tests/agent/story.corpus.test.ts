import { beforeAll, describe, expect, it } from 'vitest';
import { corpus, describeCorpus } from '../support/corpus';
import { sharedCase } from '../support/shared-cases';
import { ATTACKED_FLEETS, QUIET_FLEET, scoreStory, totalOf, truthOf } from '../support/story-score';
import { investigator, sigmaPacks } from '../support/verdicts';

const evidenceOf = (fleet) => corpus(`fleets/${fleet}/evidence`);

describeCorpus('the story of a labelled fleet', () => {
  describe.each([
    ['the built-in rules', () => (evidence) => sharedCase(evidence).report],
    ["SigmaHQ's rules added", () => investigator(sigmaPacks(corpus()))],
  ])('with %s', (_, prepare) => {
    const reports = {};
    const scoreOf = (fleet) => scoreStory(reports[fleet], truthOf(corpus(), fleet));
    beforeAll(async () => {
      const investigate = await prepare();
      for (const fleet of [...ATTACKED_FLEETS, QUIET_FLEET]) reports[fleet] = await investigate(evidenceOf(fleet));
    });

    it('tells 85% of the true steps, and 85% of its steps are true', () => {
      const { told, facts, trueSteps, steps } = totalOf(ATTACKED_FLEETS.map(scoreOf));
      expect(told / facts).toBeGreaterThanOrEqual(0.85);
      expect(trueSteps / steps).toBeGreaterThanOrEqual(0.85);
    });

    it('finds nine of the ten compromised hosts, and accuses no clean one', () => {
      const { found, compromised, accused } = totalOf(ATTACKED_FLEETS.map(scoreOf));
      expect({ compromised, accused }).toEqual({ compromised: 10, accused: 0 });
      expect(found).toBeGreaterThanOrEqual(9);
    });

    it("dates the phishing within five minutes, and leaves out the administrator's session of the same second", () => {
      const { startOff, endOff } = scoreOf('phished-agency');
      expect(Math.max(startOff, endOff)).toBeLessThanOrEqual(5);
      const story = reports['phished-agency'].incidents.flatMap(({ steps }) => steps.map(({ summary }) => summary));
      expect(story.join('\n')).toMatch(/tasklist \/v/);
      expect(story.join('\n')).not.toMatch(/tasklist \/svc|Ninja|10\.94\.10\.21/);
    });

    it('finds no intrusion in the quiet office', () => {
      const { hosts, incidents } = reports[QUIET_FLEET];
      expect([...hosts, ...incidents].filter(({ verdict }) => verdict.label === 'MALICIOUS')).toEqual([]);
      expect(hosts).toHaveLength(6);
    });
  });

  it('tells less than half when no link may be followed', async () => {
    const report = await (await investigator([], { maxIterations: 1 }))(evidenceOf('phished-agency'));
    const { told, facts } = scoreStory(report, truthOf(corpus(), 'phished-agency'));
    expect(told / facts).toBeLessThan(0.5);
    expect(report.coverage.gaps.map(({ subject }) => subject)).toContain('links');
  });
});
