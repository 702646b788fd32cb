/** The files of a part. docs/parts.md describes them. */
import { z } from 'zod';
import { digestSchema, manifestLineSchema } from '../../custody/layout';
import type { HashCheck } from '../../evidence/stated-hashes/stated';
import type { Opening } from '../containers';
import type { Identity } from '../survey';

export const PART_FORMAT = 1;
export const DESCRIPTION_FILE = 'part.json';
export const DIGESTS_FILE = 'SHA256SUMS';

/** Each is a Parquet file of that name. */
export const PART_TABLES = ['records', 'acts', 'detections', 'observations', 'hits', 'warnings', 'rules'] as const;
export type PartTable = (typeof PART_TABLES)[number];

export const tableFile = (table: PartTable): string => `${table}.parquet`;
export const SEALED_FILES = [DESCRIPTION_FILE, ...PART_TABLES.map(tableFile)];

const anObject = <T>(): z.ZodType<T> => z.custom<T>((value) => typeof value === 'object' && value !== null);

/** All that decides how evidence is read. Parts can be joined only if they agree in it. */
const makingSchema = z.object({
  product: z.string(),
  build: digestSchema,
  rules: digestSchema,
  mapping: digestSchema.nullable(),
  timezone: z.string().nullable(),
  year: z.int().nullable(),
  codepage: z.string().nullable(),
});
export type Making = z.infer<typeof makingSchema>;

const containedSchema = z.object({
  path: z.string(),
  container: z.string(),
  found: z.union([
    z.object({ failure: z.string() }),
    z.object({ size: z.int(), sha256: digestSchema, identity: anObject<Identity>() }),
  ]),
});

export const descriptionSchema = z.object({
  format: z.literal(PART_FORMAT),
  name: z.string(),
  made_with: makingSchema,
  hosts: z.array(z.string()),
  manifest: z.array(manifestLineSchema),
  /** What came out of each archive or disk image. The first opening is its own. */
  containers: z.array(
    z.object({
      openings: z.array(anObject<Opening>()).min(1),
      files: z.array(containedSchema),
      skipped: z.array(z.object({ path: z.string(), reason: z.string(), target: z.string().optional() })),
    }),
  ),
  hash_checks: z.array(z.tuple([z.string(), anObject<HashCheck>()])),
  /** By the digest of a file and of how it was read, the `source` that its rows have in this part. */
  readings: z.record(digestSchema, z.string()),
  /** The sentences about text that was read in an assumed code page. */
  code_page_notes: z.array(z.string()),
});
export type Description = z.infer<typeof descriptionSchema>;
