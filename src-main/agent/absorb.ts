import { reaches } from '../system/levels';
import { groupBy } from '../system/order';
import { type Casefile, type KnownAct, type KnownLead, leadKey } from './casefile';
import { meets, type Move, movesFromRows } from './pivots';
import type { Playbook } from './playbook';
import { raisedLead } from './raise';
import type { CitedStatement } from './results';
import type { Cited } from './run';
import { refsIn } from './serializer';
import { fill, valuesOf } from './template';

const REFS_OF_A_NOTE = 5;

type Row = Cited<Record<string, unknown>>;

function covers(known: KnownLead, lead: KnownLead): boolean {
  return (
    known.rule_id === lead.rule_id &&
    known.count >= lead.count &&
    known.record_refs.includes(lead.record_refs[0]!) &&
    (known.exception_id ?? null) === (lead.exception_id ?? null)
  );
}

/** Adds a lead unless it is known or too slight, and returns its key. */
export function addLead(
  file: Casefile,
  playbook: Playbook,
  lead: KnownLead | undefined,
  isPivot = false,
): string | undefined {
  if (!lead || !reaches(lead.level, playbook.findings.min_severity)) return undefined;
  const key = leadKey(lead);
  // A pivot may see only a period of what a phase sees whole.
  const whole = [file.leads.get(key) ?? [], isPivot ? [...file.leads.values()] : []]
    .flat()
    .find((known) => covers(known, lead));
  if (whole) return leadKey(whole);
  file.leads.set(key, lead);
  file.changes++;
  return key;
}

function attach(file: Casefile, move: Move, say: (template: string) => CitedStatement): void {
  const { note, explains } = move.step;
  const contradiction = file.contradictions.get(move.contradictionId ?? '');
  if (note !== undefined) {
    contradiction?.context.push(say(note));
    if (move.leadKey !== undefined) file.notes.set(move.leadKey, [...(file.notes.get(move.leadKey) ?? []), say(note)]);
  }
  if (contradiction && explains !== undefined && contradiction.explanation === null) {
    const explanation = say(explains);
    if (explanation.record_refs.length === 0) return;
    Object.assign(contradiction, { status: 'EXPLAINED', explanation });
    // A finding that only restated the contradiction falls with it. No other finding ever does.
    if (file.leads.delete(file.restated.get(contradiction.id) ?? '')) file.changes++;
  }
}

/** Of several possible causes, none is taken. */
function keepDispute(file: Casefile, { step, contradictionId }: Move, rows: Row[], total: number): void {
  if (step.joins === undefined || contradictionId === undefined) return;
  const dispute = file.disputes.get(contradictionId) ?? { subject: [], causes: [] };
  file.disputes.set(contradictionId, dispute);
  if (step.joins === 'subject') dispute.subject.push(...(rows as unknown as KnownAct[]));
  else if (total === 1) {
    dispute.causes.push({ record_refs: refsIn(rows) });
    file.changes++;
  }
}

/** A note quotes one column of all its rows as `{every_column}`. */
function columnsOf(rows: Row[]): object {
  const columns = Object.keys(rows[0] ?? {});
  return Object.fromEntries(columns.map((name) => [`every_${name}`, [...new Set(rows.map((row) => row[name]))]]));
}

/** The registry has checked each row against its tool's schema, and only a lead's has this column. */
const leadIn = (row: Row): KnownLead | undefined => ('records_digest' in row ? ({ ...row } as KnownLead) : undefined);

/** Takes what a call returned into the casefile, and gives the pivots that its rows suggest. */
export function absorb(file: Casefile, playbook: Playbook, move: Move, result: { rows: Row[]; total: number }): Move[] {
  const keys = new Map(result.rows.map((row) => [row, addLead(file, playbook, leadIn(row), move.depth > 0)]));
  const rows = result.rows.filter((row) => meets(row, move.step.keep));
  const [first] = rows;
  if (!first) return [];
  const total = rows.length === result.rows.length ? result.total : rows.length;
  attach(file, move, (template) => ({
    statement: fill(template, valuesOf(move.values, first, columnsOf(rows), { total })),
    audit_id: first.audit_id,
    record_refs: [...new Set(refsIn(rows.slice(0, REFS_OF_A_NOTE)))].slice(0, REFS_OF_A_NOTE),
  }));
  keepDispute(file, move, rows, total);
  const { id: origin, raise } = move.step;
  for (const [host, here] of raise ? groupBy(rows, (row) => row.host) : []) {
    if (typeof host !== 'string') continue;
    const values = valuesOf(move.values, here[0], columnsOf(here), { total: here.length });
    const key = addLead(file, playbook, raisedLead(raise!, { origin, host, rows: here, values }));
    for (const row of here) keys.set(row, key);
  }
  return movesFromRows(
    playbook,
    move,
    rows.map((row) => ({ row, leadKey: keys.get(row) })),
  );
}
