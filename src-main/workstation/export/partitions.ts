import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { CaseFolder } from '../../custody/case-folder';
import { writePartitions } from './timeline-formats';
import { readRun } from '../../report/run-record';
import type { Sql } from '../../store/sql';
import type { Store } from '../../store/store';
import { sha256 } from '../../system/digest';
import { syncFolders, writeSynced } from '../../system/sync';
import { sortedUnique } from '../../system/order';
import type { Written } from './file';

const STEM_DIGITS = 16;

async function pathsUnder(folder: string, depth: number): Promise<string[]> {
  const names = sortedUnique(await readdir(folder));
  if (depth === 1) return names;
  const below = await Promise.all(names.map((name) => pathsUnder(join(folder, name), depth - 1)));
  return names.flatMap((name, at) => below[at]!.map((path) => `${name}/${path}`));
}

async function copyHashed(from: string, to: string): Promise<Written> {
  await mkdir(dirname(to), { recursive: true });
  const hash = createHash('sha256');
  const reading = createReadStream(from).on('data', (chunk) => hash.update(chunk));
  await pipeline(reading, createWriteStream(to, { flush: true }));
  return { bytes: reading.bytesRead, sha256: hash.digest('hex') };
}

/**
 * Fills a folder with the timeline's partitions and a list of their digests, whose own digest stands for the whole.
 * Files are named for the evidence, so that the folders of several cases can be copied into one.
 */
export async function fillWithPartitions(
  target: string,
  { folder, store, condition }: { folder: CaseFolder; store: Store; condition: Sql },
  signal?: AbortSignal,
): Promise<Written & { rows: number }> {
  const stem = readRun(folder, folder.log.entries).start.inputs.manifest!.sha256.slice(0, STEM_DIGITS);
  const staged = await mkdtemp(join(store.scratch, 'partitions-'));
  try {
    const rows = await writePartitions(store, { folder: staged, stem, caseName: folder.meta.name }, condition);
    const names = await pathsUnder(staged, 3);
    let [bytes, list] = [0, ''];
    for (const name of names) {
      signal?.throwIfAborted();
      const copied = await copyHashed(join(staged, name), join(target, name));
      bytes += copied.bytes;
      list += `${copied.sha256}  ${name}\n`;
    }
    // Spark, Trino and Arrow pass over a name that starts with an underscore.
    writeSynced(join(target, `_${stem}.sha256`), list);
    syncFolders(target);
    return { bytes: bytes + list.length, sha256: sha256(list), rows };
  } finally {
    await rm(staged, { recursive: true, force: true });
  }
}
