import { InputError } from '../system/errors';
import { counted, someOf } from '../system/words';
import { listExceptions } from '../tools/case/exceptions';
import { listClockJumps } from '../tools/case/list-clock-jumps';
import { followLinks } from '../tools/acts/follow-links';
import { absorb } from './absorb';
import { emptyCasefile, fetchRecords, inCalls, learnAct, substantiate } from './casefile';
import { raiseContradictions, withProof } from './contradictions';
import { applyExceptions } from './exceptions';
import { type Draft, draftFindings } from './findings';
import { cutShort, gapsOf, linksLeft } from './gaps';
import { seededActs } from './incidents/examiners-seeds';
import { createPursuit } from './incidents/pursuit';
import { allSteps } from './incidents/schema';
import type { AskLinks } from './incidents/seeds';
import { type Account, accountsOf } from './incidents/story';
import { takeInventory } from './inventory';
import { judge } from './judge';
import { convene } from './panel/convene';
import { type Move, movesFromFindings } from './pivots';
import type { Playbook } from './playbook';
import type { CaseSoFar, Policy, Standing } from './policy';
import { programGaps } from './program-gaps';
import { reasoner } from './reasoning';
import { type Contradiction, type Finding, type RunOptions } from './results';
import { CALLS_AHEAD, firstOfAll, type Run } from './run';

/** A pivot looks at one page. A phase's call reads them all. */
const PIVOT_ROWS = 50;
/** Between rounds of links, a story of so many acts is drafted again only once it has grown by this factor. */
const LONG_STORY = { acts: 300, growth: 3 };

export interface LoopRequest {
  run: Run;
  playbook: Playbook;
  /** The run's pinned inputs by role, as text. */
  inputs: Readonly<Record<string, string>>;
  policy: Policy;
  budget: Pick<RunOptions, 'max_iterations' | 'iterations_per_host'>;
  signal?: AbortSignal;
  /** `expected` is about how many iterations the run will take. */
  onIteration?: (iteration: number, expected: number, tool: string) => void;
}

const readsAll = ({ args, depth }: Move): boolean => depth === 0 && !('limit' in args);
const firstCallOf = (move: Move): object =>
  readsAll(move) ? firstOfAll(move.args) : { limit: PIVOT_ROWS, ...move.args };

async function play(run: Run, move: Move): Promise<Parameters<typeof absorb>[3]> {
  const { step, args } = move;
  if (readsAll(move)) {
    const rows = await run.all(step.call, args);
    return { rows, total: rows.length };
  }
  try {
    const { rows, total, audit_id } = await run.call(step.call, firstCallOf(move));
    return { rows: rows.map((row) => ({ ...row, audit_id })), total };
  } catch (error) {
    // A pivot's arguments come from evidence, which can be anything. The refusal is in the chain.
    if (error instanceof InputError) return { rows: [], total: 0 };
    throw error;
  }
}

function newsOf(before: readonly Finding[], after: readonly Finding[]): string {
  if (before === after) return 'added no finding';
  const known = new Set(before.map(({ id }) => id));
  const added = [...new Set(after.filter(({ id }) => !known.has(id)).map(({ title }) => `"${title}"`))];
  return added.length > 0 ? `found ${someOf(added, 2)}` : 'added no finding';
}

/**
 * Each iteration makes one chosen call and revises the hypothesis. The phases hunt, the links are followed from what they
 * found, and the pivots add context. Then the panel judges the incidents, and the findings outside them.
 */
