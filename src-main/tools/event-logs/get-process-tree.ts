import { z } from 'zod';
import { sql } from '../../store/sql';
import { maybeText, recordRef, scope, text } from '../common';
import { defineTool } from '../tool';
import { namesAccount, overlaps, stated } from './events';
import { loadProcesses, type Process, processColumns } from './processes';

const relation = z.enum(['selected', 'ancestor', 'descendant']);
type Relation = z.output<typeof relation>;

function isImage(image: string | null, wanted: string): boolean {
  const path = `\\${image ?? ''}`.toLowerCase();
  return path.endsWith(`\\${wanted.toLowerCase().replaceAll('/', '\\').replace(/^\\/, '')}`);
}

function relate(selected: readonly Process[], ancestors: boolean, descendants: boolean): Map<Process, Relation> {
  const related = new Map<Process, Relation>(selected.map((process) => [process, 'selected']));
  // A Map's iterator also visits what is added meanwhile.
  for (const process of descendants ? related.keys() : []) {
    for (const child of process.children) if (!related.has(child)) related.set(child, 'descendant');
  }
  for (const process of ancestors ? selected : []) {
    for (let above = process.parent; above && !related.has(above); above = above.parent) related.set(above, 'ancestor');
  }
  return related;
}

export const getProcessTree = defineTool({
  name: 'get_process_tree',
  area: 'event logs',
  description:
    'What started these processes, and what did they start? Selects processes from Sysmon 1 and Security 4688, one ' +
    'row each, and adds their ancestors and descendants. Each process comes after its parent.',
  input: {
    ...scope,
    record_ref: recordRef.optional().describe("A process's creation event, or any Sysmon event that it caused"),
    logon_id: text.optional().describe('Unique only on one host between two boots, so give host and from too'),
    image: text.optional().describe('A file name, or the end of a path'),
    user: text.optional(),
    pid: z.int().min(0).optional(),
    ancestors: z.boolean().optional().describe('true unless given'),
    descendants: z.boolean().optional().describe('true unless given'),
  },
  row: {
    ...processColumns,
    relation,
    depth: z.int().describe('How many logged ancestors it has'),
    parent_record_ref: maybeText.describe("Null if the parent's creation is not in the logs"),
  },
  draws: ['process_events'],
  async answer(args, store) {
    const [seed] = args.record_ref
      ? await store.rows<{ host: string; datetime: string | null; guid: string | null }>(sql`
          SELECT host, iso(ticks) AS datetime, upper(trim(${stated('ProcessGuid', 'SourceProcessGuid', 'SourceProcessGUID')}, '{}')) AS guid
          FROM records WHERE ref = ${args.record_ref}`)
      : [];
    if (args.record_ref && !seed) return [];
    const isSeed = (process: Process): boolean =>
      process.host === seed?.host &&
      (process.record_refs.includes(args.record_ref!) || (seed.guid !== null && process.process_guid === seed.guid));
    const moment = seed?.datetime ?? undefined;
    const processes = await loadProcesses(
      store,
      seed ? { host: args.host ?? seed.host, from: moment, to: moment } : args,
    );
    const selected = processes.filter(
      (process) =>
        (!seed || isSeed(process)) &&
        (!args.logon_id || process.logon_id === args.logon_id.toLowerCase().replace(/^0x0+(?=.)/, '0x')) &&
        (!args.image || isImage(process.image, args.image)) &&
        (!args.user || namesAccount(process.user, args.user)) &&
        (args.pid === undefined || process.pid === args.pid) &&
        overlaps(args, process.datetime),
    );
    const related = relate(selected, args.ancestors ?? true, args.descendants ?? true);

    const rows = [];
    const stack = processes
      .filter(({ parent }) => !parent)
      .map((process) => ({ process, depth: 0 }))
      .reverse();
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { parent, children, ...columns } = next.process;
      const how = related.get(next.process);
      if (how)
        rows.push({ ...columns, relation: how, depth: next.depth, parent_record_ref: parent?.record_ref ?? null });
      for (const child of [...children].reverse()) stack.push({ process: child, depth: next.depth + 1 });
    }
    return rows;
  },
});
