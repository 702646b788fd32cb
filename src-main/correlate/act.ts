/** An act as links, baselines and the story see it. */
import { z } from 'zod';
import { ACT_KINDS, BOUNDS, OUTCOMES } from '../acts/observation';
import { lookUp } from '../store/look-up';
import { numbersOf, textsOf, type Sql, sql } from '../store/sql';

const maybeText = z.string().nullable();
const maybeNumber = z.number().nullable();

/** The columns of `acts`, with times as text. acts/observation.ts explains them. */
export const storedActRow = {
  id: z.string(),
  host: z.string(),
  kind: z.enum(ACT_KINDS),
  action: z.string(),
  datetime: maybeText,
  until: maybeText,
  bound: z.enum(BOUNDS),
  outcome: z.enum(OUTCOMES),
  account: maybeText,
  logon_id: maybeText,
  session: maybeText,
  process: maybeText,
  by_image: maybeText,
  by_command: maybeText,
  path: maybeText,
  other_path: maybeText,
  command: maybeText,
  hashes: maybeText,
  name: maybeText,
  target: maybeText,
  target_sid: maybeText,
  type: maybeText,
  code: maybeNumber,
  remote_address: maybeText,
  remote_port: maybeNumber,
  remote_name: maybeText,
  remote_host: maybeText.describe('The host of the case at the other end, by its address or else by the name given'),
  bytes_out: maybeNumber,
  bytes_in: maybeNumber,
  caused_by: maybeText.describe('The command that made this change, or the logged start of this run'),
  artifact: z.string(),
  recovered: z.boolean(),
  record_refs: z.array(z.string()).describe('Its witnesses, the fullest first'),
};
export type Act = z.output<z.ZodObject<typeof storedActRow>>;

/** With what links go by, and no tool returns. */
export type LoadedAct = Act & { row_id: number; by_pid: number | null; by_guid: string | null };

/** Commands are cut here. The record has all of one. */
const MOST_CHARACTERS = 2000;
/** Each round of links asks about the acts that the round before found. */
export const MOST_REMEMBERED = 30_000;

/** The rows of `acts` with these ids, for a query. Only the column `id` is read for the others. */
function actsWithIds(ids: readonly string[]): Sql {
  return sql`(SELECT *, rowid AS row_id FROM acts WHERE rowid IN (SELECT rowid FROM acts WHERE id IN ${textsOf(ids)}))`;
}

/** The rows of `acts` of some that are loaded, for a query. No others are read. */
export function rowsOfActs(acts: readonly LoadedAct[]): Sql {
  return sql`(FROM acts WHERE rowid IN ${numbersOf(acts.map(({ row_id }) => row_id))})`;
}

/** Adds `remote_host` to rows of `acts`. A client states its own name, so that counts only without an owned address. */
export function withRemoteHost(rows: Sql): Sql {
  return sql`(
    SELECT act.*, nullif(coalesce(owner.machine, named.machine), act.host) AS remote_host, owner.ref AS address_ref
    FROM ${rows} AS act
      LEFT JOIN address_owners AS owner ON owner.address = act.remote_address AND owner.day = act.ticks // seconds(86400)
      LEFT JOIN machine_names AS named ON named.name = upper(act.remote_name))`;
}

/** By id. An id that names no act is left out. */
export const loadActs = lookUp('acts', MOST_REMEMBERED, async (store, wanted) => {
  const acts = await store.rows<LoadedAct>(sql`
    SELECT id, host, kind, action, iso(ticks) AS datetime, iso(until) AS until, bound, outcome, actor AS account, logon_id,
      session, process, by_image, left(by_command, ${MOST_CHARACTERS}) AS by_command, path, left(other_path, ${MOST_CHARACTERS}) AS other_path,
      left(act.command, ${MOST_CHARACTERS}) AS command, hashes, name, target, target_sid, type, code, remote_address,
      remote_port, remote_name, remote_host, bytes_out, bytes_in, effects.command AS caused_by, artifact, recovered,
      list_prepend(ref, other_refs) AS record_refs, row_id, by_pid, by_guid
    FROM ${withRemoteHost(actsWithIds(wanted))} AS act LEFT JOIN effects ON effect = id`);
  return new Map(acts.map((act) => [act.id, act]));
});

/** Each record's act. A witness that does not lead names the act that it was merged into. */
export function actIdsOf(refs: Sql): Sql {
  return sql`(
    SELECT asked.ref, coalesce(second.id, asked.ref) AS id FROM ${refs} AS asked(ref)
    LEFT JOIN (SELECT id, unnest(other_refs) AS ref FROM acts WHERE other_refs IS NOT NULL) AS second USING (ref))`;
}

/** By ref, the ids that a record's acts have, if it witnesses any. */
export const actIdsOfRecords = lookUp('acts of records', MOST_REMEMBERED, async (store, refs) => {
  const rows = await store.rows<{ ref: string; ids: string[] }>(sql`
    SELECT ref, list(id) AS ids FROM ${actIdsOf(textsOf(refs))} GROUP BY ref`);
  return new Map(rows.map(({ ref, ids }) => [ref, ids]));
});

export const REMOTE_LOGONS = ['network', 'remote_desktop', 'remote_shell'];
/** Sessions with a person at a keyboard, here or elsewhere. */
export const INTERACTIVE_LOGONS = ['console', 'remote_desktop', 'remote_shell'];

export function opensSession({ action, outcome }: Act): boolean {
  return (action === 'logon' || action === 'reconnect') && outcome === 'done';
}