export async function runLoop(request: LoopRequest): Promise<void> {
  const { run, playbook, inputs, policy, budget, signal, onIteration } = request;
  const inventory = await takeInventory(run);
  await run.all(listClockJumps);
  const exceptions = inputs.exceptions === undefined ? [] : await run.all(listExceptions);
  const gaps = [...gapsOf(inventory, playbook), ...programGaps(inventory, inputs)];
  const file = emptyCasefile();
  const panel = convene(run, file, inventory, playbook, inputs.analysts!);
  const { revise, writeProgress } = reasoner(run, playbook, gaps);
  const cap = budget.max_iterations + (budget.iterations_per_host ?? 0) * Math.max(0, inventory.hosts.length - 1);
  const standing: Standing = { iteration: 0, confidence: 0, unresolved: 0, cap };
  let findings: Finding[] = [];
  /** Those of them that no exception covers. */
  let open: Finding[] = [];
  let draftedFrom: string | undefined;
  const offered = new WeakSet<Draft>();
  let accounts: Account[] = [];
  let actsTold = 0;
  const allContradictions = (): Contradiction[] => [...file.contradictions.values()];

  function begin(tool: string): void {
    signal?.throwIfAborted();
    standing.iteration++;
    const known = standing.iteration + policy.ending(standing).pivots_not_run;
    onIteration?.(standing.iteration, Math.max(budget.max_iterations, Math.min(cap, known)), tool);
  }

  function weigh(step: string, reason: string, raised?: Contradiction[]): void {
    const contradictions = allContradictions();
    standing.unresolved = contradictions.filter(({ status }) => status === 'UNRESOLVED').length;
    const { iteration } = standing;
    standing.confidence = revise({
      iteration,
      step,
      reason,
      findings: open,
      contradictions,
      story: accounts[0]?.story,
      raised,
    });
  }

  function redraft(): Draft[] {
    const drafts = draftFindings(file, playbook);
    findings = drafts.map(({ finding }) => finding);
    open = findings.filter(({ exception }) => !exception);
    return drafts;
  }

  /** Most pivots add only notes, which wait for the last draft. */
  async function reconsider(step: string, tool: string, raised?: Contradiction[]): Promise<void> {
    const before = open;
    const basis = (): string => `${file.changes} ${file.acts.size}`;
    if (basis() !== draftedFrom) {
      await substantiate(run, file);
      await applyExceptions(run, file, exceptions);
      const fresh = redraft().filter((draft) => !draft.finding.exception && !offered.has(draft));
      for (const draft of fresh) offered.add(draft);
      policy.offer(movesFromFindings(playbook, fresh));
      draftedFrom = basis();
    }
    weigh(step, `${tool} ${newsOf(before, open)}.`, raised);
  }

  async function makeCalls(phasesOnly: boolean): Promise<void> {
    for (let move = policy.next(standing, phasesOnly); move; move = policy.next(standing, phasesOnly)) {
      begin(move.step.call);
      for (const likely of [move, ...policy.upcoming(standing, phasesOnly).slice(0, CALLS_AHEAD)]) {
        run.expect(likely.step.call, firstCallOf(likely));
      }
      policy.offer(absorb(file, playbook, move, await play(run, move)));
      await reconsider(move.step.id, move.step.call);
    }
  }

  const ask: AskLinks = async (round, ids, kinds, take) => {
    if (!policy.hasRoom(standing)) return false;
    begin(followLinks.name);
    const calls = inCalls(ids).map((acts) => ({ acts, kinds }));
    const links = (await run.each(followLinks, calls)).flat();
    for (const { act, audit_id } of links) learnAct(file, { ...act, audit_id });
    take(links);
    const { size } = pursuit.trail.members;
    if (
      (links.length > 0 && size >= actsTold * (size > LONG_STORY.acts ? LONG_STORY.growth : 1)) ||
      accounts.length === 0
    ) {
      accounts = accountsOf(pursuit, open, file, { isOutline: true });
      actsTold = size;
    }
    weigh(
      `links-${round}`,
      `${followLinks.name} found ${counted(links.length, 'link')} from ${counted(ids.length, 'act')}.`,
    );
    return true;
  };
  const pursuit = createPursuit(file, playbook, panel, ask, await seededActs(run, file, inputs.seeds));

  const { raised, moves } = await raiseContradictions(run, file, playbook);
  policy.offer(moves);
  if (raised.length > 0) await reconsider('correlate', 'find_contradictions', raised);
  await makeCalls(true);
  await pursuit.pursue(open);
  await makeCalls(false);
  const isPursued = await pursuit.pursue(open);
  // Links bring in the processes between findings, which shows that some are one command.
  redraft();
  accounts = accountsOf(pursuit, open, file);
  const steps = accounts.flatMap(({ story }) => allSteps(story));
  await fetchRecords(
    run,
    file,
    steps.flatMap(({ record_refs }) => record_refs),
  );

  const soFar: CaseSoFar = {
    run,
    playbook,
    inventory,
    gaps,
    file,
    findings,
    stories: accounts.map(({ story }) => story),
    async call(tool, args) {
      const result = await run.call(tool, args, 'model');
      standing.iteration++;
      weigh('model', `${tool} added no finding.`);
      return result;
    },
    revise(reason, proposed) {
      const { iteration } = standing;
      revise({
        iteration,
        step: 'model',
        reason,
        findings,
        contradictions: allContradictions(),
        story: accounts[0]?.story,
        proposed,
      });
    },
  };
  const added = (await policy.inquire?.(soFar)) ?? [];
  const contradictions = allContradictions().map((contradiction) => withProof(contradiction, file));
  await run.recordAll('contradiction', contradictions);
  await run.recordAll('finding', [...findings, ...added]);
  const ending = policy.ending(standing);
  if (ending.stopped === 'iteration_cap') gaps.push(cutShort(ending.pivots_not_run, cap));
  if (!isPursued) gaps.unshift(linksLeft(policy.hasRoom(standing)));

  const judged = await judge({ run, playbook, panel, inventory, findings, accounts });
  const reviewed = await policy.review?.(soFar, judged);
  gaps.unshift(...(reviewed?.gaps ?? []));
  // With nothing read, there is nothing to give an account of.
  if (findings.length > 0 || inventory.hosts.some(({ records }) => records > 0))
    revise({
      iteration: standing.iteration,
      step: 'panel',
      reason: 'The panel weighed each incident and finding; those that it explained away no longer count.',
      findings: findings.filter(({ id }) => judged.labels.get(id) !== 'BENIGN'),
      contradictions,
      story: judged.incidents.find(({ verdict }) => verdict.label !== 'BENIGN'),
      final: true,
    });
  writeProgress();
  const stopped = isPursued ? ending.stopped : 'iteration_cap';
  run.record('outcome', {
    iterations: standing.iteration,
    ...ending,
    stopped,
    incidents: judged.incidents.length,
    ...reviewed,
    gaps,
  });
}
