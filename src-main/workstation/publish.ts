import { type Entry, HEAD_MISSING, headFault, isRunEnd } from '../custody/chain';
import { type CaseFolder, openCaseFolder } from '../custody/case-folder';
import { CASE_FILES } from '../custody/layout';
import type { CaseReader } from '../custody/case-reader';
import { indentedJson } from '../system/digest';
import { InputError } from '../system/errors';
import { thisBuild } from '../system/build';
import { buildCustody, recordedHead } from '../report/custody';
import { renderPage } from '../report/page/page';
import { type CaseView, viewOf } from '../report/page/view';
import { buildReview } from '../report/review';
import { finishedRuns } from '../report/run-record';

/** The files that restate these entries, in the order they are written. The recorded head moves last. */
export function publishedFiles(reader: CaseReader, log: readonly Entry[], view?: CaseView): Map<string, () => string> {
  const files = new Map<string, () => string>();
  if (finishedRuns(log).length > 0) {
    files.set(CASE_FILES.review, () => indentedJson(buildReview(log)));
    files.set(CASE_FILES.page, () => renderPage(view ?? viewOf(reader, log)));
  }
  return files.set(CASE_FILES.custody, () => indentedJson(buildCustody(log)));
}

/** Writing on would replace the recorded head, and with it the only sign that the log was cut. */
export function refuseCutLog(folder: CaseFolder): void {
  const head = recordedHead(folder);
  const fault = head && headFault(folder.log.entries, head);
  if (fault) throw new InputError(`In the case ${folder.location}, ${fault}. Run "probative verify".`);
}

/** Rewrites `review.json`, `report.html` and `custody.json` from the log. A caller that holds the log's view passes it. */
export function publish(folder: CaseFolder, view?: CaseView): void {
  refuseCutLog(folder);
  for (const [path, text] of publishedFiles(folder, folder.log.entries, view)) folder.write(path, text());
}

/** Whether the published files are rewritten after an entry. */
export const isPublished = (entry: Entry): boolean => entry.kind === 'examiner' || isRunEnd(entry);

/** Opens a case for writing, and publishes what a crash left logged but not published. A lost head is logged first. */
export function resumeCase(path: string): CaseFolder {
  const folder = openCaseFolder(path);
  try {
    const head = recordedHead(folder);
    const { entries } = folder.log;
    if (head && !headFault(entries, head) && entries.slice(head.seq).some(isPublished)) publish(folder);
    if (!head && finishedRuns(entries).length > 0) logAndPublish(folder, HEAD_MISSING, {}, 'probative');
    return folder;
  } catch (error) {
    folder.close();
    throw error;
  }
}

/** Logs an examiner's act and publishes it. The entry names the build, since the page differs between builds. */
export function logAndPublish(folder: CaseFolder, type: string, body: object, examiner = folder.meta.examiner): Entry {
  return logEachAndPublish(folder, type, [body], examiner)[0]!;
}

/** Logs several acts of one type, and publishes once. */
export function logEachAndPublish(
  folder: CaseFolder,
  type: string,
  bodies: readonly object[],
  examiner: string,
): Entry[] {
  refuseCutLog(folder);
  const build = thisBuild();
  const entries = bodies.map((body) =>
    folder.log.append({ kind: 'examiner', type, caller: examiner, body: { ...body, ...build } }),
  );
  publish(folder);
  return entries;
}
