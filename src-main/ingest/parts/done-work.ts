/**
 * Lets an ingest take from parts what it would otherwise unpack and parse. It plans as it always does, and takes a file's
 * rows only if a part read that file just as it would. So a joined store equals one that was filled from the evidence.
 */
import { join } from 'node:path';
import type { Container } from '../../evidence/containers/container';
import type { HashCheck } from '../../evidence/stated-hashes/stated';
import { joined, type Sql, sql, textTableOf } from '../../store/sql';
import type { Store } from '../../store/store';
import { SOURCE_DIGITS } from '../../system/digest';
import { InputError } from '../../system/errors';
import { groupBy } from '../../system/order';
import { assumedCodePageIn } from '../code-pages';
import type { Contents } from '../containers';
import { type FileJob, readingOf } from '../file-jobs';
import { inGroupsOf } from '../pool';
import type { Survey } from '../survey';
import { type Description, type PartTable, tableFile } from './format';
import type { SoundPart } from './seal';

/** DuckDB keeps each file of a statement open. */
const PARTS_AT_ONCE = 100;
/** A file that a part unpacked is not at hand. Its hash is known, and it has no place to be read from. */
const AWAY = { location: '', identity: '' };
const NO_TAGS = { changed: 0n, key: new Uint8Array(), tags: new Uint8Array() };

export interface DoneWork {
  /** Undefined if no part opened it with the same pieces, or if it stayed shut: a password or a program may be here. */
  contentsOf(container: Container): Contents | undefined;
  hashChecks: ReadonlyMap<string, HashCheck>;
  /** Loads the rows of each job that a part has done. Gives the other jobs, and the rules that met their log source. */
  load(store: Store, jobs: readonly FileJob[]): Promise<{ left: FileJob[]; applied: string[] }>;
}

interface Taken {
  part: SoundPart;
  /** A file's id depends on how many equal files come before it, so it may differ between the part and the case. */
  own: string;
  job: FileJob;
}

function contentsFrom({ openings, files, skipped }: Description['containers'][number]): Contents {
  const surveys = files.map(({ path, container, found }): Survey => {
    const file = { path, container, ...AWAY };
    if ('failure' in found) return { file, failure: found.failure };
    return { ...found.identity, file, seal: { size: found.size, sha256: found.sha256, ...NO_TAGS } };
  });
  return { openings, surveys, skipped };
}

async function loadTaken(store: Store, parts: readonly SoundPart[], taken: readonly Taken[]): Promise<string[]> {
  const read = (table: PartTable): Sql => {
    const files = joined(parts.map(({ location }) => sql`${join(location, tableFile(table))}`));
    return sql`read_parquet([${files}], hive_partitioning = false)`;
  };
  const places = new Map(parts.map((part, at) => [part, String(at)]));
  const names = taken.map(({ part, own, job }) => ({ place: places.get(part)!, own, source: job.source }));
  const sourceNames = sql`(SELECT place::UBIGINT AS file_index, own, source AS in_case FROM ${textTableOf(names, 'place', 'own', 'source')})`;
  const renamed = (table: PartTable, own: Sql): Sql =>
    sql`(SELECT *, file_index, ${own} AS own FROM ${read(table)}) JOIN ${sourceNames} USING (file_index, own)`;
  const [ownOfRef, newRef] = [sql`left(ref, ${SOURCE_DIGITS})`, sql`in_case || substr(ref, ${SOURCE_DIGITS + 1})`];

  await store.run(sql`
    INSERT INTO parsed BY NAME
    SELECT * EXCLUDE (file_index, own, in_case, host, source_path, datetime, is_copy) REPLACE (${newRef} AS ref, in_case AS source)
    FROM ${renamed('records', sql`source`)}`);
  await store.run(sql`
    INSERT INTO observed BY NAME
    SELECT * EXCLUDE (file_index, own, in_case) REPLACE (${newRef} AS ref) FROM ${renamed('observations', ownOfRef)}`);
  await store.run(sql`
    INSERT INTO hits BY NAME SELECT rule_id, ${newRef} AS ref, correlation_values FROM ${renamed('hits', ownOfRef)}`);
  await store.run(sql`
    INSERT INTO warnings SELECT in_case, source_offset, message FROM ${renamed('warnings', sql`source`)}`);
  const notes = taken.flatMap(({ part, job }) => {
    const note = assumedCodePageIn(job.evidence.file.path);
    return part.description.code_page_notes.includes(note.message) ? note : [];
  });
  await store.insert('assumptions', notes);
  const rules = await store.rows<{ rule_id: string }>(sql`SELECT DISTINCT rule_id FROM ${read('rules')}`);
  return rules.map(({ rule_id }) => rule_id);
}

/** The parts must lie in the store's scratch folder. */
export function doneWorkIn(parts: readonly SoundPart[]): DoneWork {
  const piecesKey = (paths: readonly string[]): string => JSON.stringify(paths);
  const containers = new Map(
    parts
      .flatMap(({ description }) => description.containers)
      .filter(({ openings, files }) => files.length > 0 && !openings.some(({ locked }) => locked))
      .map((container) => [piecesKey([container.openings[0]!.path, ...container.openings[0]!.segments]), container]),
  );
  const readings = new Map(
    parts.flatMap((part) => Object.entries(part.description.readings).map(([key, own]) => [key, { part, own }])),
  );

  return {
    hashChecks: new Map(parts.flatMap(({ description }) => description.hash_checks)),
    contentsOf(container) {
      const found = containers.get(piecesKey(container.parts.map(({ file }) => file.path)));
      return found && contentsFrom(found);
    },
    async load(store, jobs) {
      const [taken, left]: [Taken[], FileJob[]] = [[], []];
      for (const job of jobs) {
        const done = readings.get(readingOf(job));
        if (done) taken.push({ ...done, job });
        else left.push(job);
      }
      const away = left.find(({ evidence }) => evidence.file.location === AWAY.location);
      if (away) {
        throw new InputError(
          `${away.evidence.file.path} must be read otherwise than its part read it, because of evidence in another ` +
            'part. Put the two in one archive, or use "probative investigate".',
        );
      }
      const applied = new Set<string>();
      for (const some of inGroupsOf(PARTS_AT_ONCE, [...groupBy(taken, ({ part }) => part)])) {
        const [own, rows] = [some.map(([part]) => part), some.flatMap(([, files]) => files)];
        for (const id of await loadTaken(store, own, rows)) applied.add(id);
      }
      return { left, applied: [...applied] };
    },
  };
}
