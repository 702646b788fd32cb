import { orderedTactics } from '../system/attack';
import { contentId } from '../system/digest';
import { exceptionText } from '../system/exception';
import { levelRank } from '../system/levels';
import { groupBy, sortedBy, sortedUnique } from '../system/order';
import { spokenTime } from '../system/ticks';
import type { Lead } from '../tools/hunts/leads';
import { actsOf, type Casefile, type KnownAct, leadKey, type StoredRecord } from './casefile';
import { corroborationOf, independent } from './corroboration';
import { entitiesOf, readerOf } from './entities';
import { foldLeads, type LeadGroup } from './fold';
import type { Playbook } from './playbook';
import type { Finding } from './results';
import { fill, spoken } from './template';

/** A finding, with the leads it was made from. */
export interface Draft {
  finding: Finding;
  leadKeys: string[];
}

function whatHappened(leads: LeadGroup, record: StoredRecord, file: Casefile): string {
  if (leads[0].told !== null) return leads[0].told;
  const teller = leads.find((lead) => lead.narrative !== null && lead.record_refs.includes(record.record_ref));
  if (teller) return fill(teller.narrative!, readerOf(teller.logsource, record, file));
  return `The rule matched this record: ${spoken(record.message).replace(/\.?$/, '.')}`;
}

/** What the rules saw beyond the record as it was logged, unless the sentence before has quoted it. */
function whatWasHidden({ fields }: StoredRecord, said: string): string[] {
  const decoded = spoken(fields.DecodedText);
  return [
    ...(fields.JoinedScript ? [`The script was joined from its ${spoken(fields.MessageTotal)} parts.`] : []),
    ...(decoded && !said.includes(decoded) ? [`Decoded, it reads: ${decoded.replace(/\.?$/, '.')}`] : []),
  ];
}

function whereAndWhen(lead: Lead, record: StoredRecord): string {
  const when =
    record.datetime === null || lead.first_seen === null
      ? 'at a time that the record does not give'
      : `at ${spokenTime(record.datetime)}`;
  const slack = record.recovered ? ', by a record recovered from slack' : '';
  const hearsay = record.second_hand ? `, second-hand from ${record.second_hand}` : '';
  const last =
    lead.last_seen !== null && lead.last_seen !== record.datetime ? `, the last at ${spokenTime(lead.last_seen)}` : '';
  const repeats = lead.count > 1 ? ` ${lead.count} records match${last}.` : '';
  return `Recorded on ${lead.host} ${when}${slack}${hearsay}.${repeats}`;
}

function sessionOf(act: KnownAct | undefined): Finding['context'] {
  if (!act?.logon || act.kind === 'logon') return [];
  const { doer, deed, datetime, record_ref } = act.logon;
  const statement = `The session was that of ${spoken(doer)}, who ${spoken(deed)} at ${spoken(datetime)}.`;
  return [{ statement, audit_id: act.audit_id, record_refs: [record_ref] }];
}

/** One act that worked makes the episode more than an attempt. */
function outcomeOf(acts: readonly KnownAct[]): Finding['outcome'] {
  return acts.length === 0
    ? 'done'
    : (['done', 'unknown', 'denied', 'failed'] as const).find((one) => acts.some(({ outcome }) => outcome === one));
}

/** One artifact gives 0.6, and each further one halves the doubt that is left. */
export function confidenceOf(artifacts: number): number {
  return Math.round(1000 - 400 * 0.5 ** (artifacts - 1)) / 1000;
}

