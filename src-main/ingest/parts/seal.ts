/** A part's digests: writing them, and holding a part against them. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sha256 } from '../../system/digest';
import { causeOf, codeOf } from '../../system/errors';
import { releaseName } from '../../system/build';
import {
  type Description,
  DESCRIPTION_FILE,
  descriptionSchema,
  DIGESTS_FILE,
  type Making,
  SEALED_FILES,
} from './format';
import type { Share } from './shares';

export interface SoundPart {
  location: string;
  description: Description;
  /** Of its list of digests, and so of the whole part. */
  sha256: string;
}

/** Why a part cannot be used, in words that follow its name. */
export class PartRefused extends Error {}

const OTHER_FILES = { rules: 'other rules', mapping: 'another mapping' } as const;
const OPTIONS = ['timezone', 'year', 'codepage'] as const;

async function digestOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** The lines that `sha256sum` would print for a part's files. */
export async function digestLines(location: string): Promise<string[]> {
  const lines: string[] = [];
  for (const name of SEALED_FILES) lines.push(`${await digestOfFile(join(location, name))}  ${name}\n`);
  return lines;
}

async function describedPart(location: string, listed: string): Promise<SoundPart> {
  const description = descriptionSchema.parse(JSON.parse(await readFile(join(location, DESCRIPTION_FILE), 'utf8')));
  return { location, description, sha256: sha256(listed) };
}

/** A part that this process has just sealed. Its files are not hashed again: whoever uses it next does that. */
export async function freshPart(location: string): Promise<SoundPart> {
  return describedPart(location, await readFile(join(location, DIGESTS_FILE), 'utf8'));
}

async function intactPart(location: string): Promise<SoundPart> {
  const listed = await readFile(join(location, DIGESTS_FILE), 'utf8');
  const lines = await digestLines(location);
  if (lines.join('') !== listed) {
    const differing = SEALED_FILES.find((_, at) => !listed.includes(lines[at]!)) ?? DIGESTS_FILE;
    throw new PartRefused(`was altered: ${differing} is not what was sealed`);
  }
  return describedPart(location, listed);
}

/** The part at `location`, if it is intact and was made for this share in this way. Its evidence is not looked at. */
export async function soundPart(location: string, share: Share, making: Making): Promise<SoundPart> {
  if (!existsSync(location)) throw new PartRefused('is missing');
  const part = await intactPart(location).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof PartRefused) throw error;
    if (codeOf(error) === undefined) throw new PartRefused(`has a ${DESCRIPTION_FILE} that this release cannot read`);
    throw new PartRefused(`was altered: ${error.path?.slice(location.length + 1) ?? 'a file'}: ${causeOf(error)}`);
  });
  const { name, made_with } = part.description;
  if (name !== share.name) throw new PartRefused(`is foreign: it was made from "${name}"`);
  if (made_with.build !== making.build || made_with.product !== making.product) {
    throw new PartRefused(`is foreign: it was made by Probative ${releaseName(made_with)}`);
  }
  for (const [key, words] of Object.entries(OTHER_FILES) as [keyof Making, string][]) {
    if (made_with[key] !== making[key]) throw new PartRefused(`is foreign: it was made with ${words}`);
  }
  const option = OPTIONS.find((key) => made_with[key] !== making[key]);
  if (option) {
    const given = (value: Making[typeof option]): string =>
      value === null ? `no --${option}` : `--${option} ${value}`;
    throw new PartRefused(
      `is foreign: it was made with ${given(made_with[option])}, and here there is ${given(making[option])}`,
    );
  }
  return part;
}
