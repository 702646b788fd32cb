import type { Exception } from '../system/exception';
import { sortedUnique } from '../system/order';
import { getRecord } from '../tools/case/get-record';
import { correlateEvents } from '../tools/correlation/correlate-events';
import { resolveSids } from '../tools/event-logs/resolve-sids';
import { traceSessions } from '../tools/event-logs/trace-sessions';
import type { Lead } from '../tools/hunts/leads';
import type { RowOf } from '../tools/tool';
import type { CitedStatement, Contradiction } from './results';
import type { Cited, Run } from './run';

const REFS_PER_CALL = 2000;
const SIDS_PER_CALL = 1000;
const ACCOUNT_SID = /^S-1-5-21(-\d{1,10}){4}$/;

/** `exception` is set once the lead has been held against the run's exceptions. */
export type KnownLead = Cited<Lead> & { exception?: Exception | null };
export type StoredRecord = Cited<RowOf<typeof getRecord>>;

/** What the agent has learned so far. Every row in it came from a logged call. */
export interface Casefile {
  /** By `leadKey`. */
  leads: Map<string, KnownLead>;
  contradictions: Map<string, Contradiction>;
  /** The key of the lead that a contradiction was raised as, by the contradiction's id. */
  restated: Map<string, string>;
  /** What pivots showed, by the key of the lead that they started from. */
  notes: Map<string, CitedStatement[]>;
  /** These three are by `record_ref`. */
  records: Map<string, StoredRecord>;
  sessions: Map<string, Cited<RowOf<typeof traceSessions>>>;
  corroboration: Map<string, Cited<RowOf<typeof correlateEvents>>[]>;
  /** By SID. */
  accounts: Map<string, Cited<RowOf<typeof resolveSids>>>;
}

export function emptyCasefile(): Casefile {
  return {
    leads: new Map(),
    contradictions: new Map(),
    restated: new Map(),
    notes: new Map(),
    records: new Map(),
    sessions: new Map(),
    corroboration: new Map(),
    accounts: new Map(),
  };
}

export function leadKey({ host, rule_id, exception_id }: Pick<Lead, 'host' | 'rule_id' | 'exception_id'>): string {
  return JSON.stringify([host, rule_id, exception_id ?? null]);
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Fetches the cited records not yet seen, who was behind them, and what other artifacts say of them. */
export async function substantiate(run: Run, file: Casefile): Promise<void> {
  const cited = [...file.leads.values(), ...file.contradictions.values()].flatMap((claim) => claim.record_refs);
  for (const record_refs of chunks(sortedUnique(cited.filter((ref) => !file.records.has(ref))), REFS_PER_CALL)) {
    const records = await run.all(getRecord, { record_refs });
    for (const record of records) file.records.set(record.record_ref, record);

    const inSession = records.filter(({ fields }) => fields.LogonId ?? fields.SubjectLogonId);
    if (inSession.length > 0) {
      const rows = await run.all(traceSessions, { record_refs: inSession.map((record) => record.record_ref) });
      for (const row of rows) file.sessions.set(row.seed, row);
    }

    for (const row of await run.all(correlateEvents, { record_refs })) {
      file.corroboration.set(row.seed, [...(file.corroboration.get(row.seed) ?? []), row]);
    }

    const unnamed = records.flatMap(({ fields }) => fields.MemberSid ?? []).filter((sid) => ACCOUNT_SID.test(sid));
    for (const sids of chunks(sortedUnique(unnamed.filter((sid) => !file.accounts.has(sid))), SIDS_PER_CALL)) {
      for (const row of await run.all(resolveSids, { sids })) file.accounts.set(row.sid, row);
    }
  }
}
