import { logEachAndPublish, refuseCutLog } from '../publish';
import { readReport } from '../../report/report';
import { buildReview, type Review, type ReviewCommand, reviewCommandSchema } from '../../report/review';
import { InputError } from '../../system/errors';
import { validated } from '../../system/validate';
import { type CaseTarget, withCase } from '../case-access';
import { reviewedCase, sourcesOf } from '../../report/view/reviewed';
import { cutOfStep } from './cut';
import { findingNamed } from './finding-named';
import { fetchRecords, madeFinding, marked, missingFrom, type Records } from './records';
import type { Controls } from '../run/controls';

export interface ReviewRequest extends CaseTarget {
  command: ReviewCommand;
}

export interface Reviewed {
  audit_id: string;
  /** The finding that was made or reviewed. */
  finding_id: string | null;
  review: Review;
}

/** Logs one act of an examiner, and rewrites `review.json`, `custody.json` and `report.html`. Never `report.json`. */
export async function review(request: ReviewRequest, controls: Controls = {}): Promise<Reviewed> {
  const command = validated(reviewCommandSchema, request.command, 'The review');
  return withCase(request, controls, async (folder, store) => {
    refuseCutLog(folder);
    const examiner = request.examiner ?? folder.meta.examiner;
    const report = readReport(folder, folder.log.entries);
    const { own_findings, views, conclusion, cuts = [] } = buildReview(folder.log.entries);
    const known = [...report.findings, ...own_findings];

    async function fetch(refs: string[]): Promise<Records> {
      const records = await fetchRecords(folder, await store(), examiner, refs);
      const unknown = missingFrom(records, refs);
      if (unknown !== undefined) throw new InputError(`The case has no record ${unknown}.`);
      return records;
    }

    async function bodyOf(): Promise<Record<string, unknown>> {
      switch (command.action) {
        case 'decide_finding':
        case 'annotate_finding':
          findingNamed(known, command.finding_id);
          return command;
        case 'note_record':
          return { note: command.note, records: marked(await fetch([command.record_ref])) };
        case 'tag_records':
        case 'untag_records':
          return { tag: command.tag, records: marked(await fetch(command.record_refs)) };
        case 'save_view':
        case 'conclude':
          return command;
        case 'describe_batch':
          if (command.batch <= folder.meta.evidence.length) return command;
          throw new InputError(`The case has no batch ${command.batch} of evidence.`);
        case 'withdraw_conclusion':
          if (conclusion) return command;
          throw new InputError('The case has no conclusion to withdraw.');
        case 'delete_view':
          if (views.some(({ name }) => name === command.name)) return command;
          throw new InputError(`The case has no saved view named ${command.name}.`);
        case 'cut_step':
          return cutOfStep(reviewedCase(sourcesOf(folder, folder.log.entries, { report })), command);
        case 'restore_step':
          if (cuts.some(({ id }) => id === command.cut_id)) return command;
          throw new InputError(`The case has no cut ${command.cut_id}.`);
        case 'make_finding':
          return madeFinding(folder, command, await fetch(command.record_refs));
      }
    }

    const body = { ...(await bodyOf()), action: undefined, also: undefined };
    const others = new Set(command.action === 'decide_finding' ? command.also : []);
    if ('finding_id' in command) others.delete(command.finding_id);
    const bodies = [body, ...[...others].map((id) => ({ ...body, finding_id: findingNamed(known, id).id }))];
    const entry = logEachAndPublish(folder, command.action, bodies, examiner)[0]!;
    const findingId = (entry.body[command.action === 'make_finding' ? 'id' : 'finding_id'] ?? null) as string | null;
    return { audit_id: entry.id, finding_id: findingId, review: buildReview(folder.log.entries) };
  });
}
