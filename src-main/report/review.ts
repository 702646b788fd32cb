import { z } from 'zod';
import { type Entry, isRunEnd } from '../custody/chain';
import { techniqueOf } from '../system/attack';
import { LEVELS } from '../system/levels';
import { groupBy, sortedBy, sortedUnique } from '../system/order';
import { timelineFilter } from '../tools/case/timeline-filter';
import { recordRef } from '../tools/common';

const REVIEW_FORMAT = 1;
export const MAX_RECORDS = 1000;

const label = z.string().trim().min(1).max(200);
const note = z.string().trim().min(1).max(20_000);
const records = z.array(recordRef).min(1).max(MAX_RECORDS);
const decision = z.enum(['confirmed', 'rejected', 'undecided']);
const view = z.strictObject({
  filter: z.strictObject(timelineFilter),
  columns: z.array(label).max(100).optional(),
  /** In pixels, for the columns whose width was set. */
  widths: z
    .array(z.tuple([label, z.int().min(1).max(100_000)]))
    .max(100)
    .optional(),
  newest_first: z.boolean().optional(),
});

const isoTime = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);
const detail = z.string().trim().max(200);

/** How a batch was acquired. A detail that is left out stays as it was, and an empty one is removed. */
export const acquisitionSchema = z
  .strictObject({
    exhibit: detail,
    collector: detail,
    collected: detail.refine(
      (time) => time === '' || isoTime.safeParse(time.replace(' ', 'T')).success,
      'give a date, as 2025-03-04, or a time with its zone, as 2025-03-04T14:30+01:00 or 2025-03-04T13:30Z',
    ),
    notes: z.string().trim().max(20_000),
  })
  .partial();
export type Acquisition = z.infer<typeof acquisitionSchema>;

/** What an examiner can do. Each becomes one entry of kind `examiner`, whose type is the `action`. */
export const reviewCommandSchema = z.discriminatedUnion('action', [
  z.strictObject({
    action: z.literal('decide_finding'),
    finding_id: label,
    decision,
    note: note.optional(),
    also: z
      .array(label)
      .max(100_000)
      .optional()
      .describe('More findings to decide the same of. Each gets an entry of its own'),
  }),
  z.strictObject({ action: z.literal('annotate_finding'), finding_id: label, note }),
  z.strictObject({ action: z.literal('note_record'), record_ref: recordRef, note }),
  z.strictObject({ action: z.literal('tag_records'), record_refs: records, tag: label }),
  z.strictObject({ action: z.literal('untag_records'), record_refs: records, tag: label }),
  z.strictObject({ action: z.literal('save_view'), name: label, view }),
  z.strictObject({ action: z.literal('delete_view'), name: label }),
  z.strictObject({ action: z.literal('describe_batch'), batch: z.int().positive(), details: acquisitionSchema }),
  z.strictObject({
    action: z.literal('cut_step'),
    step: label.describe("Not the intruder: a step's id, or a record that the step cites"),
    note: note.optional(),
  }),
  z.strictObject({ action: z.literal('restore_step'), cut_id: label }),
  z.strictObject({ action: z.literal('conclude'), text: note }),
  z.strictObject({ action: z.literal('withdraw_conclusion') }),
  z.strictObject({
    action: z.literal('make_finding'),
    title: label,
    summary: note,
    severity: z.enum(LEVELS),
    techniques: z.array(z.string().refine((id) => techniqueOf(id)?.id === id, 'not an ATT&CK id')).default([]),
    record_refs: records,
  }),
]);
export type ReviewCommand = z.input<typeof reviewCommandSchema>;

/** Who logged something, when, and in which entry. */
export interface Signed {
  examiner: string;
  time: string;
  audit_id: string;
}
export type Note = Signed & { note: string };

const markedRecord = z.object({
  record_ref: z.string(),
  host: z.string(),
  datetime: z.string().nullable(),
  message: z.string(),
});
export type MarkedRecord = z.infer<typeof markedRecord>;

const madeFinding = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  severity: z.enum(LEVELS),
  techniques: z.array(z.string()),
  hosts: z.array(z.string()),
  first_seen: z.string().nullable(),
  last_seen: z.string().nullable(),
  audit_ids: z.array(z.string()),
  record_refs: z.array(z.string()),
  /** The digest of the stored output of the call that it cites. */
  output: z.string(),
});
export type MadeFinding = z.infer<typeof madeFinding>;

