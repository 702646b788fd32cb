import { mkdir } from 'node:fs/promises';
import { extname } from 'node:path';
import { z } from 'zod';
import { timesketchNote, timesketchQuery } from './timeline-formats';
import { buildReview } from '../../report/review';
import { reviewedCase, sourcesOf } from '../../report/view/reviewed';
import { TABLE_FORMATS, tableChunks, type TableFormat } from './table-formats';
import { navigatorLayer, techniquesSeen } from '../../report/techniques';
import type { Sql } from '../../store/sql';
import { createStore, type Store } from '../../store/store';
import { indentedJson } from '../../system/digest';
import { InputError } from '../../system/errors';
import { validated } from '../../system/validate';
import { withMarks } from '../../tools/case/labels';
import { matchSigmaRules } from '../../tools/case/match-sigma-rules';
import { searchTimeline } from '../../tools/case/search-timeline';
import { checkFilter, matching, timelineFilter } from '../../tools/case/timeline-filter';
import { withCase } from '../case-access';
import { type Exported, type ExportRequest, placeExport, refusePlace, writeExport } from './file';
import { fillWithPartitions } from './partitions';
import { storyQuery, type StoryTable } from './story-tables';
import type { Controls } from '../run/controls';

export const EXPORTS = [
  'timeline',
  'timesketch',
  'partitions',
  'detections',
  'steps',
  'hosts',
  'rebuild',
  'iocs',
  'navigator',
] as const;

export interface TableRequest extends ExportRequest {
  what: (typeof EXPORTS)[number];
  /** For the timeline: the filter of `search_timeline`. */
  filter?: unknown;
  /** For the timeline: a search, in place of the filter's `query`. */
  query?: string;
  /** For the timeline: fields to add as columns. */
  columns?: string[];
}

export interface ExportedTable extends Exported {
  rows: number;
  /** What was left out. */
  note?: string;
}

export function isTimeline(what: TableRequest['what']): boolean {
  return what === 'timeline' || what === 'timesketch' || what === 'partitions';
}

/** These come from the reviewed story, so they need neither the case's store nor its evidence. */
export function isOfStory(what: TableRequest['what']): what is StoryTable | 'navigator' {
  return what === 'steps' || what === 'hosts' || what === 'rebuild' || what === 'iocs' || what === 'navigator';
}

export function formatsOf(what: TableRequest['what']): readonly TableFormat[] {
  return what === 'navigator' ? ['.json'] : what === 'timesketch' ? ['.jsonl'] : TABLE_FORMATS;
}

function formatOf({ what, out }: TableRequest): TableFormat {
  if (what === 'partitions') return '.parquet';
  const allowed = formatsOf(what);
  const format = allowed.find((ending) => ending === extname(out).toLowerCase());
  if (!format) throw new InputError(`The name ${out} must end in ${allowed.join(' or ')}, which chooses the format.`);
  return format;
}

/** Writes a table, or a Navigator layer, in the format that the file's name ends in. Rows are streamed. */
export async function exportTable(request: TableRequest, controls: Controls = {}): Promise<ExportedTable> {
  const { what, columns } = request;
  const format = formatOf(request);
  if (request.filter !== undefined && !isTimeline(what)) throw new InputError('Only the timeline takes a filter.');
  const filter = validated(z.strictObject(timelineFilter), request.filter ?? {}, 'The filter');
  if (request.query !== undefined && filter.query !== undefined)
    throw new InputError('Give the search once: the filter has a query too.');
  if (request.query !== undefined) filter.query = request.query;

  return withCase(request, controls, async (folder, caseStore) => {
    refusePlace(folder, request);
    async function write(store: Store, query: Sql): Promise<ExportedTable> {
      let rows = 0;
      const count = (more: number): void => {
        rows += more;
        controls.onProgress?.({ phase: 'exporting', done: rows, total: 0 });
      };
      const content = (): AsyncIterable<string | Buffer> => tableChunks(format, store, query, count);
      return { ...(await writeExport(folder, request, { what, filter, columns }, content, controls.signal)), rows };
    }

    if (isOfStory(what)) {
      const sources = sourcesOf(folder, folder.log.entries.slice(0, request.sealedEntries));
      const reviewed = reviewedCase(sources);
      if (what === 'navigator') {
        const seen = techniquesSeen(reviewed, sources);
        const text = indentedJson(navigatorLayer(folder.meta.name, reviewed, seen));
        return { ...(await writeExport(folder, request, { what }, () => [text])), rows: seen.length };
      }
      const query = storyQuery(what, reviewed);
      const blank = await createStore({ scratch: folder.scratch });
      return write(blank, query).finally(() => blank.close());
    }
    const store = withMarks(
      await caseStore(),
      () => buildReview(folder.log.entries.slice(0, request.sealedEntries)).records,
    );
    await checkFilter(filter, store);
    const condition = await matching(filter, store);
    if (what === 'partitions') {
      const fill = (place: string): ReturnType<typeof fillWithPartitions> =>
        fillWithPartitions(place, { folder, store, condition }, controls.signal);
      return placeExport(folder, request, { what, filter }, mkdir, fill);
    }
    if (what === 'timesketch') {
      return {
        ...(await write(store, timesketchQuery(store, condition))),
        note: await timesketchNote(store, condition),
      };
    }
    const tool = what === 'timeline' ? searchTimeline : matchSigmaRules;
    return write(store, (await tool.answer({ ...filter, columns }, store)) as Sql);
  });
}
