/** An act as a tool returns it: with its rules, its session's logon and its sentence. */
import { z } from 'zod';
import { addressScope } from '../../acts/addresses';
import { type Act, actIdsOfRecords, loadActs, MOST_REMEMBERED, opensSession, storedActRow } from '../../correlate/act';
import { isCloud } from '../../correlate/cloud';
import { consequenceSchema } from '../../correlate/consequences/consequence';
import { consequencesOf } from '../../correlate/consequences/of-act';
import { deedOf, doerOf } from '../../correlate/deeds';
import {
  isDesktop,
  isForeign,
  isInstrument,
  isInSystem,
  isPacked,
  isRunnable,
  roleOf,
  ROLES,
} from '../../correlate/programs';
import { lookUp } from '../../store/look-up';
import { isRecord, sql, textsOf } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { levelRank, LEVELS } from '../../system/levels';
import { groupBy, sortedBy } from '../../system/order';
import { commandInBrief } from '../../system/words';
import { exceptionLookUp, ruledDetections } from '../case/exceptions';
import { maybeText } from '../common';

const matchSchema = z.object({ rule_id: z.string(), title: z.string(), level: z.enum(LEVELS), built_in: z.boolean() });

export const actRow = {
  ...storedActRow,
  doer: z.string().describe('With `deed`, a sentence that says what happened'),
  deed: z.string(),
  is_public: z.boolean().describe('Whether the other end has a public address'),
  parent_role: z.enum(ROLES).nullable().describe('What the program that acted is for'),
  file_role: z
    .enum(['program', 'packed'])
    .nullable()
    .describe("A program or script that is not the system's; or an archive or dump"),
  in_cloud: z.boolean().describe('Whether it was done in a tenant or cloud account'),
  is_lured: z.boolean().describe('Whether an application started it, or the desktop did with a web address to fetch'),
  shows_control: z.boolean().describe('Whether doing this takes a hold on the host, unlike asking or being refused'),
  consequences: z.array(consequenceSchema).describe('What it set up or took down, and the data that it touched'),
  matches: z
    .array(matchSchema)
    .describe('The gravest rules that matched it, built-in ones first, and that no exception covers'),
  logon: z
    .object({
      deed: z.string(),
      doer: z.string(),
      type: maybeText,
      datetime: maybeText,
      remote_address: maybeText,
      is_public: z.boolean(),
      record_ref: z.string(),
    })
    .nullable()
    .describe('The logon that opened its session'),
};
export type ActRow = z.output<z.ZodObject<typeof actRow>>;

export const actIds = z.array(z.string().max(80)).max(10_000);

const MOST_MATCHES = 3;
const DESKTOPS = ['console', 'unlock', 'remote_desktop'];

const isPublic = ({ remote_address }: Act): boolean => addressScope(remote_address ?? undefined) === 'public';

function fileRole({ kind, action, path }: Act): ActRow['file_role'] {
  if (!isForeign(path) || action === 'access' || action === 'inject') return null;
  if (isPacked(path)) return 'packed';
  const isBrought = kind === 'install' || (kind === 'file' && action !== 'open') || !isInSystem(path);
  return isBrought && (isRunnable(path) || kind === 'process') ? 'program' : null;
}

function isLured({ action, by_image, path, command }: Act, logon: Act | undefined): boolean {
  if (action !== 'start') return false;
  const fetches = isInstrument(path) && /\bhttps?:\/\//i.test(command ?? '');
  const isOnDesktop = isDesktop(by_image) || (roleOf(by_image) === 'shared' && DESKTOPS.includes(logon?.type ?? ''));
  return roleOf(by_image) === 'application' || (isOnDesktop && fetches);
}

