import type { Exception } from '../system/exception';
import { sortedUnique } from '../system/order';
import { listActs } from '../tools/acts/list-acts';
import type { ActRow } from '../tools/acts/rows';
import { getRecord } from '../tools/case/get-record';
import { correlateEvents } from '../tools/correlation/correlate-events';
import type { Lead } from '../tools/hunts/leads';
import type { RowOf } from '../tools/tool';
import { secondsBetween } from './periods';
import type { CitedStatement, Contradiction } from './results';
import { type Cited, firstOfAll, type Run } from './run';

const IDS_PER_CALL = 2000;
/** A shell that is given a command starts it within this time. */
const WRAPPER_SECONDS = 10;
/** As in cmd /c, net and net1. A forged parent cannot make a longer walk. */
const MOST_WRAPPERS = 4;

export type KnownAct = Cited<ActRow>;
/** `exception` is set once the lead has been held against the run's exceptions. */
export type KnownLead = Cited<Lead> & { exception?: Exception | null };
export type StoredRecord = Cited<RowOf<typeof getRecord>>;

/** What a contradiction's pivots found, by their `joins`. */
export interface Dispute {
  subject: KnownAct[];
  causes: { record_refs: string[] }[];
}

/** What the agent has learned so far. Every row in it came from a logged call. */
export interface Casefile {
  /** By `leadKey`. */
  leads: Map<string, KnownLead>;
  /** How often a lead was added, replaced or dropped, or a dispute given a cause. */
  changes: number;
  contradictions: Map<string, Contradiction>;
  /** The key of the lead that a contradiction was raised as, by the contradiction's id. */
  restated: Map<string, string>;
  /** By the contradiction's id. */
  disputes: Map<string, Dispute>;
  /** What pivots showed, by the key of the lead that they started from. */
  notes: Map<string, CitedStatement[]>;
  /** These are by `record_ref`. */
  records: Map<string, StoredRecord>;
  actOf: Map<string, KnownAct>;
  corroboration: Map<string, Cited<RowOf<typeof correlateEvents>>[]>;
  /** The records whose act has been asked for. Not every record has one. */
  asked: Set<string>;
  /** By id. */
  acts: Map<string, KnownAct>;
}

export function emptyCasefile(): Casefile {
  return {
    leads: new Map(),
    changes: 0,
    contradictions: new Map(),
    restated: new Map(),
    disputes: new Map(),
    notes: new Map(),
    records: new Map(),
    actOf: new Map(),
    corroboration: new Map(),
    asked: new Set(),
    acts: new Map(),
  };
}

export function leadKey({ host, rule_id, exception_id, record_refs }: Lead): string {
  return JSON.stringify([host, rule_id, exception_id ?? null, record_refs[0]]);
}

/** Distinct ids in order, as many at a time as one call takes. */
export function inCalls(ids: readonly string[]): string[][] {
  const all = sortedUnique(ids);
  return Array.from({ length: Math.ceil(all.length / IDS_PER_CALL) }, (_, at) =>
    all.slice(at * IDS_PER_CALL, (at + 1) * IDS_PER_CALL),
  );
}

export function learnAct(file: Casefile, act: KnownAct): void {
  if (file.acts.has(act.id)) return;
  file.acts.set(act.id, act);
  // A record that tells of several acts stands for the first, whose id is the record's.
  if (act.id === act.record_refs[0]) for (const ref of act.record_refs) file.actOf.set(ref, act);
}

/** The acts that a finding's cited records witness. */
export function actsOf({ record_refs }: { record_refs: readonly string[] }, file: Casefile): KnownAct[] {
  const acts = new Set<KnownAct>();
  for (const ref of record_refs) if (file.actOf.has(ref)) acts.add(file.actOf.get(ref)!);
  return [...acts];
}

const wordsOf = (command: string | null): string =>
  (command ?? '').toLowerCase().replaceAll('"', '').replace(/\s+/g, ' ').trim();

/** Whether a process only carries out the command that its parent was given. */
function isWrappedBy(act: KnownAct, parent: KnownAct): boolean {
  const [, program = '', rest = ''] = /^(?:"([^"]*)"|\S*)(.*)/s.exec(act.command ?? '') ?? [];
  const given = wordsOf(parent.command);
  const own = wordsOf(rest) || wordsOf(program || act.command).replace(/^.*[\\/]|\.exe$/g, '');
  return own !== '' && given.includes(` ${own}`) && secondsBetween(parent.datetime, act.datetime) <= WRAPPER_SECONDS;
}

/** Findings are folded and stories drafted many times over, and an act's parent never changes. */
const wrapped = new WeakMap<KnownAct, boolean>();

/** The outermost known process of the command that an act is, or that caused it. */
export function commandOf(act: KnownAct, file: Casefile, isWanted: (id: string) => boolean = () => true): KnownAct {
  const known = (id: string | null): KnownAct | undefined =>
    id !== null && isWanted(id) ? file.acts.get(id) : undefined;
  let command = known(act.caused_by) ?? act;
  for (let depth = 0; depth < MOST_WRAPPERS && command.action === 'start'; depth++) {
    const parent = known(command.process);
    if (!parent) break;
    if (!wrapped.has(command)) wrapped.set(command, isWrappedBy(command, parent));
    if (!wrapped.get(command)) break;
    command = parent;
  }
  return command;
}

const callsOn = (refs: readonly string[]): object[] => inCalls(refs).map((record_refs) => ({ record_refs }));

/** Fetches the records not yet seen, and their acts. */
export async function fetchRecords(run: Run, file: Casefile, refs: readonly string[]): Promise<void> {
  const unseen = callsOn(refs.filter((ref) => !file.records.has(ref)));
  const unasked = refs.filter((ref) => !file.actOf.has(ref) && !file.asked.has(ref));
  const actCalls = callsOn(unasked);
  if (actCalls[0]) run.expect(listActs.name, firstOfAll(actCalls[0]));
  for (const record of (await run.each(getRecord, unseen)).flat()) file.records.set(record.record_ref, record);
  for (const ref of unasked) file.asked.add(ref);
  for (const act of (await run.each(listActs, actCalls)).flat()) learnAct(file, act);
}

/** Fetches the cited records not yet seen, their acts, and what other artifacts say of them. */
export async function substantiate(run: Run, file: Casefile): Promise<void> {
  const causes = [...file.disputes.values()].flatMap((dispute) => dispute.causes);
  const cited = [...file.leads.values(), ...file.contradictions.values(), ...causes].flatMap(
    (claim) => claim.record_refs,
  );
  const fresh = cited.filter((ref) => !file.corroboration.has(ref));
  await fetchRecords(run, file, fresh);
  for (const ref of sortedUnique(fresh)) file.corroboration.set(ref, []);
  for (const row of (await run.each(correlateEvents, callsOn(fresh))).flat())
    file.corroboration.get(row.seed)!.push(row);
}
