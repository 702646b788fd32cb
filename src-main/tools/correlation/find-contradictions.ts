import { z } from 'zod';
import { contradictionRow, type RaisedContradiction } from '../../correlate/contradiction';
import { CHECKS } from '../../correlate/contradictions/catalogue';
import { foldRepeats } from '../../correlate/contradictions/repeats';
import { sql } from '../../store/sql';
import { contentId } from '../../system/digest';
import { sortedBy } from '../../system/order';
import { onHost, scope } from '../common';
import { defineTool } from '../tool';

export const raisedContradictionSchema = z.object(contradictionRow);
export const CONTRADICTION_KINDS = CHECKS.map((check) => check.kind);

export const findContradictions = defineTool({
  name: 'find_contradictions',
  area: 'correlation',
  description:
    "Where do the artifacts disagree? Each contradiction has both sides' records, the innocent explanations, and " +
    'the pivot that would tell them apart.',
  input: { host: scope.host, kinds: z.array(z.enum(CONTRADICTION_KINDS)).optional() },
  row: contradictionRow,
  draws: ['security_log', 'system_log', 'process_events', 'mft', 'usn', 'prefetch', 'system_hive', 'scheduled_tasks'],
  async answer({ host, kinds = CONTRADICTION_KINDS }, store) {
    const hosts = await store.rows<{ host: string }>(sql`SELECT host FROM hosts WHERE ${onHost(host)}`);
    const found: RaisedContradiction[] = [];
    for (const check of CHECKS.filter(({ kind }) => kinds.includes(kind))) {
      const { kind, title, innocent_explanations, would_settle } = check;
      for (const clash of foldRepeats(await check.find(store))) {
        if (!hosts.some((asked) => asked.host === clash.host)) continue;
        const record_refs = [...new Set(clash.sides.flatMap((side) => side.record_refs))];
        const id = contentId('C', [kind, record_refs]);
        found.push({
          ...clash,
          id,
          kind,
          title,
          status: 'UNRESOLVED',
          record_refs,
          innocent_explanations,
          would_settle,
        });
      }
    }
    return sortedBy(
      found,
      (row) => row.datetime ?? '',
      (row) => row.id,
    );
  },
});
