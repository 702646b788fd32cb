import type { ReactNode } from 'react';
import type { Label, Level } from '../api';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

export const LABEL_TONES: Record<Label, Tone> = { MALICIOUS: 'bad', UNCERTAIN: 'warn', BENIGN: 'good' };

export function Badge({ tone = 'neutral', children }: { tone?: Tone | Level; children: ReactNode }): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function SeverityBadge({ level }: { level: Level }): ReactNode {
  return <span className={`severity tone-${level}`}>{level === 'informational' ? 'info' : level}</span>;
}

export function VerdictBadge({ label }: { label: Label }): ReactNode {
  return <Badge tone={LABEL_TONES[label]}>{label}</Badge>;
}
