import type { RunStart } from '../../agent/results';
import { storeExceptions } from '../../ingest/exceptions';
import { ingest } from '../../ingest/ingest';
import type { IngestRequest } from '../../ingest/request';
import type { Store } from '../../store/store';
import { canonicalJson, sha256 } from '../../system/digest';
import { correctionsOf, exceptionsOf } from '../inputs/examiners-inputs';
import type { CaseReader } from '../../custody/case-reader';
import { derivedSources } from '../adapters/derived-input';
import { mappingOf, rulesOf } from '../inputs/plan';
import type { RunPlan } from '../inputs/run-plan';

/** The inputs that bear on how a file is read. A change to one means that all the evidence is read again. */
const READING_ROLES = ['rules', 'zones', 'mapping'];
/** The inputs that a filled store can be brought up to date with. */
const ADDING_ROLES = ['manifest', 'exceptions', 'corrections', 'derived'];

type Pinned = Pick<RunStart, 'product' | 'options' | 'inputs'>;

/** Equal for two runs if the store of the first can be added to for the second. */
export function readingStamp({ product, options, inputs }: Pinned): string {
  const read = READING_ROLES.map((role) => inputs[role] ?? null);
  return sha256(canonicalJson([product, options.timezone, options.year ?? null, options.codepage ?? null, read]));
}

/** Names all that a store's content depends on. */
export function storeStamp(start: Pinned): string {
  return sha256(canonicalJson([readingStamp(start), ADDING_ROLES.map((role) => start.inputs[role] ?? null)]));
}

export type FillRequest = Pick<
  IngestRequest,
  'mounts' | 'doneWork' | 'workers' | 'pool' | 'signal' | 'onProgress' | 'onManifest'
> & {
  /** Holds the plan's derived evidence. */
  reader: CaseReader;
};

/** How a plan has its files read. */
export async function readingOptions(plan: RunPlan): Promise<Omit<IngestRequest, 'mounts'>> {
  const { timezone, year, codepage } = plan.options;
  const [corrections, mapping] = [correctionsOf(plan.inputs), mappingOf(plan)];
  return { corrections, mapping, rules: await rulesOf(plan), timezone: timezone ?? undefined, year, codepage };
}

/** Reads evidence into a store as a plan says. A run, its replay and a rebuilt cache all go through here. */
export async function fillStore(store: Store, plan: RunPlan, filling: FillRequest): Promise<void> {
  const derived = await derivedSources(plan, filling.reader, store.scratch);
  await ingest(store, { ...filling, ...(await readingOptions(plan)), derived });
  await storeExceptions(store, exceptionsOf(plan.inputs));
}