/** The step as it was when it was cut. Its records find it again in a later run. */
const cutStep = z.object({
  id: z.string(),
  step_id: z.string(),
  host: z.string(),
  datetime: z.string().nullable(),
  summary: z.string(),
  record_refs: z.array(z.string()),
  note: z.string().nullable(),
});
export type Cut = z.infer<typeof cutStep> & Signed;

/** Logged after a run in which a reviewed finding took another id or other records, or was no longer raised. */
export const REVIEW_CARRIED = 'review_carried';
const carriedSchema = z.object({
  continued: z.array(z.object({ before: label, after: label })),
  gone: z.array(z.object({ id: label, title: z.string(), host: z.string() })),
  /** How each `after` stands. Release 0.1.0 did not say, and let any decision that had no rival hold. */
  standings: z.array(z.object({ id: label, decision, caveat: z.string().optional() })).optional(),
});
export type Carried = z.infer<typeof carriedSchema>;

/** Logged after a run that gave another host or time to records that an examiner marked or made a finding of. */
export const RECORDS_RESTATED = 'records_restated';
/** Each own finding has an entry of its own, which pins the new output that it cites. */
export const FINDING_RESTATED = 'finding_restated';
/** Logged after a run in which the records of a cut step are copies. It adds their originals to the cut. */
export const CUT_RESTATED = 'cut_restated';

export interface FindingReview {
  finding_id: string;
  /** What the finding was, if some run no longer raised it. */
  was?: { title: string; host: string };
  /** The one that holds. */
  decision: z.infer<typeof decision>;
  /** Why the decision needs another look after a later run. A new decision ends it. */
  caveat?: string;
  decisions: (Signed & { decision: z.infer<typeof decision>; note: string | null })[];
  notes: Note[];
}

export interface Conclusion extends Signed {
  text: string;
  /** The run that the examiner had before them. */
  run: number;
  /** Another run has finished since. */
  is_outdated: boolean;
}

export interface Review {
  format: number;
  conclusion: Conclusion | null;
  /** By batch. Each is signed by its last change. */
  acquisitions: (Acquisition & Signed & { batch: number })[];
  findings: FindingReview[];
  own_findings: (MadeFinding & Signed)[];
  /** Absent while there is none, as in a review of release 0.1.0. */
  cuts?: Cut[];
  records: (MarkedRecord & { tags: string[]; notes: Note[] })[];
  views: (Signed & { name: string; view: z.infer<typeof view> })[];
}

const ACTIONS = new Set<string>(reviewCommandSchema.options.map(({ shape }) => shape.action.value));

export function isReviewEntry({ kind, type }: Entry): boolean {
  return kind === 'examiner' && ACTIONS.has(type);
}

export function signedBy({ caller, time, id }: Entry): Signed {
  return { examiner: caller, time, audit_id: id };
}

