import { type Entry, type Head, headOf } from '../audit/chain';
import { CASE_FILES, type CaseMeta, type ManifestLine } from '../case/layout';
import { type CaseReader, readManifest, readMeta } from '../case/reader';
import { checkEvidence } from '../evidence/manifest';
import { type Mount, mountEvidence } from '../evidence/mount';
import { mismatchWarning } from '../report/acquisition';
import { BUNDLE_FILES, checkSeal, type Seal } from '../report/bundle';
import { type CaseCheck, checkCase } from '../report/check';
import { isCountersignature, type Signer } from '../report/countersignatures';
import { EXPORT_STARTED, exportStartSchema } from '../report/custody';
import { type Fault, fault, faultText } from '../report/faults';
import { readReport } from '../report/report';
import { finishedRuns, readRun } from '../report/run-record';
import { sha256 } from '../system/digest';
import { InputError } from '../system/errors';
import { listEvidence } from '../tools/case/list-evidence';
import { isBundle, readerAt } from './case-access';
import { keyFingerprint } from './keys';
import type { Controls } from './run';

export interface VerifyRequest {
  /** A case folder or a bundle. */
  case: string | CaseReader;
  /** The files of public keys that the reviewer trusts. Each must have signed or countersigned. */
  key?: string | readonly string[];
  evidence?: readonly string[];
  /** The hash of an entry, recorded somewhere safe, that the log must still hold. */
  head?: string;
}

export interface EvidenceCheck {
  batch: number;
  location: string;
  checked: boolean;
  files: number;
}

export interface Verification {
  ok: boolean;
  subject: 'case' | 'bundle';
  /** The result in one line, such as "intact, signer not checked". */
  summary: string;
  faults: Fault[];
  notes: string[];
  head: Head;
  /** The key that signed a bundle. It is `trusted` only if it is a key that the reviewer gave. */
  signer: { fingerprint: string; trusted: boolean } | null;
  /** That key, then each countersigner's in turn. */
  signers: (Signer & { trusted: boolean })[];
  evidence: EvidenceCheck[];
}

/** A bundle's log must end in the entry that announced this bundle, by this key, with these added files. */
function announcementFaults(reader: CaseReader, names: readonly string[], check: CaseCheck, signer: string): Fault[] {
  const last = check.entries.at(-1);
  const announced = last?.type === EXPORT_STARTED ? exportStartSchema.safeParse(last.body).data : undefined;
  if (!announced?.signer) return [fault(CASE_FILES.audit, 'does not end with the export of this bundle')];
  const extras = new Map(Object.entries(announced.extras ?? {}));
  const known = new Set([...check.accounted, ...extras.keys(), ...Object.values(BUNDLE_FILES)]);
  const isAsLogged = (name: string): boolean => sha256(reader.read(name) ?? '') === extras.get(name);
  return [
    ...(announced.signer === signer
      ? []
      : [fault(BUNDLE_FILES.signer, `is not the key that the log names for this export, ${announced.signer}`)]),
    ...[...extras.keys()].filter((name) => !isAsLogged(name)).map((name) => fault(name, 'is not as the log names it')),
    ...names
      .filter((name) => !known.has(name) && !isCountersignature(name))
      .map((name) => fault(name, 'was added: the log does not name it')),
  ];
}

/** What is wrong with a bundle as a bundle, given the check of the case in it. */
export function bundleFaults(reader: CaseReader, check?: CaseCheck): Seal {
  if (!isBundle(reader)) return { faults: [], signer: null, countersigners: [] };
  const { faults, signer, countersigners } = checkSeal(reader, reader.names);
  const isSealed = signer !== null && faults.length + reader.faults.length === 0 && check?.faults.length === 0;
  const unannounced = isSealed ? announcementFaults(reader, reader.names, check, signer) : [];
  return { faults: [...reader.faults, ...faults, ...unannounced], signer, countersigners };
}

function signersOf({ signer, countersigners }: Seal, log: readonly Entry[]): Signer[] {
  if (signer === null) return countersigners;
  const last = log.at(-1);
  const by = last?.type === EXPORT_STARTED && last.body.signer === signer ? last : undefined;
  const stated = { name: by?.caller ?? null, time: by?.time ?? null, note: null };
  return [{ role: 'examiner', fingerprint: signer, ...stated }, ...countersigners];
}

function sealedSummary(signers: Verification['signers']): string {
  const [first, ...others] = signers;
  const signed = first?.trusted ? 'intact, signed by the trusted key' : 'intact, signer not checked';
  if (others.length === 0) return signed;
  const trusted = others.filter((other) => other.trusted).length;
  const parts = [
    trusted > 0 && `${trusted} trusted`,
    trusted < others.length && `${others.length - trusted} unchecked`,
  ];
  return `${signed}; countersigned by ${parts.filter(Boolean).join(' and ')} ${others.length === 1 ? 'key' : 'keys'}`;
}

/** The last run's manifest, and the files that it met but could not hash. Undefined if the case cannot say. */
function recordedEvidence(
  reader: CaseReader,
  log: Entry[],
): { lines: ManifestLine[]; unread: Set<string> } | undefined {
  try {
    const run = readRun(reader, log);
    const lines = run.start.inputs.manifest ? readManifest(reader, run.start.inputs.manifest) : [];
    const onDisk = lines.filter(({ container }) => container === undefined);
    const unread = run.rows(listEvidence).filter(({ sha256: digest }) => digest === null);
    return { lines: onDisk, unread: new Set(unread.map(({ batch, path }) => `${batch}/${path}`)) };
  } catch {
    return undefined;
  }
}