function findingOf(leads: LeadGroup, file: Casefile, playbook: Playbook): Finding {
  const [lead] = leads;
  const records = lead.record_refs.map((ref) => file.records.get(ref)!);
  const first = records[0]!;
  const session = sessionOf(file.actOf.get(first.record_ref));
  const acts = actsOf(lead, file);
  const happened = whatHappened(leads, first, file);
  const outcome = outcomeOf(acts);
  // A rule about logons or requests says itself that they failed.
  const isRefused = outcome === 'denied' && acts.every(({ kind, action }) => kind !== 'logon' && action !== 'request');
  const corroboration = corroborationOf(records, file);
  const notes = leads.flatMap((any) => file.notes.get(leadKey(any)) ?? []);
  const context = [...groupBy([...session, ...notes], (note) => note.statement).values()].map(([note]) => note);
  const artifacts = sortedUnique([...independent(records), ...corroboration].map(({ artifact }) => artifact));
  // An added pack's tags may claim more than the record shows, such as lateral movement for a local service.
  const taggers = leads.some((any) => any.built_in) ? leads.filter((any) => any.built_in) : [lead];
  const others = sortedUnique(leads.flatMap((any) => any.record_refs)).filter((ref) => !lead.record_refs.includes(ref));
  return {
    id: contentId('F', [lead.rule_id, lead.record_refs[0]]),
    title: isRefused ? `${lead.title} (denied)` : lead.title,
    summary: [
      happened,
      ...whatWasHidden(first, happened),
      lead.told === null ? whereAndWhen(lead, first) : `Recorded on ${lead.host}.`,
      ...(isRefused ? ['The log records this as denied: it was an attempt.'] : []),
      ...(lead.episodes ? [`They fall in ${lead.episodes} separate episodes.`] : []),
      ...session.map((s) => s.statement),
      ...(lead.exception ? [exceptionText(lead.exception)] : []),
    ].join(' '),
    severity: lead.level,
    host: lead.host,
    techniques: [...new Set(taggers.flatMap((any) => any.techniques))],
    tactics: [...new Set(taggers.flatMap((any) => any.tactics.flatMap((tactic) => orderedTactics([tactic]))))],
    entities: entitiesOf(lead.logsource, records, file, playbook),
    first_seen: lead.first_seen,
    last_seen: lead.last_seen,
    count: lead.count,
    ...(lead.episodes && { episodes: lead.episodes }),
    outcome,
    audit_ids: [
      ...new Set([...leads, ...records, ...acts, ...corroboration, ...context].map((cited) => cited.audit_id)),
    ],
    record_refs: lead.record_refs,
    ...(others.length > 0 && { other_refs: others }),
    rules: leads.map(({ rule_id, title, level, description, author, built_in, false_positives }) => ({
      id: rule_id,
      title,
      level,
      description,
      author,
      built_in,
      false_positives,
    })),
    artifacts,
    confidence: confidenceOf(artifacts.length),
    corroboration,
    context,
    ...(lead.exception && { exception: lead.exception }),
  };
}

/** By the leading lead. A lead's records never change, so a draft holds until its other leads or its notes do. */
const drafted = new WeakMap<Lead, { leads: LeadGroup; notes: number; draft: Draft }>();

function draftOf(leads: LeadGroup, file: Casefile, playbook: Playbook): Draft {
  const last = drafted.get(leads[0]);
  const isAlike = last?.leads.length === leads.length && leads.every((lead, at) => lead === last.leads[at]);
  const leadKeys = isAlike ? last.draft.leadKeys : leads.map(leadKey);
  const notes = leadKeys.reduce((sum, key) => sum + (file.notes.get(key)?.length ?? 0), 0);
  if (isAlike && last.notes === notes) return last.draft;
  const draft = { finding: findingOf(leads, file, playbook), leadKeys };
  drafted.set(leads[0], { leads, notes, draft });
  return draft;
}

/** The findings that the casefile supports, most severe first and then in time order. */
export function draftFindings(file: Casefile, playbook: Playbook): Draft[] {
  const drafts = foldLeads(file).map((leads) => draftOf(leads, file, playbook));
  return sortedBy(
    drafts,
    ({ finding }) => -levelRank(finding.severity),
    ({ finding }) => finding.first_seen ?? 'undated',
    ({ finding }) => finding.id,
  );
}
