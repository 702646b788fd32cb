import { z } from 'zod';
import type { ArtifactKindName } from '../artifacts/catalogue';
import { derivationSchema } from '../custody/derived';
import type { Sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import type { Adapter } from './adapters/adapter';

export type ToolArea =
  | 'case'
  | 'acts'
  | 'event logs'
  | 'files'
  | 'execution'
  | 'configuration'
  | 'browser, web'
  | 'Linux'
  | 'macOS'
  | 'cloud'
  | 'hunts'
  | 'correlation'
  | 'SIFT adapters';

/**
 * A query that ends in a total ORDER BY, which the registry pages; or every row, already in a total order; or, where
 * rows cost much more to describe than to count, a function that gives one page.
 */
export type Answer<Row> =
  Sql | readonly Row[] | ((start: number, limit: number) => Promise<{ rows: Row[]; total: number }>);

/** The rows of an answer from the one numbered `start`, counting from 0. */
export interface Page<Row> {
  rows: readonly Row[];
  start: number;
  total: number;
}

/** `start` is where the call's cursor points, if it has one. */
type Pager<Args, Row> = (args: Args, store: StoreReader, limit: number, start?: number) => Promise<Page<Row>>;

type NameCheck<Args> = (args: Args, store: StoreReader) => Promise<void>;

interface Declaration<Input extends z.ZodRawShape, Row extends z.ZodRawShape> {
  name: string;
  area: ToolArea;
  /** The question it answers, for an analyst or a model choosing among tools. */
  description: string;
  input: Input;
  /** Columns that are not named here are dropped, so a query may carry sort keys. SQL's NULL needs `.nullable()`. */
  row: Row;
  /** The artifacts that bear on the question. Each result names those that are absent or partly read. */
  draws: readonly ArtifactKindName[];
  /** Refuses arguments that name what the case does not have, which would otherwise pass for finding nothing. */
  checkNames?: NameCheck<z.output<z.ZodObject<Input>>>;
  answer(
    args: z.output<z.ZodObject<Input>>,
    store: StoreReader,
  ): Answer<z.input<z.ZodObject<Row>>> | Promise<Answer<z.input<z.ZodObject<Row>>>>;
  /** For an answer too long to page with OFFSET: a quicker way to the same rows. */
  page?: Pager<z.output<z.ZodObject<Input>>, z.input<z.ZodObject<Row>>>;
}

export interface Tool<Row = Record<string, unknown>> {
  name: string;
  area: ToolArea;
  description: string;
  /** With `limit` and `cursor`. Unknown arguments are refused. */
  input: z.ZodObject;
  row: z.ZodType<Row>;
  draws: readonly ArtifactKindName[];
  checkNames?: NameCheck<Record<string, unknown>>;
  answer(args: Record<string, unknown>, store: StoreReader): Answer<unknown> | Promise<Answer<unknown>>;
  page?: Pager<Record<string, unknown>, unknown>;
  /** For a tool that an outside program answers. Only an examiner or a client of theirs can call it. */
  adapter?: Adapter;
}

export type RowOf<T extends Tool<unknown>> = z.output<T['row']>;

export const DEFAULT_LIMIT = 100;
export const MAX_LIMIT = 10_000;

export const paging = {
  limit: z.int().min(1).max(MAX_LIMIT).optional().describe(`The most rows to return; ${DEFAULT_LIMIT} unless given`),
  cursor: z.string().max(100).optional().describe('The next_cursor of the previous page'),
};

export function defineTool<Input extends z.ZodRawShape, Row extends z.ZodRawShape>(
  declaration: Declaration<Input, Row>,
): Tool<z.output<z.ZodObject<Row>>> {
  return {
    ...declaration,
    input: z.strictObject({ ...declaration.input, ...paging }),
    row: z.object(declaration.row),
    answer: (args, store) => declaration.answer(args as z.output<z.ZodObject<Input>>, store),
    checkNames: declaration.checkNames as Tool['checkNames'],
    page: declaration.page as Tool['page'],
  };
}

const resultFields = {
  audit_id: z.string(),
  total: z.int(),
  next_cursor: z.string().nullable(),
  absent: z
    .array(z.object({ artifact: z.string(), label: z.string(), hosts: z.array(z.string()) }))
    .describe(
      'Artifacts that bear on the question, and the hosts that have none. Finding nothing there proves nothing',
    ),
  partly_read: z.array(z.string()).describe('Files that bear on the question and were read with warnings'),
};

const derived = derivationSchema
  .extend({ ran: z.boolean().describe('False if the output that an earlier call stored was used') })
  .describe('What the program made. It joins the timeline in the next run');
export type Derived = z.output<typeof derived>;

export type ToolResult<Row = Record<string, unknown>> = z.output<z.ZodObject<typeof resultFields>> & {
  rows: Row[];
  derived?: Derived;
};

export function resultSchema<Row>(row: z.ZodType<Row>, isAdapter = false): z.ZodType<ToolResult<Row>> {
  const result = z.object({ ...resultFields, rows: z.array(row) });
  return isAdapter ? result.extend({ derived }) : result;
}
