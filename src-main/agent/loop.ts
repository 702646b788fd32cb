import { InputError } from '../system/errors';
import { listExceptions } from '../tools/case/exceptions';
import { listClockJumps } from '../tools/case/list-clock-jumps';
import { absorb } from './absorb';
import { emptyCasefile, substantiate } from './casefile';
import { correlator, withProof } from './contradictions';
import { applyExceptions } from './exceptions';
import { type Draft, draftFindings } from './findings';
import { cutShort, gapsOf } from './gaps';
import { takeInventory } from './inventory';
import { judge } from './judge';
import { followMovements } from './movements';
import { type Move, movesFromFindings } from './pivots';
import type { Playbook } from './playbook';
import type { Desk, Policy, Standing } from './policy';
import { programGaps } from './program-gaps';
import { reasoner } from './reasoning';
import type { Run } from './run';

/** A pivot looks at one page. A phase's call reads them all. */
const PIVOT_ROWS = 50;

export interface LoopRequest {
  run: Run;
  playbook: Playbook;
  /** The run's pinned inputs by role, as text. */
  inputs: Readonly<Record<string, string>>;
  policy: Policy;
  maxIterations: number;
  signal?: AbortSignal;
  onIteration?: (iteration: number, tool: string) => void;
}

async function play(run: Run, { step, args, depth }: Move): Promise<Parameters<typeof absorb>[3]> {
  if (depth === 0 && !('limit' in args)) {
    const rows = await run.all(step.call, args);
    return { rows, total: rows.length };
  }
  try {
    const { rows, total, audit_id } = await run.call(step.call, { limit: PIVOT_ROWS, ...args });
    return { rows: rows.map((row) => ({ ...row, audit_id })), total };
  } catch (error) {
    // A pivot's arguments come from evidence, which can be anything. The refusal is in the chain.
    if (error instanceof InputError) return { rows: [], total: 0 };
    throw error;
  }
}

/** Each iteration makes one chosen call, correlates, and revises the hypothesis. Then the panel judges the findings. */
export async function runLoop(request: LoopRequest): Promise<void> {
  const { run, playbook, inputs, policy, maxIterations, signal, onIteration } = request;
  const inventory = await takeInventory(run);
  await run.all(listClockJumps);
  const exceptions = inputs.exceptions === undefined ? [] : await run.all(listExceptions);
  const gaps = [...gapsOf(inventory, playbook), ...programGaps(inventory, inputs)];
  const file = emptyCasefile();
  const correlate = correlator(run, file, playbook);
  const revise = reasoner(run, playbook, gaps);
  const standing: Standing = { iteration: 0, confidence: 0, unresolved: 0 };
  let drafts: Draft[] = [];

  async function reconsider(move?: { step: Pick<Move['step'], 'id' | 'call'> }): Promise<void> {
    const { raised, moves } = await correlate(move?.step.id);
    if (!move && raised.length === 0) return;
    await substantiate(run, file);
    await applyExceptions(run, file, exceptions);
    const known = new Set(drafts.map(({ finding }) => finding.id));
    drafts = draftFindings(file, playbook);
    const open = drafts.filter(({ finding }) => !finding.exception);
    policy.offer([...moves, ...movesFromFindings(playbook, open)]);
    const findings = open.map(({ finding }) => finding);
    const added = findings.filter(({ id }) => !known.has(id)).map(({ title }) => `"${title}"`);
    const more = added.length > 2 ? ` and ${added.length - 2} more` : '';
    const found = added.length > 0 ? `found ${added.slice(0, 2).join(', ')}${more}` : 'added no finding';
    const contradictions = [...file.contradictions.values()];
    standing.unresolved = contradictions.filter(({ status }) => status === 'UNRESOLVED').length;
    standing.confidence = revise({
      iteration: standing.iteration,
      step: move?.step.id ?? 'correlate',
      reason: `${move?.step.call} ${found}.`,
      findings,
      contradictions,
      raised,
    });
  }

  async function follow(): Promise<void> {
    for (let move = policy.next(standing); move; move = policy.next(standing)) {
      signal?.throwIfAborted();
      standing.iteration++;
      onIteration?.(standing.iteration, move.step.call);
      policy.offer(absorb(file, playbook, move, await play(run, move)));
      await reconsider(move);
    }
  }

  await follow();
  // Contradictions that waited for a step which never ran are raised now, and followed up like any other.
  await reconsider();
  await follow();

  const findings = drafts.map(({ finding }) => finding);
  const desk: Desk = {
    run,
    playbook,
    inventory,
    gaps,
    file,
    findings,
    async call(tool, args) {
      const result = await run.call(tool, args, 'model');
      standing.iteration++;
      await reconsider({ step: { id: 'model', call: tool } });
      return result;
    },
    revise(reason, proposed) {
      const contradictions = [...file.contradictions.values()];
      revise({ iteration: standing.iteration, step: 'model', reason, findings, contradictions, proposed });
    },
  };
  const added = (await policy.inquire?.(desk)) ?? [];
  const contradictions = [...file.contradictions.values()].map((contradiction) => withProof(contradiction, file));
  for (const contradiction of contradictions) run.record('contradiction', contradiction);
  for (const finding of [...findings, ...added]) run.record('finding', finding);
  const ending = policy.ending(standing);
  if (ending.stopped === 'iteration_cap') gaps.push(cutShort(ending.pivots_not_run, maxIterations));

  const judged = await judge({ run, playbook, inputs, inventory, findings, contradictions, records: file.records });
  const malicious = findings.filter(({ id }) => judged.labels.get(id) === 'MALICIOUS');
  if (inventory.hosts.length > 1) await followMovements(run, malicious);
  const reviewed = await policy.review?.(desk, judged);
  gaps.unshift(...(reviewed?.gaps ?? []));
  revise({
    iteration: standing.iteration,
    step: 'panel',
    reason: 'The panel weighed each finding; those that it explained away no longer count.',
    findings: findings.filter(({ id }) => judged.labels.get(id) !== 'BENIGN'),
    contradictions,
    final: true,
  });
  run.record('outcome', { iterations: standing.iteration, ...ending, ...reviewed, gaps });
}