/** The examiners' work as it stands after these entries, in the order that it was begun. */
export function buildReview(log: readonly Entry[]): Review {
  const findings = new Map<string, FindingReview>();
  const marked = new Map<string, Review['records'][number]>();
  const views = new Map<string, Review['views'][number]>();
  const acquisitions = new Map<number, Review['acquisitions'][number]>();
  const cuts = new Map<string, Cut>();
  const own: Review['own_findings'] = [];
  const runEnds = log.filter(isRunEnd);
  let conclusion: Conclusion | null = null;

  function findingOf({ body }: Entry): FindingReview {
    const id = label.parse(body.finding_id);
    if (!findings.has(id)) findings.set(id, { finding_id: id, decision: 'undecided', decisions: [], notes: [] });
    return findings.get(id)!;
  }

  function recordsOf({ body }: Entry): Review['records'] {
    return z
      .array(markedRecord)
      .parse(body.records)
      .map((record) => {
        if (!marked.has(record.record_ref)) marked.set(record.record_ref, { ...record, tags: [], notes: [] });
        // A case of 0.1.0 must rebuild as that release wrote it, with the host and time of the first mark.
        return Object.assign(marked.get(record.record_ref)!, body.build === undefined ? {} : record);
      });
  }

  function carry({ continued, gone, standings }: Carried): void {
    for (const { id, ...was } of gone) Object.assign(findings.get(id) ?? {}, { was });
    const earlier = new Map(findings);
    for (const { before } of continued) findings.delete(before);
    for (const [after, steps] of groupBy(continued, (step) => step.after)) {
      const merged = [...steps.map(({ before }) => earlier.get(before)).reverse(), findings.get(after)].flatMap(
        (one) => one ?? [],
      );
      const decided = new Set(merged.map((one) => one.decision).filter((one) => one !== 'undecided'));
      const standing = standings?.find(({ id }) => id === after);
      findings.set(after, {
        finding_id: after,
        decision: standing?.decision ?? (decided.size === 1 ? [...decided][0]! : 'undecided'),
        ...(standing?.caveat && { caveat: standing.caveat }),
        // The parts of a finding that was split may be joined again.
        decisions: [...new Set(merged.flatMap((one) => one.decisions))],
        notes: [...new Set(merged.flatMap((one) => one.notes))],
      });
    }
  }

  function restate({ type, body }: Entry): void {
    if (type === FINDING_RESTATED) Object.assign(own.find(({ id }) => id === body.id) ?? {}, madeFinding.parse(body));
    if (type === CUT_RESTATED) {
      Object.assign(cuts.get(label.parse(body.id)) ?? {}, { record_refs: z.array(z.string()).parse(body.record_refs) });
    }
    for (const record of type === RECORDS_RESTATED ? z.array(markedRecord).parse(body.records) : []) {
      Object.assign(marked.get(record.record_ref) ?? {}, record);
    }
  }

  for (const entry of log) {
    if (entry.kind === 'examiner' && entry.type === REVIEW_CARRIED) carry(carriedSchema.parse(entry.body));
    if (entry.kind === 'examiner') restate(entry);
    if (!isReviewEntry(entry)) continue;
    const { body } = entry;
    const by = signedBy(entry);
    switch (entry.type as ReviewCommand['action']) {
      case 'decide_finding': {
        const finding = findingOf(entry);
        finding.decision = decision.parse(body.decision);
        delete finding.caveat;
        finding.decisions.push({ decision: finding.decision, note: note.optional().parse(body.note) ?? null, ...by });
        break;
      }
      case 'annotate_finding':
        findingOf(entry).notes.push({ note: note.parse(body.note), ...by });
        break;
      case 'note_record':
        for (const record of recordsOf(entry)) record.notes.push({ note: note.parse(body.note), ...by });
        break;
      case 'tag_records':
        for (const record of recordsOf(entry)) record.tags = sortedUnique([...record.tags, label.parse(body.tag)]);
        break;
      case 'untag_records':
        for (const record of recordsOf(entry)) record.tags = record.tags.filter((tag) => tag !== body.tag);
        break;
      case 'save_view':
        views.set(label.parse(body.name), { name: label.parse(body.name), view: view.parse(body.view), ...by });
        break;
      case 'delete_view':
        views.delete(label.parse(body.name));
        break;
      case 'describe_batch': {
        const batch = z.int().parse(body.batch);
        const given = Object.entries(acquisitionSchema.parse(body.details));
        const details = Object.fromEntries(given.map(([name, value]) => [name, value || undefined]));
        acquisitions.set(batch, { batch, ...acquisitions.get(batch), ...details, ...by });
        break;
      }
      case 'cut_step':
        cuts.set(label.parse(body.id), { ...cutStep.parse(body), ...by });
        break;
      case 'restore_step':
        cuts.delete(label.parse(body.cut_id));
        break;
      case 'conclude':
        conclusion = {
          text: note.parse(body.text),
          run: runEnds.filter(({ seq }) => seq < entry.seq).at(-1)?.run ?? 0,
          is_outdated: runEnds.some(({ seq }) => seq > entry.seq),
          ...by,
        };
        break;
      case 'withdraw_conclusion':
        conclusion = null;
        break;
      case 'make_finding':
        own.push({ ...madeFinding.parse(body), ...by });
    }
  }
  return {
    format: REVIEW_FORMAT,
    conclusion,
    acquisitions: sortedBy(acquisitions.values(), ({ batch }) => batch),
    findings: [...findings.values()],
    own_findings: own,
    ...(cuts.size > 0 && { cuts: [...cuts.values()] }),
    records: [...marked.values()].filter(({ tags, notes }) => tags.length + notes.length > 0),
    views: [...views.values()],
  };
}

export function decisionOn(review: Review, findingId: string): FindingReview['decision'] {
  return review.findings.find(({ finding_id }) => finding_id === findingId)?.decision ?? 'undecided';
}

/** By finding id. */
export type Decisions = ReadonlyMap<string, FindingReview['decision']>;

export function decisionsOf({ findings }: Pick<Review, 'findings'>): Decisions {
  return new Map(findings.map(({ finding_id, decision }) => [finding_id, decision]));
}
