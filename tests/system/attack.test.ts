import { describe, expect, it } from 'vitest';
import successors from '../../resources/attack/successors.json';
import { techniquesSeen } from '../../src-main/report/techniques';
import { currentId, orderedTactics, tacticName, techniqueOf } from '../../src-main/system/attack';

describe('ATT&CK', () => {
  it('names a sub-technique after its parent, from an id or a Sigma tag', () => {
    expect(techniqueOf('attack.t1003.001')).toEqual({
      id: 'T1003.001',
      name: 'OS Credential Dumping: LSASS Memory',
      tactics: ['credential-access'],
      retired: false,
    });
  });

  it('knows both the retired and the current id for clearing event logs', () => {
    expect(techniqueOf('T1070.001')).toMatchObject({ retired: true, tactics: ['defense-evasion'] });
    expect(techniqueOf('T1685.005')).toMatchObject({ retired: false, tactics: ['defense-evasion'] });
  });

  it('follows a revoked id to a current one, through any revoked in between', () => {
    expect(['T1086', 'T1089', 'T1070.001', 'T1059', 'T1064'].map(currentId)).toEqual([
      'T1059.001',
      'T1685',
      'T1685.005',
      'T1059',
      'T1064',
    ]);
    for (const [revoked, successor] of Object.entries(successors)) {
      expect(techniqueOf(revoked)?.retired, revoked).not.toBe(false);
      expect(techniqueOf(successor), successor).toMatchObject({ retired: false });
    }
  });

  it('shows a revoked id to the Navigator as its successor, once', () => {
    const claims = [
      { direction: 'malicious', statement: 'Logs were cleared.', techniques: ['T1070.001', 'T1685.005'] },
    ];
    const report = { verdict: { label: 'MALICIOUS' }, findings: [], panel: { artifacts: [{ claims }] } };
    const review = { findings: {}, own_findings: [] };
    expect(techniquesSeen({ incidents: [], apart: [] }, { report, review })).toMatchObject([
      { id: 'T1685.005', findings: [{ id: null }] },
    ]);
  });

  it('gives nothing for an unknown id', () => {
    expect([techniqueOf('T9999'), techniqueOf('constructor')]).toEqual([undefined, undefined]);
  });

  it('folds and orders tactics however they are spelled', () => {
    const tags = ['attack.impact', 'attack.stealth', 'Defense Impairment', 'attack.initial_access', 'attack.t1059'];
    expect(orderedTactics(tags).map(tacticName)).toEqual(['Initial Access', 'Defense Evasion', 'Impact']);
  });
});