async function mountIfThere(location: string, isGiven: boolean): Promise<Mount | undefined> {
  try {
    return await mountEvidence(location);
  } catch (error) {
    if (isGiven || !(error instanceof InputError)) throw error;
    return undefined;
  }
}

async function verifyEvidence(
  reader: CaseReader,
  meta: CaseMeta,
  check: CaseCheck,
  given: readonly string[],
  { signal, onProgress }: Controls,
): Promise<EvidenceCheck[]> {
  const recorded = recordedEvidence(reader, check.entries);
  // An altered case.json could point anywhere on this machine.
  const isPlaceSound = !check.faults.some(({ path }) => path === CASE_FILES.meta);
  const results: EvidenceCheck[] = [];
  for (const [at, { batch, location: was }] of meta.evidence.entries()) {
    const location = given[at] ?? was;
    const lines = new Map(recorded?.lines.filter((line) => line.batch === batch).map((line) => [line.path, line]));
    const isGiven = at < given.length;
    const mount = recorded && (isGiven || isPlaceSound) ? await mountIfThere(location, isGiven) : undefined;
    results.push({ batch, location, checked: mount !== undefined, files: lines.size });
    if (!mount) {
      const why = recorded && isPlaceSound ? 'is not there. Say where it is with --evidence' : 'has no sound manifest';
      check.notes.push(`The evidence was NOT checked: ${location} ${why}.`);
      continue;
    }
    const present = new Map(mount.files.map((file) => [file.path, file]));
    const report = (path: string, problem: string): number => check.faults.push(fault(path, `evidence ${problem}`));
    for (const [done, line] of [...lines.values()].entries()) {
      signal?.throwIfAborted();
      onProgress?.({ phase: 'hashing', done, total: lines.size, path: line.path });
      const files = present.has(line.path) ? [present.get(line.path)!] : [];
      for (const { path, problem } of await checkEvidence({ ...mount, files }, [line])) report(path, problem);
    }
    for (const path of present.keys()) {
      if (!lines.has(path) && !recorded!.unread.has(`${batch}/${path}`)) report(path, 'not in the manifest');
    }
  }
  return results;
}

/** A damaged `case.json` is a fault like any other. Only what is no case at all, or a newer one, is refused. */
export function metaIfSound(reader: CaseReader, faults: readonly Fault[]): CaseMeta | undefined {
  const isAtFault = faults.some(({ path }) => path === CASE_FILES.meta);
  try {
    return readMeta(reader);
  } catch (error) {
    if (isAtFault && reader.read(CASE_FILES.audit)) return undefined;
    throw error;
  }
}

/** Checks all that can be checked, and lists every fault. It changes nothing, and takes no lock. */
export async function verify(request: VerifyRequest, controls: Controls = {}): Promise<Verification> {
  const reader = typeof request.case === 'string' ? await readerAt(request.case) : request.case;
  const trusted = [request.key ?? []].flat().map(keyFingerprint);
  if (request.head !== undefined && !/^[0-9a-f]{64}$/i.test(request.head)) {
    throw new InputError("The head must be an entry's whole hash: 64 hexadecimal digits.");
  }
  const check = checkCase(reader);
  const seal = bundleFaults(reader, check);
  const { signer } = seal;
  const signers = signersOf(seal, check.entries).map((one) => ({ ...one, trusted: trusted.includes(one.fingerprint) }));
  check.faults = [...seal.faults, ...check.faults];
  const meta = metaIfSound(reader, check.faults);

  if (request.head !== undefined && !check.entries.some(({ hash }) => hash === request.head!.toLowerCase())) {
    check.faults.push(fault(CASE_FILES.audit, `does not hold the head ${request.head}: it was cut or rewritten`));
  }
  if (trusted.length > 0 && !isBundle(reader)) {
    throw new InputError(`${reader.location} is a case folder, which is not signed. Give --key with a bundle.`);
  }
  for (const key of signer === null ? [] : trusted) {
    if (signers.some(({ fingerprint }) => fingerprint === key)) continue;
    const problem = `is the key ${signer}, not the trusted key ${key}, which did not countersign either`;
    check.faults.push(fault(BUNDLE_FILES.signer, problem));
  }
  const evidence = meta ? await verifyEvidence(reader, meta, check, request.evidence ?? [], controls) : [];

  const { faults, notes } = check;
  if (faults.length === 0 && finishedRuns(check.entries).length > 0) {
    const warning = mismatchWarning(readReport(reader, check.entries));
    if (warning) notes.push(warning.headline);
  }
  const intact = isBundle(reader) ? sealedSummary(signers) : 'intact, not signed';
  return {
    ok: faults.length === 0,
    subject: isBundle(reader) ? 'bundle' : 'case',
    summary: faults.length === 0 ? intact : `NOT intact: ${faults.length} ${faults.length === 1 ? 'fault' : 'faults'}`,
    faults,
    notes,
    head: headOf(check.entries),
    signer: signer === null ? null : { fingerprint: signer, trusted: trusted.includes(signer) },
    signers,
    evidence,
  };
}

/** Verifies, and refuses what does not. `consequence` is what was therefore not done. */
export async function requireSound(
  request: VerifyRequest,
  consequence: string,
  controls: Controls,
): Promise<Verification> {
  const result = await verify(request, controls);
  const [first] = result.faults;
  if (!first) return result;
  throw new InputError(
    `The ${result.subject} does not verify (${faultText(first)}), so ${consequence}. Run "probative verify".`,
  );
}
