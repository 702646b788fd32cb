/** The reviewed story as tables. */
import type { ReviewedCase } from '../../report/view/types';
import { type Sql, sql } from '../../store/sql';

const [TEXT, TEXTS] = ['VARCHAR', 'VARCHAR[]'];
const SPAN = { first_seen: TEXT, last_seen: TEXT };

const TABLES = {
  steps: {
    columns: {
      incident: TEXT,
      verdict: TEXT,
      id: TEXT,
      datetime: TEXT,
      until: TEXT,
      host: TEXT,
      account: TEXT,
      summary: TEXT,
      why: TEXT,
      linked_to: TEXT,
      finding_ids: TEXTS,
      record_refs: TEXTS,
    },
    rowsOf: ({ incidents }: ReviewedCase): object[] =>
      incidents.flatMap(({ id, label, steps }) =>
        steps.map((step) => ({ ...step, incident: id, verdict: label, linked_to: step.link?.from })),
      ),
  },
  hosts: {
    columns: { name: TEXT, verdict: TEXT, ...SPAN, steps: 'INTEGER', incident_ids: TEXTS, statement: TEXT },
    rowsOf: ({ hosts }: ReviewedCase): object[] => hosts.map((host) => ({ ...host, verdict: host.label })),
  },
  rebuild: {
    columns: {
      order: 'INTEGER',
      name: TEXT,
      entered: TEXT,
      reached_from: TEXT,
      account: TEXT,
      last_seen: TEXT,
      role: TEXT,
      system: TEXT,
      addresses: TEXTS,
      steps: 'INTEGER',
      to_remove: TEXTS,
      incident_ids: TEXTS,
      step_id: TEXT,
    },
    rowsOf: ({ rebuild }: ReviewedCase): object[] => rebuild.map((host, at) => ({ ...host, order: at + 1 })),
  },
  iocs: {
    columns: { type: TEXT, value: TEXT, severity: TEXT, ...SPAN, hosts: TEXTS, finding_ids: TEXTS, caution: TEXT },
    rowsOf: ({ indicators }: ReviewedCase): object[] => indicators,
  },
};
export type StoryTable = keyof typeof TABLES;

export function storyQuery(what: StoryTable, reviewed: ReviewedCase): Sql {
  const { columns, rowsOf } = TABLES[what];
  const [rows, shape] = [JSON.stringify(rowsOf(reviewed)), JSON.stringify([columns])];
  return sql`SELECT item.* FROM (SELECT unnest(from_json(${rows}, ${shape})) AS item)`;
}
