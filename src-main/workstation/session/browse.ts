import { z } from 'zod';
import { headOf } from '../../audit/chain';
import { outputPath } from '../../case/layout';
import { readOutput } from '../../case/reader';
import { canonicalJson } from '../../system/digest';
import { InputError } from '../../system/errors';
import { getRecord } from '../../tools/case/get-record';
import { createRegistry } from '../../tools/registry';
import type { ToolResult } from '../../tools/tool';
import type { CallArguments, CallOutput, FullRecord } from '../contract';
import { Obstacle } from './failure';
import type { OpenCase } from './open-case';

const NO_STORE = 'This needs the store of all records, which is rebuilt from the evidence.';

export function browse(open: OpenCase, caller: string, tool: string, args: unknown): Promise<ToolResult> {
  const store = open.store ?? { rows: () => Promise.reject(new Obstacle('no-store', NO_STORE)) };
  const tap = { log: open.log, putOutput: (value: unknown) => open.folder.putOutput(value) };
  return createRegistry(store, tap).call({ kind: 'browsing', name: caller }, tool, args);
}

const storedRecords = new WeakMap<OpenCase, Map<string, FullRecord>>();

export async function recordOf(open: OpenCase, caller: string, ref: string): Promise<FullRecord> {
  if (!storedRecords.has(open)) {
    storedRecords.set(open, new Map(open.run.rows(getRecord).map((record) => [record.record_ref, record])));
  }
  const stored = storedRecords.get(open)!.get(ref);
  if (stored) return stored;
  const { rows, audit_id } = await browse(open, caller, getRecord.name, { record_ref: ref });
  if (!rows[0]) throw new InputError(`There is no record ${ref} in this case.`);
  return { ...getRecord.row.parse(rows[0]), audit_id };
}

export function auditPage(open: OpenCase, query: CallArguments<'listAudit'>): CallOutput<'listAudit'> {
  const { entries } = query.log === 'case' ? open.folder.log : open.log;
  const wanted = query.text?.toLowerCase();
  const matching = entries
    .filter(({ kind }) => !query.kind || kind === query.kind)
    .filter(
      ({ id, type, caller, body }) => !wanted || canonicalJson([id, type, caller, body]).toLowerCase().includes(wanted),
    );
  return {
    entries: matching.slice(query.offset, query.offset + query.limit),
    total: matching.length,
    head: headOf(entries),
  };
}

export function auditEntry({ folder, log }: OpenCase, auditId: string): CallOutput<'getAuditEntry'> {
  // An investigation's ids come from content, so the same one may stand in several runs.
  const entry = [...log.entries, ...folder.log.entries].filter(({ id }) => id === auditId).at(-1);
  if (!entry) throw new InputError(`There is no entry ${auditId} in the audit log.`);
  const digest = z.hash('sha256').safeParse(entry.body.output).data;
  const isStored = digest !== undefined && folder.read(outputPath(digest)) !== undefined;
  return { entry, output: isStored ? readOutput(folder, digest) : null };
}
