/** Checks a folder of parts against the evidence and the options of a new case, and takes them into it. */
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { CaseFolder } from '../../custody/case-folder';
import type { ManifestLine } from '../../custody/layout';
import { manifestDifferences } from '../../evidence/manifest';
import type { Mount } from '../../evidence/mount';
import { type DoneWork, doneWorkIn } from '../../ingest/parts/done-work';
import { DESCRIPTION_FILE } from '../../ingest/parts/format';
import { PartRefused, type SoundPart, soundPart } from '../../ingest/parts/seal';
import { type Share, sharesOf } from '../../ingest/parts/shares';
import { PARTS_JOINED } from '../../report/custody';
import { InputError } from '../../system/errors';
import { groupBy } from '../../system/order';
import { figure, someOf } from '../../system/words';
import type { RunPlan } from '../inputs/run-plan';
import { makingOf } from './parts';

const MOST_NAMED = 20;

export class PartsRefused extends InputError {}

export interface Joining {
  doneWork: DoneWork;
  /** Given the hashes of the evidence: refuses parts that were made from other bytes, or else pins them in the log. */
  pin: (manifest: readonly ManifestLine[]) => void;
}

/** A part, and what is wrong with it. */
type Fault = [part: string, problem: string];

const named = (share: Share, index: number): string => `part ${index} (${share.name})`;

const MAKE_AGAIN = '"probative parts make", with the same evidence and options as here, makes only those that need it.';

function refuse(faults: readonly Fault[], advice = MAKE_AGAIN): void {
  if (faults.length === 0) return;
  const told = [...groupBy(faults, ([, problem]) => problem)].map(([problem, [[first], ...others]]) => {
    const rest = others.map(([part]) => part);
    return `${first} ${problem}${rest.length > 0 ? `, and the same holds for ${someOf(rest)}` : ''}`;
  });
  const more = told.length > MOST_NAMED ? `; and ${figure(told.length - MOST_NAMED)} more` : '';
  throw new PartsRefused(`The parts cannot be joined: ${told.slice(0, MOST_NAMED).join('; ')}${more}. ${advice}`);
}

function strangersIn(place: string, shares: readonly Share[]): Fault[] {
  const own = new Set(shares.map(({ folder }) => folder));
  return readdirSync(place)
    .filter((name) => !own.has(name) && existsSync(join(place, name, DESCRIPTION_FILE)))
    .sort()
    .map((name) => [name, 'is foreign: it is of no evidence that is here']);
}

export async function takeParts(place: string, mount: Mount, plan: RunPlan, folder: CaseFolder): Promise<Joining> {
  if (!statSync(place, { throwIfNoEntry: false })?.isDirectory()) {
    throw new PartsRefused(`${place} is not a folder of parts. Check the path, or run "probative parts make".`);
  }
  const [shares, making] = [sharesOf(mount), makingOf(plan)];
  const parts: SoundPart[] = [];
  const faults: Fault[] = [];
  for (const [index, share] of shares.entries()) {
    // The copy is what is checked and loaded, so a part that changes meanwhile cannot get in.
    const [original, copy] = [join(place, share.folder), join(folder.scratch, 'parts', share.folder)];
    if (existsSync(original)) cpSync(original, copy, { recursive: true, dereference: true });
    try {
      parts.push(await soundPart(copy, share, making));
    } catch (error) {
      if (!(error instanceof PartRefused)) throw error;
      faults.push([named(share, index), error.message]);
    }
  }
  const strangers = strangersIn(place, shares);
  const advice = [
    strangers.length > 0 && 'Give the same evidence folder as the jobs had, or move out each part that is not of it.',
    faults.length > 0 && MAKE_AGAIN,
  ];
  refuse([...faults, ...strangers], advice.filter(Boolean).join(' '));

  function pin(manifest: readonly ManifestLine[]): void {
    const found = new Map(manifest.map((line) => [line.path, line]));
    refuse(
      shares.flatMap((share, index): Fault[] => {
        const recorded = parts[index]!.description.manifest.filter(({ container }) => container === undefined);
        const now = share.mount.files.flatMap(({ path }) => found.get(path) ?? []);
        const [first] = manifestDifferences(recorded, now);
        return first ? [[named(share, index), `was made from other evidence: ${first.path} is ${first.problem}`]] : [];
      }),
    );
    const body = { parts: parts.map(({ description, sha256 }) => ({ name: description.name, sha256 })) };
    folder.log.append({ kind: 'examiner', type: PARTS_JOINED, caller: folder.meta.examiner, body });
  }
  return { doneWork: doneWorkIn(parts), pin };
}
