import { type Entry, type Head, headOf } from '../../custody/chain';
import { CASE_FILES, type CaseMeta } from '../../custody/layout';
import { type CaseReader, readMeta } from '../../custody/case-reader';
import { mismatchWarning } from '../../report/acquisition';
import { BUNDLE_FILES, type Seal } from '../../custody/bundle';
import { checkCase } from './check-case';
import { type Signer } from '../../custody/countersignatures';
import { EXPORT_STARTED } from '../../report/custody';
import { type Fault, fault, faultText } from '../../custody/faults';
import { readReport } from '../../report/report';
import { finishedRuns } from '../../report/run-record';
import { InputError } from '../../system/errors';
import { counted } from '../../system/words';
import { readerAt } from '../case-access';
import { keyFingerprint } from '../export/keys';
import type { Controls } from '../run/controls';
import { bundleFaults, isBundle } from './bundle';
import { type EvidenceCheck, verifyEvidence } from './evidence';

export interface VerifyRequest {
  /** A case folder or a bundle. */
  case: string | CaseReader;
  /** The files of public keys that the reviewer trusts. Each must have signed or countersigned. */
  key?: string | readonly string[];
  evidence?: readonly string[];
  /** The hash of an entry, recorded somewhere safe, that the log must still hold. */
  head?: string;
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

function signersOf({ signer, countersigners }: Seal, log: readonly Entry[]): Signer[] {
  if (signer === null) return countersigners;
  const last = log.at(-1);
  const by = last?.type === EXPORT_STARTED && last.body.signer === signer ? last : undefined;
  const stated = { name: by?.caller ?? null, time: by?.time ?? null, note: null, notes: [] };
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
  const reader = await readerAt(request.case);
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
  const isSoundItself = check.faults.length === 0;
  const evidence = meta ? await verifyEvidence(reader, meta, check, request.evidence ?? [], controls) : [];

  const { faults, notes } = check;
  if (faults.length === 0 && finishedRuns(check.entries).length > 0) {
    const warning = mismatchWarning(readReport(reader, check.entries));
    if (warning) notes.push(warning.headline);
  }
  const subject = isBundle(reader) ? 'bundle' : 'case';
  const intact = isBundle(reader) ? sealedSummary(signers) : 'intact, not signed';
  const broken = isSoundItself ? 'unaltered, but its evidence is NOT intact' : 'NOT intact';
  return {
    ok: faults.length === 0,
    subject,
    summary: faults.length === 0 ? intact : `${broken}: ${counted(faults.length, 'fault')}`,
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
