import { z } from 'zod';
import { LEVELS } from '../system/levels';

const share = z.number().min(0).max(1);

/** The `panel:` section of a playbook. docs/verdicts.md gives the formulas. */
export const panelSettingsSchema = z.strictObject({
  /** An analyst's score must reach this, either way, to earn a label. */
  label_threshold: share.positive().default(0.2),
  /** The least that a score is divided by, so that one faint claim cannot score ±1. */
  min_claim_mass: z.number().min(0).default(1),
  weights: z
    .strictObject({ entropy: share, overlap: share, confidence: share })
    .refine(({ entropy, overlap, confidence }) => Math.abs(entropy + overlap + confidence - 1) < 1e-9, {
      message: 'the three weights must add up to 1',
    })
    .default({ entropy: 0.55, overlap: 0.3, confidence: 0.15 }),
  max_residual: share.default(0.35),
  min_overlap: share.default(0.2),
  host: z
    .strictObject({
      /** One malicious finding of this severity makes the host malicious. */
      decisive_severity: z.enum(LEVELS).default('high'),
      /** A finding of this severity must be explained before the host is cleared. */
      significant_severity: z.enum(LEVELS).default('medium'),
      /** A chain is this many lesser malicious findings on separate records, in this many tactics, within the window. */
      chain_findings: z.int().min(2).default(3),
      chain_tactics: z.int().min(1).default(2),
      /** A chain that has a finding in one of these tactics needs one finding fewer. */
      short_chain_tactics: z.array(z.string()).default([]),
      chain_window_hours: z.number().positive().default(72),
    })
    .prefault({}),
});
export type PanelSettings = z.infer<typeof panelSettingsSchema>;
