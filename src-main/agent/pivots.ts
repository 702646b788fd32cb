import { reaches } from '../system/levels';
import { literalPattern } from '../system/pattern';
import type { Draft } from './findings';
import type { Pivot, Playbook, Step, Where } from './playbook';
import type { Contradiction } from './results';
import { bind, type Values, valuesOf } from './template';

/** A pivot follows at most this many rows of one result. */
const ROWS_FOLLOWED = 3;
/** Rows lead to rows only this many times over, so that pivots which feed each other come to an end. */
const MAX_DEPTH = 4;

/** What a chain of pivots started from, and so where its notes belong. */
export interface Origin {
  leadKey?: string;
  contradictionId?: string;
}

/** A call that the playbook proposes. */
export interface Move extends Origin {
  step: Step & Partial<Pick<Pivot, 'note' | 'explains' | 'joins'>>;
  args: Record<string, unknown>;
  /** What the call's notes can quote besides its own rows. */
  values: object;
  depth: number;
}

/** In a pattern, `*` stands for anything. */
function isLike(text: string, pattern: string): boolean {
  const parts = pattern.split('*').map(literalPattern);
  return new RegExp(`^${parts.join('.*')}$`, 'is').test(text);
}

export function meets(row: object, where: Where): boolean {
  if (Object.keys(where).length === 0) return true;
  const value = valuesOf(row);
  return Object.entries(where).every(([column, wanted]) => {
    const actual = value(column) ?? '';
    if (typeof wanted === 'string') return (actual !== '') === (wanted === 'present');
    if ('like' in wanted) return typeof actual === 'string' && wanted.like.some((pattern) => isLike(actual, pattern));
    return wanted.some((one) => JSON.stringify(one).toLowerCase() === JSON.stringify(actual).toLowerCase());
  });
}

function move(step: Pivot, values: object, origin: Origin, depth: number): Move[] {
  const lookUp: Values = valuesOf(values);
  const args = bind(step.with, lookUp);
  return args ? [{ step, args, values, depth, ...origin }] : [];
}

/** Findings come most severe first, and so do their pivots. */
export function movesFromFindings(playbook: Playbook, drafts: readonly Draft[]): Move[] {
  return drafts.flatMap(({ finding, leadKeys }) =>
    playbook.pivots.flatMap((pivot) => {
      const { when } = pivot;
      if (!('entity' in when) || !reaches(finding.severity, when.min_severity)) return [];
      if (when.tactics && !when.tactics.some((tactic) => finding.tactics.includes(tactic))) return [];
      const hasOneOf = (artifacts: string[]): boolean => artifacts.some((one) => finding.artifacts.includes(one));
      if ((when.artifacts && !hasOneOf(when.artifacts)) || hasOneOf(when.not_artifacts)) return [];
      const { host, first_seen, last_seen } = finding;
      return finding.entities
        .filter(
          ({ type, value }) => type === when.entity && !when.except.some((part) => value.toLowerCase().includes(part)),
        )
        .slice(0, ROWS_FOLLOWED)
        .flatMap(({ value }) => move(pivot, { host, first_seen, last_seen, value }, { leadKey: leadKeys[0] }, 1));
    }),
  );
}

/** A row's `leadKey` is that of the finding it made, if any. The notes of its pivots then belong to that finding. */
export function movesFromRows(
  playbook: Playbook,
  parent: Move,
  rows: readonly { row: object; leadKey?: string }[],
): Move[] {
  if (parent.depth >= MAX_DEPTH) return [];
  const { contradictionId } = parent;
  return playbook.pivots.flatMap((pivot) => {
    const { when } = pivot;
    if (!('rows_of' in when) || when.rows_of !== parent.step.id) return [];
    return rows
      .filter(({ row }) => meets(row, when.where))
      .slice(0, ROWS_FOLLOWED)
      .flatMap(({ row, leadKey = parent.leadKey }) =>
        move(pivot, { ...parent.values, ...row }, { leadKey, contradictionId }, parent.depth + 1),
      );
  });
}

export function valuesOfContradiction({ host, datetime, summary, values }: Contradiction): object {
  return { ...values, host, datetime, summary };
}

export function movesFromContradiction(playbook: Playbook, contradiction: Contradiction, leadKey?: string): Move[] {
  const origin = { contradictionId: contradiction.id, leadKey };
  const values = valuesOfContradiction(contradiction);
  return playbook.pivots
    .filter(
      ({ when }) =>
        'contradiction' in when && when.contradiction.includes(contradiction.kind) && meets(values, when.where),
    )
    .flatMap((pivot) => move(pivot, values, origin, 1));
}
