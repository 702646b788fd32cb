import { contentId } from '../system/digest';
import { sortedUnique } from '../system/order';
import { CITED_RECORDS } from '../tools/hunts/leads';
import type { KnownLead } from './casefile';
import type { Raise } from './playbook';
import type { Cited } from './run';
import { refsIn } from './serializer';
import { fill, type Values } from './template';

interface Grounds {
  /** The playbook's id for the call or contradiction. */
  origin: string;
  host: string;
  /** Rows of one call, the first of which the narrative tells. */
  rows: [Cited<object>, ...Cited<object>[]];
  values: Values;
}

/** A lead from a playbook's `raise`. Its id comes from what it says, so two pivots to one fact give one finding. */
export function raisedLead(raise: Raise, { origin, host, rows, values }: Grounds): KnownLead | undefined {
  const refs = [...new Set(refsIn(rows.filter((row) => row.audit_id === rows[0].audit_id)))];
  if (refs.length === 0) return undefined;
  const times = sortedUnique(
    rows.flatMap((row) => ('datetime' in row && typeof row.datetime === 'string' ? row.datetime : [])),
  );
  const told = fill(raise.narrative, values);
  return {
    audit_id: rows[0].audit_id,
    host,
    rule_id: contentId(origin, told),
    title: raise.title,
    level: raise.severity,
    description: null,
    author: null,
    built_in: true,
    logsource: '',
    techniques: raise.techniques,
    tactics: raise.tactics,
    false_positives: raise.false_positives,
    narrative: null,
    told,
    count: refs.length,
    first_seen: times[0] ?? null,
    last_seen: times.at(-1) ?? null,
    artifacts: [],
    record_refs: refs.slice(0, CITED_RECORDS),
    records_digest: contentId('R', sortedUnique(refs)),
  };
}
