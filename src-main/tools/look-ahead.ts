import { availableParallelism } from 'node:os';
import { CHECKS } from '../correlate/contradictions/catalogue';
import type { Store } from '../store/store';
import { allFinished } from '../system/concurrency';
import { reaches } from '../system/levels';
import { prepareCorroboration } from './correlation/correlate-events';
import { contradictionsBy } from './correlation/find-contradictions';
import { ANALYTICS } from './hunts/hunts';
import { analyticLeads, ruleLeads } from './hunts/leads';

/** As many records as one call may ask about. */
const MOST_SEEDS = 10_000;

/**
 * Works out what nearly every run goes on to ask, on the cores that the loop leaves idle. The store remembers it. Nothing
 * is logged or seen until the call is made, and a call gives the same rows either way.
 */
export function lookAhead(store: Store): { done: Promise<void>; stop(): Promise<void> } {
  const steps: (() => Promise<unknown>)[] = [
    async () => {
      const leads = (await ruleLeads(store, {})).filter(({ level }) => reaches(level, 'low'));
      await prepareCorroboration(store, leads.flatMap(({ record_refs }) => record_refs).slice(0, MOST_SEEDS));
    },
    ...ANALYTICS.map((analytic) => () => analyticLeads(store, analytic, {})),
    ...CHECKS.map((check) => () => contradictionsBy(store, check)),
  ];
  const lane = async (): Promise<void> => {
    // A failure is reported by the call that meets it.
    for (let step = steps.shift(); step; step = steps.shift()) await step().catch(() => undefined);
  };
  const done = store.withThreads(Math.max(1, availableParallelism() - 1), () => allFinished([lane(), lane()]));
  done.catch(() => undefined);
  return {
    done,
    stop() {
      steps.length = 0;
      return done;
    },
  };
}
