import type { NewEntry } from '../custody/audit-log';
import type { CaseFolder } from '../custody/case-folder';
import { giveWay } from '../system/concurrency';
import type { Registry } from '../tools/registry';
import { MAX_LIMIT, type Tool, type ToolResult } from '../tools/tool';
import { type Result, RESULT_SCHEMAS, type ResultType } from './results';
import { checkProof, refsIn } from './serializer';

const CALLER = { kind: 'investigation', name: 'agent' } as const;

/** Results are logged this many at a time, each batch with one wait for the disk. */
const RESULTS_AT_ONCE = 64;

/** How many calls are answered ahead, while the one before is logged and read. */
export const CALLS_AHEAD = 2;

/** Who the log says made a call. */
type Asker = 'agent' | 'model' | 'benign' | 'malicious' | 'skeptic';

/** A row, and the call that returned it. */
export type Cited<Row> = Row & { audit_id: string };

/** The agent's whole reach: logged calls, and logged results. */
export interface Run {
  call(tool: string, args: object, caller?: Asker): Promise<ToolResult>;
  /** Every row, however many pages that takes. */
  all<Row = Record<string, unknown>>(tool: Tool<Row> | string, args?: object, caller?: Asker): Promise<Cited<Row>[]>;
  /** The same for several calls, which are logged in their order. */
  each<Row>(tool: Tool<Row>, calls: readonly object[], caller?: Asker): Promise<Cited<Row>[][]>;
  /** Says that a call is likely to follow. It changes no result. */
  expect(tool: string, args: object): void;
  /** Throws what `record` would throw if this claim had no proof. */
  check(claim: { id: string; audit_ids: readonly string[]; record_refs: readonly string[] }): void;
  /** Logs a result and returns its audit id. A finding or contradiction without proof is refused. */
  record<T extends ResultType>(type: T, result: Result<T>): string;
  /** The same for any number, in their order. */
  recordAll<T extends ResultType>(type: T, results: readonly Result<T>[]): Promise<void>;
  /** Writes a file of the case that restates logged results, such as `progress.jsonl`. */
  write(path: string, content: string): void;
}

/** The arguments of the first call that `all` makes. */
export const firstOfAll = (args: object): object => ({ ...args, limit: MAX_LIMIT });

/** `registry` is absent when the subject is an incident text, which has no store. */
export function createRun(
  folder: Pick<CaseFolder, 'log' | 'putOutput' | 'putOutputs' | 'write'>,
  registry?: Registry,
): Run {
  const returned = new Map<string, ReadonlySet<string>>();

  async function call(tool: string, args: object, name: string = CALLER.name): Promise<ToolResult> {
    if (!registry) throw new Error(`This run has no evidence for ${tool} to read.`);
    await giveWay();
    const result = await registry.call({ ...CALLER, name }, tool, args);
    returned.set(result.audit_id, new Set(refsIn(result.rows)));
    return result;
  }

  async function all<Row>(tool: Tool<Row> | string, args = {}, caller?: Asker): Promise<Cited<Row>[]> {
    const rows: Cited<Row>[] = [];
    let cursor: string | undefined;
    do {
      const page = await call(typeof tool === 'string' ? tool : tool.name, { ...firstOfAll(args), cursor }, caller);
      for (const row of page.rows) rows.push({ ...(row as Row), audit_id: page.audit_id });
      cursor = page.next_cursor ?? undefined;
    } while (cursor !== undefined);
    return rows;
  }

  function checked(type: ResultType, result: unknown): object {
    const sound = RESULT_SCHEMAS[type].parse(result);
    if ('audit_ids' in sound) checkProof(sound, returned);
    return sound;
  }
  const entryOf = (type: ResultType, output: string): NewEntry => ({
    kind: CALLER.kind,
    caller: CALLER.name,
    type,
    body: { output },
  });

  return {
    call,
    check: (claim) => checkProof(claim, returned),
    write: (path, content) => folder.write(path, content),
    all,
    expect: (tool, args) => registry?.expect(tool, args),
    async each(tool, calls, caller) {
      const answers = [];
      for (const [at, args] of calls.entries()) {
        for (const next of calls.slice(at, at + 1 + CALLS_AHEAD)) registry?.expect(tool.name, firstOfAll(next));
        answers.push(await all(tool, args, caller));
      }
      return answers;
    },
    record: (type, result) => folder.log.append(entryOf(type, folder.putOutput(checked(type, result)))).id,
    async recordAll(type, results) {
      for (let at = 0; at < results.length; at += RESULTS_AT_ONCE) {
        const batch = results.slice(at, at + RESULTS_AT_ONCE).map((result) => checked(type, result));
        folder.log.appendAll((await folder.putOutputs(batch)).map((output) => entryOf(type, output)));
      }
    },
  };
}