function showsControl(act: Act): boolean {
  if (act.outcome !== 'done' || act.action === 'present') return false;
  // A sign-in is behind everything that is done there.
  if (isCloud(act)) return act.action !== 'other';
  if (act.kind === 'logon') return opensSession(act) && act.type !== 'network';
  if (act.kind === 'connection') return act.action === 'connect' && act.by_image !== null && isInstrument(act.by_image);
  return act.action !== 'open' && act.action !== 'other';
}

/** For an act of no known meaning. A built-in rule's title says what the record shows; adding a pack changes no step. */
function deedOfRecord(message: string, match: ActRow['matches'][number] | undefined): string {
  const record = `“${commandInBrief(message).replace(/\.$/, '')}”`;
  return match?.built_in
    ? `matched the rule “${match.title}” in the record ${record}`
    : `produced the record ${record}`;
}

function describeLogon(logon: Act): ActRow['logon'] {
  const { type, datetime, remote_address, record_refs } = logon;
  return {
    deed: deedOf(logon)!,
    doer: doerOf(logon),
    type,
    datetime,
    remote_address,
    is_public: isPublic(logon),
    record_ref: record_refs[0]!,
  };
}

async function describeActs(store: StoreReader, acts: readonly Act[]): Promise<ActRow[]> {
  if (acts.length === 0) return [];
  const unknown = acts.filter(({ action }) => action === 'other').map(({ record_refs }) => record_refs[0]!);
  const [lines, logons, matches] = await Promise.all([
    unknown.length > 0
      ? store.rows<{ ref: string; message: string }>(sql`SELECT ref, message FROM records WHERE ${isRecord(unknown)}`)
      : [],
    loadActs(
      store,
      acts.flatMap(({ id, session }) => (session === id ? [] : (session ?? []))),
    ),
    store.rows<z.output<typeof matchSchema> & { ref: string }>(sql`
      SELECT ref, rule_id, title, level, built_in FROM ${ruledDetections(await exceptionLookUp(store))}
      WHERE ref IN ${textsOf(acts.flatMap(({ record_refs }) => record_refs))} AND exception_id IS NULL AND level_rank > 0
      ORDER BY built_in DESC, rule_id`),
  ]);
  const messages = new Map(lines.map(({ ref, message }) => [ref, message]));
  const opened = new Map([...logons].map(([id, logon]) => [id, describeLogon(logon)]));
  const byRecord = groupBy(matches, ({ ref }) => ref);
  return acts.map((act) => {
    const own = act.record_refs.flatMap((ref) => byRecord.get(ref) ?? []);
    const ranked = sortedBy(
      new Map(own.map((match) => [match.rule_id, match])).values(),
      ({ built_in }) => Number(!built_in),
      ({ level }) => -levelRank(level),
    );
    const logon = logons.get(act.session ?? '');
    return {
      ...act,
      doer: doerOf(act),
      deed: deedOf(act) ?? deedOfRecord(messages.get(act.record_refs[0]!) ?? '', ranked[0]),
      is_public: isPublic(act),
      parent_role: roleOf(act.by_image),
      file_role: fileRole(act),
      in_cloud: isCloud(act),
      is_lured: isLured(act, logon),
      shows_control: showsControl(act),
      consequences: consequencesOf(act),
      matches: ranked.slice(0, MOST_MATCHES),
      logon: opened.get(act.session ?? '') ?? null,
    };
  });
}

/** By id. An id that names no act is left out. */
export const describedActs = lookUp('described acts', MOST_REMEMBERED, async (store, ids) => {
  const rows = await describeActs(store, [...(await loadActs(store, ids)).values()]);
  return new Map(rows.map((row) => [row.id, row]));
});

/** The acts that some records witness, in time order. */
export async function witnessedActs(store: StoreReader, refs: readonly string[]): Promise<ActRow[]> {
  const ids = [...(await actIdsOfRecords(store, refs)).values()].flat();
  return sortedBy(
    (await describedActs(store, ids)).values(),
    ({ datetime }) => datetime ?? 'undated',
    ({ id }) => id,
  );
}
