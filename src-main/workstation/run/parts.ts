/** Lists and makes the parts of a large case. `join-parts.ts` makes the case of them. */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkEvidence } from '../../evidence/manifest';
import { mountEvidence } from '../../evidence/mount';
import { ingest } from '../../ingest/ingest';
import type { Making } from '../../ingest/parts/format';
import { freshPart, PartRefused, type SoundPart, soundPart } from '../../ingest/parts/seal';
import { type Share, sharesOf } from '../../ingest/parts/shares';
import { writePart } from '../../ingest/parts/write';
import { createStore } from '../../store/store';
import { thisBuild } from '../../system/build';
import { sha256 } from '../../system/digest';
import { InputError } from '../../system/errors';
import { makeFolder, syncFolder, syncPath } from '../../system/sync';
import { counted } from '../../system/words';
import { planRun, type PlanRequest } from '../inputs/plan';
import type { RunPlan } from '../inputs/run-plan';
import { refuseInsideEvidence } from '../refusals';
import { mountNewBatch } from './begin-case';
import type { Controls } from './controls';
import { readingOptions } from './fill-store';

export interface MakeRequest extends PlanRequest {
  evidence: string;
  parts: string;
  /** Without one, every part. */
  index?: number;
  requireReadOnly?: boolean;
}

export interface ListedPart {
  index: number;
  name: string;
  folder: string;
  files: number;
}

export interface MadePart extends ListedPart {
  /** `kept` if it was there, intact and made from the same evidence in the same way. */
  outcome: 'made' | 'kept';
  hosts: string[];
  sha256: string;
}

const listed = ({ name, folder, mount }: Share, index: number): ListedPart => ({
  index,
  name,
  folder,
  files: mount.files.length,
});

export async function listParts(evidence: string): Promise<ListedPart[]> {
  return sharesOf(await mountEvidence(evidence)).map(listed);
}

export function makingOf({ inputs, options }: RunPlan): Making {
  return {
    ...thisBuild(),
    rules: sha256(inputs.rules!.content),
    mapping: inputs.mapping ? sha256(inputs.mapping.content) : null,
    timezone: options.timezone,
    year: options.year ?? null,
    codepage: options.codepage ?? null,
  };
}

async function currentPart(location: string, share: Share, making: Making): Promise<SoundPart | undefined> {
  try {
    const part = await soundPart(location, share, making);
    return (await checkEvidence(share.mount, part.description.manifest)).length === 0 ? part : undefined;
  } catch (error) {
    if (error instanceof PartRefused) return undefined;
    throw error;
  }
}

/** A part appears whole, by renaming. Until then it has a name that begins with a dot, and no reader takes it. */
function putInPlace(made: string, parts: string, share: Share): void {
  const unfinished = `.${share.folder}.`;
  for (const name of readdirSync(parts).filter((any) => any.startsWith(unfinished))) {
    rmSync(join(parts, name), { recursive: true, force: true });
  }
  const waiting = mkdtempSync(join(parts, unfinished));
  const [fresh, location] = [join(waiting, 'new'), join(parts, share.folder)];
  try {
    cpSync(made, fresh, { recursive: true });
    for (const name of readdirSync(fresh)) syncPath(join(fresh, name));
    syncFolder(fresh);
    rmSync(location, { recursive: true, force: true });
    renameSync(fresh, location);
    syncFolder(parts);
  } finally {
    rmSync(waiting, { recursive: true, force: true });
  }
}

async function makePart(share: Share, plan: RunPlan, making: Making, parts: string, controls: Controls): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'probative-part-'));
  try {
    const made = join(scratch, 'part');
    mkdirSync(made);
    const store = await createStore({ file: join(scratch, 'store.duckdb'), scratch });
    try {
      const request = { ...controls, ...(await readingOptions(plan)), mounts: [share.mount], isShare: true };
      await writePart(store, await ingest(store, request), { name: share.name, making }, made);
    } finally {
      store.close();
    }
    putInPlace(made, parts, share);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Makes one part, or all, unless it is already there. It can be stopped and repeated at any moment. */
export async function makeParts(
  request: MakeRequest,
  controls: Controls & { onPart?: (part: MadePart) => void } = {},
): Promise<MadePart[]> {
  const { mount } = await mountNewBatch({ ...request, case: request.parts }, 'The folder for parts');
  refuseInsideEvidence(tmpdir(), 'The temporary folder (TMPDIR)', [mount.root]);
  const shares = [...sharesOf(mount).entries()];
  if (request.index !== undefined && request.index >= shares.length) {
    throw new InputError(
      `There is no part ${request.index}: the evidence has ${counted(shares.length, 'part')}, numbered from 0.`,
    );
  }
  const plan = await planRun(request);
  const making = makingOf(plan);
  makeFolder(request.parts);
  const done: MadePart[] = [];
  for (const [index, share] of request.index === undefined ? shares : [shares[request.index]!]) {
    controls.signal?.throwIfAborted();
    const location = join(request.parts, share.folder);
    const kept = await currentPart(location, share, making);
    if (!kept) await makePart(share, plan, making, request.parts, controls);
    const { description, sha256 } = kept ?? (await freshPart(location));
    done.push({ ...listed(share, index), outcome: kept ? 'kept' : 'made', hosts: description.hosts, sha256 });
    controls.onPart?.(done.at(-1)!);
  }
  return done;
}
