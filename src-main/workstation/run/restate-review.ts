import type { CaseFolder } from '../../custody/case-folder';
import { examinersRecords } from '../../report/cited';
import { logAndPublish } from '../publish';
import {
  buildReview,
  CUT_RESTATED,
  FINDING_RESTATED,
  type MarkedRecord,
  MAX_RECORDS,
  RECORDS_RESTATED,
} from '../../report/review';
import type { Store } from '../../store/store';
import { fetchRecords, madeFinding, marked, missingFrom } from '../review/records';
import { openCachedStore } from './case-store';

const placeOf = ({ record_ref, host, datetime }: MarkedRecord): string => JSON.stringify([record_ref, host, datetime]);

async function restate(folder: CaseFolder, store: Store, examiner: string): Promise<string[]> {
  const review = buildReview(folder.log.entries);
  const notices: string[] = [];
  for (const finding of review.own_findings) {
    const { id, title, summary, severity, techniques, record_refs } = finding;
    const stated = new Set(examinersRecords(folder, { ...review, own_findings: [finding] }).map(placeOf));
    const now = await fetchRecords(folder, store, examiner, record_refs);
    const missing = missingFrom(now, record_refs);
    if (missing !== undefined) {
      notices.push(
        `"${title}" [${id}] cites ${missing}, which this run does not hold. It keeps its earlier host and time.`,
      );
    } else if (now.rows.some((row) => !stated.has(placeOf(row)))) {
      const restated = madeFinding(folder, { title, summary, severity, techniques, record_refs }, now);
      logAndPublish(folder, FINDING_RESTATED, { ...restated, id }, examiner);
      notices.push(`"${title}" [${id}] now has its records' new host or time. Check any that its summary gives.`);
    }
  }
  for (let at = 0; at < review.records.length; at += MAX_RECORDS) {
    const some = review.records.slice(at, at + MAX_RECORDS);
    const stated = new Set(some.map(placeOf));
    const now = await fetchRecords(
      folder,
      store,
      examiner,
      some.map(({ record_ref }) => record_ref),
    );
    const records = marked(now).filter((record) => !stated.has(placeOf(record)));
    if (records.length > 0) logAndPublish(folder, RECORDS_RESTATED, { records }, examiner);
  }
  for (const { id, record_refs } of review.cuts ?? []) {
    // A later collection of the same log turns a step's records into copies, and the step then cites their originals.
    const { rows } = await fetchRecords(folder, store, examiner, record_refs);
    const originals = rows.flatMap(({ witnesses }) =>
      (witnesses ?? []).filter(({ relation }) => relation === 'original'),
    );
    const all = [...new Set([...record_refs, ...originals.map(({ record_ref }) => record_ref)])];
    if (all.length > record_refs.length) logAndPublish(folder, CUT_RESTATED, { id, record_refs: all }, examiner);
  }
  return notices;
}

/** Brings the examiners' own findings, marks and cuts up to date with what the case's last run says of their records. */
export async function restateReview(folder: CaseFolder, examiner: string): Promise<string[]> {
  const { own_findings, records, cuts = [] } = buildReview(folder.log.entries);
  const store = own_findings.length + records.length + cuts.length > 0 ? await openCachedStore(folder) : undefined;
  return store ? restate(folder, store, examiner).finally(() => store.close()) : [];
}
