import { canonicalJson } from '../system/digest';
import type { ToolResult } from '../tools/tool';
import type { Casefile } from './casefile';
import type { Assessment } from './hypotheses';
import type { Story } from './incidents/schema';
import type { Inventory } from './inventory';
import type { Judgement } from './judge';
import type { Move } from './pivots';
import type { Playbook } from './playbook';
import type { Finding, Gap, Outcome } from './results';
import type { Run } from './run';
import { bind, type Values } from './template';

export interface Standing {
  iteration: number;
  confidence: number;
  /** How many contradictions are `UNRESOLVED`. */
  unresolved: number;
  /** The most iterations that this case is given. */
  cap: number;
}

/** The case as it stands when the playbook has nothing more to ask. */
export interface CaseSoFar {
  run: Run;
  playbook: Playbook;
  inventory: Inventory;
  gaps: readonly Gap[];
  file: Casefile;
  findings: readonly Finding[];
  /** The incidents, not yet judged. */
  stories: readonly Story[];
  /** One more iteration. Its rows raise no finding by themselves, so no choice of call can change those above. */
  call(tool: string, args: object): Promise<ToolResult>;
  /** Logs another account of the case as a version of the hypothesis. */
  revise(reason: string, proposed: Assessment): void;
}

/** Chooses the next call. The loop does everything else, whatever the policy. */
export interface Policy {
  /** Pivots that the last result suggests. */
  offer(moves: readonly Move[]): void;
  /** With `phasesOnly`, no pivot but those of a contradiction. */
  next(standing: Standing, phasesOnly?: boolean): Move | undefined;
  /** What `next` would go on to choose, if no result changed anything. */
  upcoming(standing: Standing, phasesOnly?: boolean): Move[];
  /** Whether the cap leaves room to follow a link. Confidence never ends that, since it says nothing of how far a story goes. */
  hasRoom(standing: Standing): boolean;
  /** Why it chose nothing more. */
  ending(standing: Standing): Pick<Outcome, 'stopped' | 'pivots_not_run'>;
  /** Live mode's further calls. Gives the findings to add. */
  inquire?(soFar: CaseSoFar): Promise<Finding[]>;
  /** Live mode's second panel, after the offline one has judged. Gives what to add to the outcome. */
  review?(soFar: CaseSoFar, judged: Judgement): Promise<Pick<Outcome, 'model' | 'gaps'>>;
}

/**
 * The deterministic policy: a contradiction's pivots first, then the calls of the phases, then other pivots.
 * Confidence ends the pivots and the optional phases, but not while a contradiction is unresolved. The cap ends all
 * but the required phases.
 */
export function playbookPolicy(playbook: Playbook, inputs: Values): Policy {
  const planned = playbook.phases.flatMap(({ required, calls }) =>
    calls.flatMap((step) => {
      const args = bind(step.with, inputs);
      return args ? [{ required, move: { step, args, values: {}, depth: 0 } }] : [];
    }),
  );
  const urgent: Move[] = [];
  const pivots: Move[] = [];
  const offered = new Set<string>();
  const take = (at: number): Move | undefined => (at < 0 ? undefined : planned.splice(at, 1)[0]?.move);

  const isSettled = ({ confidence, unresolved }: Standing): boolean =>
    confidence >= playbook.stop.confidence && unresolved === 0;

  // Room is kept for the required calls, so that a run passes its cap only when they alone exceed it.
  const hasRoom = ({ iteration, cap }: Standing): boolean =>
    iteration + planned.filter(({ required }) => required).length < cap;

  /** Whether more than the required calls may be made. */
  const isOpen = (standing: Standing): boolean => hasRoom(standing) && !isSettled(standing);

  return {
    offer(moves) {
      for (const move of moves) {
        const key = canonicalJson([move.step.id, move.args, move.contradictionId]);
        if (offered.has(key)) continue;
        offered.add(key);
        (move.contradictionId === undefined ? pivots : urgent).push(move);
      }
    },
    hasRoom,
    next(standing, phasesOnly) {
      if (isOpen(standing)) return urgent.shift() ?? take(0) ?? (phasesOnly ? undefined : pivots.shift());
      return take(planned.findIndex(({ required }) => required));
    },
    upcoming(standing, phasesOnly) {
      if (!isOpen(standing)) return planned.filter(({ required }) => required).map(({ move }) => move);
      return [...urgent, ...planned.map(({ move }) => move), ...(phasesOnly ? [] : pivots)];
    },
    ending(standing) {
      const left = urgent.length + pivots.length + planned.length;
      return {
        stopped: left === 0 ? 'exhausted' : isSettled(standing) ? 'confident' : 'iteration_cap',
        pivots_not_run: left,
      };
    },
  };
}
