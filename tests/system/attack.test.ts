import { describe, expect, it } from 'vitest';
import { orderedTactics, tacticName, techniqueOf } from '../../src-main/system/attack';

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

  it('gives nothing for an unknown id', () => {
    expect([techniqueOf('T9999'), techniqueOf('constructor')]).toEqual([undefined, undefined]);
  });

  it('folds and orders tactics however they are spelled', () => {
    const tags = ['attack.impact', 'attack.stealth', 'Defense Impairment', 'attack.initial_access', 'attack.t1059'];
    expect(orderedTactics(tags).map(tacticName)).toEqual(['Initial Access', 'Defense Evasion', 'Impact']);
  });
});
