import { createPublicKey } from 'node:crypto';
import { CASE_FILES, CASE_FOLDERS } from '../../custody/layout';
import { BUNDLE_FILES, isSafeName, zipBundle } from '../../custody/bundle';
import { checkLog, ENDS_IN_CALLS } from '../verify/check-case';
import { publishedFiles } from '../publish';
import { finishedRuns } from '../../report/run-record';
import { fingerprintOf } from '../../custody/signing';
import { sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import { withCase } from '../case-access';
import { type Exported, type ExportRequest, refusePlace, writeExport } from './file';
import { openPrivateKey } from './keys';
import type { Controls } from '../run/controls';
import { requireSound } from '../verify/verify';

export interface BundleRequest extends ExportRequest {
  /** The file of the private key. */
  key: string;
  passphrase: string;
  /** Files to sign with the case's own, by plain name, such as `report.pdf`. */
  extras?: Record<string, Uint8Array>;
}

export interface ExportedBundle extends Exported {
  fingerprint: string;
  /** What the check before signing could not cover, such as evidence that is away. */
  notes: string[];
}

const RESERVED = [CASE_FILES, CASE_FOLDERS, BUNDLE_FILES, ['countersignatures']].flatMap((names) =>
  Object.values<string>(names),
);

function refuseExtras(names: string[]): void {
  const taken = new Set(RESERVED.map((name) => name.toLowerCase()));
  for (const name of names) {
    if (!isSafeName(name) || name.includes('/') || taken.has(name.toLowerCase())) {
      throw new InputError(`A bundle cannot hold an added file named ${name}. Use a plain name of its own.`);
    }
    taken.add(name.toLowerCase());
  }
}

/** Signs a case that verifies, and writes it as a zip. */
export function exportBundle(request: BundleRequest, controls: Controls = {}): Promise<ExportedBundle> {
  return withCase(request, controls, async (folder) => {
    refusePlace(folder, request);
    const extras = Object.entries(request.extras ?? {});
    refuseExtras(extras.map(([name]) => name));
    const key = openPrivateKey(request.key, request.passphrase);
    if (finishedRuns(folder.log.entries).length === 0) {
      throw new InputError(`The last run of ${folder.location} did not finish. Repeat the command that started it.`);
    }
    const checked = await requireSound({ case: folder, evidence: request.evidence }, 'it was not signed', controls);
    // The export records a new head, and the signature covers it.
    const notes = checked.notes.filter((note) => note !== ENDS_IN_CALLS);

    const fingerprint = fingerprintOf(createPublicKey(key));
    const digests = Object.fromEntries(extras.map(([name, bytes]) => [name, sha256(bytes)]));
    // Nothing is awaited between the export's entry and these reads, so no other call can come between them.
    async function* content(): AsyncIterable<Uint8Array> {
      const published = publishedFiles(folder, folder.log.entries).keys();
      const paths = [...checkLog(folder).accounted, ...published];
      yield await zipBundle(new Map([...paths.map((path) => [path, folder.read(path)!] as const), ...extras]), key);
    }
    const announcement = { what: 'bundle', signer: fingerprint, extras: digests };
    return { ...(await writeExport(folder, request, announcement, content, controls.signal)), fingerprint, notes };
  });
}
