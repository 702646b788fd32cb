import { describe, expect, it } from 'vitest';
import { convergenceSchema } from '../../src-main/panel/artifacts';
import { converge } from '../../src-main/panel/converge';
import { panelSettingsSchema } from '../../src-main/panel/settings';
import { artifact, SETTINGS } from './builders';

describe('converge, against cases worked by hand', () => {
  it('decides a unanimous panel', () => {
    const result = converge(
      [
        artifact('a', 'xy', { malicious: [0.9, 0.7] }),
        artifact('b', 'xyz', { malicious: [0.8], benign: [0.2], neutral: [0.2] }),
        artifact('c', 'x', { malicious: [0.6], neutral: [0.6] }),
      ],
      SETTINGS,
    );
    // Scores 1.6/1.6, 0.6/1.2 and 0.6/1.2. Overlap (2/3 + 1/2 + 1/3)/3 = 0.5, so the residual is 0.3 × 0.5.
    // Mean confidence (0.8 + 0.4 + 0.6)/3 = 0.6, and 0.6 × 0.85 = 0.51.
    expect(result.analysts.map(({ score }) => score)).toEqual([1, 0.5, 0.5]);
    expect(result).toMatchObject({
      label: 'MALICIOUS',
      overlap: 0.5,
      entropy: 0,
      residual_disagreement: 0.15,
      confidence: 0.51,
      reason_codes: ['UNANIMOUS'],
    });
  });

  const twoAgainst = (third) => [
    artifact('a', 'x', { benign: [0.8] }),
    artifact('b', 'x', { benign: [0.8] }),
    artifact('c', 'x', { [third]: [0.8] }),
  ];

  it('is uncertain when one analyst holds back', () => {
    // Entropy (2/3·log₂ 1.5 + 1/3·log₂ 3)/log₂ 3 = 0.57938. Residual 0.55 × 0.57938 + 0.15 × 0.8 = 0.43866.
    expect(converge(twoAgainst('neutral'), SETTINGS)).toMatchObject({
      label: 'UNCERTAIN',
      entropy: 0.5794,
      residual_disagreement: 0.4387,
      confidence: 0.5613,
      reason_codes: ['HIGH_DISAGREEMENT'],
    });
  });

  it('lets a laxer playbook accept a majority, but never one that is opposed', () => {
    const lax = panelSettingsSchema.parse({ max_residual: 0.5 });
    // 0.8 × (1 − 0.43866) = 0.44907.
    expect(converge(twoAgainst('neutral'), lax)).toMatchObject({ label: 'BENIGN', confidence: 0.4491 });
    expect(converge(twoAgainst('malicious'), lax)).toMatchObject({ label: 'UNCERTAIN', reason_codes: ['OPPOSED'] });
  });

  it('gives three labels on three kinds of evidence nearly the whole residual', () => {
    const split = [
      artifact('a', 'x', { benign: [0.6] }),
      artifact('b', 'y', { malicious: [0.6] }),
      artifact('c', 'z', { neutral: [0.6] }),
    ];
    // 0.55 + 0.30 + 0.15 × 0.6.
    expect(converge(split, SETTINGS)).toMatchObject({
      residual_disagreement: 0.94,
      reason_codes: ['NO_MAJORITY', 'OPPOSED', 'HIGH_DISAGREEMENT', 'LOW_OVERLAP'],
    });
  });

  it('distrusts agreement that rests on different evidence', () => {
    const apart = [...'xyz'].map((item) => artifact(item, item, { malicious: [1] }));
    expect(converge(apart, SETTINGS)).toMatchObject({ label: 'UNCERTAIN', reason_codes: ['LOW_OVERLAP'] });
  });

  it('does not let one faint claim score 1, and labels from exactly the threshold', () => {
    const faint = [artifact('a', 'x', { malicious: [0.1] }), artifact('b', 'x', { benign: [0.2] })];
    expect(converge(faint, SETTINGS).analysts).toMatchObject([
      { score: 0.1, label: 'UNCERTAIN' },
      { score: -0.2, label: 'BENIGN' },
    ]);
  });

  it('does not take three empty evidence sets for agreement', () => {
    const silent = [...'abc'].map((role) => artifact(role, '', {}));
    expect(converge(silent, SETTINGS)).toMatchObject({ label: 'UNCERTAIN', overlap: 0, reason_codes: ['NO_EVIDENCE'] });
  });

  it('refuses weights that could push the residual out of range', () => {
    expect(panelSettingsSchema.safeParse({ weights: { entropy: 1, overlap: 1, confidence: 0 } }).success).toBe(false);
  });
});

describe('converge, on 2,000 seeded panels', () => {
  let state = 20_240_229;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const confidences = () => Array.from({ length: Math.floor(random() ** 2 * 4) }, random);
  const panels = Array.from({ length: 2000 }, () =>
    [...'abc'].map((role) =>
      artifact(role, [...'uvwxyz'].filter(() => random() < 0.6).join(''), {
        malicious: confidences(),
        benign: confidences(),
        neutral: confidences(),
      }),
    ),
  );

  it('keeps every quantity in range, and reaches every label', () => {
    const results = panels.map((panel) => convergenceSchema.parse(converge(panel, SETTINGS)));
    expect(new Set(results.map(({ label }) => label)).size).toBe(3);
  });

  it('ignores the order of analysts, claims and evidence', () => {
    for (const [a, b, c] of panels) {
      const reversed = { ...b, claims: [...b.claims].reverse(), evidence: [...b.evidence].reverse() };
      const expected = JSON.stringify(converge([a, b, c], SETTINGS));
      expect(JSON.stringify(converge([c, a, reversed], SETTINGS))).toBe(expected);
      expect(JSON.stringify(converge([reversed, a, c], SETTINGS))).toBe(expected);
    }
  });

  it('favours neither side: swapping every direction swaps the verdict', () => {
    const other = { malicious: 'benign', benign: 'malicious', MALICIOUS: 'BENIGN', BENIGN: 'MALICIOUS' };
    for (const panel of panels) {
      const mirrored = panel.map((one) => ({
        ...one,
        claims: one.claims.map((claim) => ({ ...claim, direction: other[claim.direction] ?? 'neutral' })),
      }));
      const { label, confidence } = converge(panel, SETTINGS);
      const result = converge(mirrored, SETTINGS);
      expect([result.label, result.confidence]).toEqual([other[label] ?? label, confidence]);
    }
  });
});
