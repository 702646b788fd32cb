import { z } from 'zod';
import { CASE_CREATED, type Entry, type Head, headOf, RUN_FINISHED, RUN_STARTED, TORN_LINE } from '../custody/chain';
import { CASE_FILES } from '../custody/layout';
import type { CaseReader } from '../custody/case-reader';
import { type Signed, signedBy } from './review';

const CUSTODY_FORMAT = 1;

export const EVIDENCE_MOUNTED = 'evidence_mounted';
export const PARTS_JOINED = 'parts_joined';
export const EXPORT_STARTED = 'export_started';
export const EXPORT_FINISHED = 'export_finished';

export const exportStartSchema = z.object({
  what: z.string(),
  file: z.string(),
  /** For a bundle: the fingerprint of the signing key, and the digests of the files added to the case's own. */
  signer: z.string().optional(),
  extras: z.record(z.string(), z.string()).optional(),
});
const exportEndSchema = z.object({ started: z.string(), sha256: z.string() });
const mountSchema = z.object({ batch: z.int(), location: z.string(), state: z.string() });
const joinSchema = z.object({ parts: z.array(z.object({ name: z.string(), sha256: z.string() })) });

export interface Attempt {
  run: number;
  product: string;
  /** The digest of the program. Release 0.1.0 logged none. */
  build?: string;
  started: string;
  /** Null while it runs, and for good if it was interrupted. */
  finished: string | null;
  report_sha256: string | null;
}

export interface Custody {
  format: number;
  case: { name: string; examiner: string; created: string };
  /** Each time that a batch of evidence was opened for a run. */
  evidence: (z.infer<typeof mountSchema> & Signed)[];
  /** Each time that a run took records from parts. Absent if none did. */
  joins?: (z.infer<typeof joinSchema> & Signed)[];
  attempts: Attempt[];
  torn_lines: { found: string; before_entry: number; sha256: string }[];
  /** A bundle cannot hold its own digest, so in a bundle its own `sha256` is null, as is an interrupted export's. */
  exports: (z.infer<typeof exportStartSchema> & Signed & { sha256: string | null })[];
  entries: Record<Entry['kind'], number>;
  /** The last entry that this record covers. */
  head: Head;
}

function attemptsIn(log: readonly Entry[]): Attempt[] {
  const attempts: Attempt[] = [];
  for (const { kind, type, run, time, body } of log) {
    if (kind !== 'investigation') continue;
    if (type === RUN_STARTED) {
      attempts.push({
        run,
        product: String(body.product),
        build: z.string().optional().catch(undefined).parse(body.build),
        started: time,
        finished: null,
        report_sha256: null,
      });
    } else if (type === RUN_FINISHED) {
      Object.assign(attempts.at(-1) ?? {}, { finished: time, report_sha256: body.report });
    }
  }
  return attempts;
}

/** How the case was handled: all that varies between two runs on the same evidence. */
export function buildCustody(log: readonly Entry[]): Custody {
  const ofType = (wanted: string): Entry[] => log.filter(({ kind, type }) => kind === 'examiner' && type === wanted);
  const count = (wanted: Entry['kind']): number => log.filter(({ kind }) => kind === wanted).length;
  const [created] = ofType(CASE_CREATED);
  const ends = ofType(EXPORT_FINISHED).map(({ body }) => exportEndSchema.parse(body));
  const joins = ofType(PARTS_JOINED).map((entry) => ({ ...joinSchema.parse(entry.body), ...signedBy(entry) }));
  return {
    format: CUSTODY_FORMAT,
    case: {
      name: z.string().catch('').parse(created?.body.name),
      examiner: created?.caller ?? '',
      created: created?.time ?? '',
    },
    evidence: ofType(EVIDENCE_MOUNTED).map((entry) => ({ ...mountSchema.parse(entry.body), ...signedBy(entry) })),
    ...(joins.length > 0 && { joins }),
    attempts: attemptsIn(log),
    torn_lines: ofType(TORN_LINE).map(({ time, seq, body }) => ({
      found: time,
      before_entry: seq,
      sha256: String(body.sha256),
    })),
    exports: ofType(EXPORT_STARTED).map((entry) => ({
      ...exportStartSchema.parse(entry.body),
      ...signedBy(entry),
      sha256: ends.find(({ started }) => started === entry.id)?.sha256 ?? null,
    })),
    entries: { investigation: count('investigation'), browsing: count('browsing'), examiner: count('examiner') },
    head: headOf(log),
  };
}

export function lastFinished({ attempts }: Custody): Attempt | undefined {
  return attempts.filter(({ finished }) => finished !== null).at(-1);
}

/** The head that `custody.json` recorded, if that file is there and can be read. */
export function recordedHead(reader: CaseReader): Head | undefined {
  const schema = z.object({ head: z.object({ seq: z.int().positive(), hash: z.string() }) });
  try {
    return schema.parse(JSON.parse(String(reader.read(CASE_FILES.custody)))).head;
  } catch {
    return undefined;
  }
}
