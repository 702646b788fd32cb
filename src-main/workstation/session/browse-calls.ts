import { z } from 'zod';
import { headOf } from '../../custody/chain';
import { outputPath } from '../../custody/layout';
import { readOutput } from '../../custody/case-reader';
import { buildReview } from '../../report/review';
import { lazyReader } from '../../store/store';
import { canonicalJson, sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import { getRecord } from '../../tools/case/get-record';
import { withMarks } from '../../tools/case/labels';
import { createRegistry } from '../../tools/registry';
import type { ToolResult } from '../../tools/tool';
import { programsFor } from '../adapters/derive';
import type { FullRecord } from '../contract';
import { describeTools } from '../tools';
import { requireEvidence, requireStore } from './open-case';
import type { Handlers, Session } from './session';

const LINE_BYTES = 16;
const LINES_BEFORE = 3;

export function browse(session: Session, tool: string, args: unknown): Promise<ToolResult> {
  const open = session.current();
  // Asked for on the first query, so that a call refused for want of it is logged too.
  const store = lazyReader(() => requireStore(open));
  const marked = withMarks(
    store,
    () => buildReview(open.folder.log.entries.slice(0, open.reviewedEntries ?? undefined)).records,
  );
  const registry = createRegistry(
    marked,
    open.folder,
    programsFor(open.folder, open.evidence, { signal: open.closing }),
  );
  return registry.call({ kind: 'browsing', name: session.examiner() }, tool, args);
}

async function recordOf(session: Session, ref: string): Promise<FullRecord> {
  const cited = session.current().cited.get(ref);
  if (cited) return cited;
  const { rows, audit_id } = await browse(session, getRecord.name, { record_ref: ref });
  if (!rows[0]) throw new InputError(`The case has no record ${ref}.`);
  return { ...getRecord.row.parse(rows[0]), audit_id };
}

export const browseCalls = {
  listTools: () => describeTools(),
  callTool: ({ tool, args }, session) => browse(session, tool, args),
  getRecord: ({ record_ref }, session) => recordOf(session, record_ref),
  async readBytes({ record_ref, offset: asked, length }, session) {
    const open = session.current();
    const source = open.bytes.locate(await recordOf(session, record_ref));
    requireEvidence(open);
    const offset = asked ?? Math.max(0, Math.floor(source.offset / LINE_BYTES) - LINES_BEFORE) * LINE_BYTES;
    const { bytes, hashedAt } = await open.bytes.read({ ...source, offset, length });
    const body = { record_ref, path: source.path, offset, length: bytes.length, sha256: sha256(bytes) };
    const { id } = open.folder.log.append({ kind: 'browsing', type: 'bytes_read', caller: session.examiner(), body });
    return { source, offset, hex: bytes.toString('hex'), hashed_at: hashedAt.toISOString(), audit_id: id };
  },
  listAudit({ kind, text, offset, limit }, session) {
    const { entries } = session.current().folder.log;
    const wanted = text?.toLowerCase();
    const matching = entries
      .filter((entry) => !kind || entry.kind === kind)
      .filter(
        ({ id, type, caller, body }) =>
          !wanted || canonicalJson([id, type, caller, body]).toLowerCase().includes(wanted),
      );
    return { entries: matching.slice(offset, offset + limit), total: matching.length, head: headOf(entries) };
  },
  getAuditEntry({ audit_id }, session) {
    const { folder } = session.current();
    // An investigation's ids come from content, so the same one may stand in several runs.
    const entry = folder.log.entries.filter(({ id }) => id === audit_id).at(-1);
    if (!entry) throw new InputError(`The audit log has no entry ${audit_id}.`);
    const digest = z.hash('sha256').safeParse(entry.body.output).data;
    const isStored = digest !== undefined && folder.read(outputPath(digest)) !== undefined;
    return { entry, output: isStored ? readOutput(folder, digest) : null };
  },
} satisfies Partial<Handlers>;
