import { availableParallelism } from 'node:os';
import { CHECKS } from '../correlate/contradictions/catalogue';
import { surveyOf } from '../correlate/links/survey';
import { periods } from '../correlate/periods';
import type { Store } from '../store/store';
import { mapInLanes } from '../system/concurrency';
import { reaches } from '../system/levels';
import { baselines } from './acts/baseline';
import { witnessedActs } from './acts/rows';
import { wholeRecords } from './case/get-record';
import { corroborations } from './correlation/correlate-events';
import { contradictionsBy } from './correlation/find-contradictions';
import { ANALYTICS, EVERY_LEAD } from './hunts/hunts';
import { analyticLeads, type Lead, ruleLeads } from './hunts/leads';
import { type Reuse, reusedLeads } from './reuse';
import { MAX_LIMIT } from './tool';

const LANES = 2;

type Step = () => Promise<unknown>;

/** The loop asks about the records of each hunt's leads, hunt by hunt. One query for all costs about as much as each of those. */
function aboutRecords(store: Store, leads: () => Promise<readonly Lead[]>): Step[] {
  let cited: Promise<string[]> | undefined;
  const refs = (): Promise<string[]> =>
    (cited ??= leads().then((all) => {
      const weighed = all.filter(({ level }) => reaches(level, 'low'));
      return [...new Set(weighed.flatMap(({ record_refs }) => record_refs))].slice(0, MAX_LIMIT);
    }));
  return [
    async () => corroborations(store, await refs()),
    async () => wholeRecords(store, await refs()),
    async () =>
      baselines(
        store,
        (await witnessedActs(store, await refs())).map(({ id }) => id),
      ),
  ];
}

function stepsOf(store: Store, reuse: Reuse | undefined): Step[] {
  const survey = (): Promise<unknown> => surveyOf(store);
  if (reuse) {
    const call = { tool: EVERY_LEAD, given: { limit: MAX_LIMIT }, args: {} };
    return [...aboutRecords(store, async () => (await reusedLeads(reuse, call, store)) ?? []), survey];
  }
  const hunts = [() => ruleLeads(store, {}), ...ANALYTICS.map((analytic) => () => analyticLeads(store, analytic, {}))];
  return [
    ...hunts,
    ...aboutRecords(store, async () => (await Promise.all(hunts.map((hunt) => hunt()))).flat()),
    // The loop starts on these from the other end.
    ...[...CHECKS].reverse().map((check) => () => contradictionsBy(store, check)),
    () => periods(store),
    survey,
  ];
}

/**
 * Works out what nearly every run goes on to ask, on the cores that the loop leaves idle. The store remembers it. Nothing
 * is logged or seen until the call is made, and a call gives the same rows either way.
 */
export function lookAhead(store: Store, reuse?: Reuse): { done: Promise<unknown>; stop(): Promise<unknown> } {
  let isStopped = false;
  // A failure is reported by the call that meets it.
  const take = async (step: Step): Promise<void> => void (isStopped || (await step().catch(() => undefined)));
  const done = store.withThreads(Math.max(1, availableParallelism() - 1), () =>
    mapInLanes(stepsOf(store, reuse), LANES, take),
  );
  done.catch(() => undefined);
  return {
    done,
    stop() {
      isStopped = true;
      return done;
    },
  };
}
