import type { Entry } from '../custody/chain';
import type { AuditLog } from '../custody/audit-log';
import { Sql, sql } from '../store/sql';
import type { StoreReader } from '../store/store';
import { canonicalJson, sha256 } from '../system/digest';
import { InputError, messageOf } from '../system/errors';
import { validated } from '../system/validate';
import { absenceFor } from './absence';
import { TOOLS } from './catalogue';
import { type Reuse, reusedPage } from './reuse';
import { type Answer, DEFAULT_LIMIT, type Derived, type Page, type Tool, type ToolResult } from './tool';

/** The most of a refused call's name or arguments that the chain keeps. */
const MAX_REFUSED_CHARACTERS = 4096;
/** The most answers that wait for their call. */
const MOST_EXPECTED = 8;

class ToolNotFound extends InputError {
  override name = 'ToolNotFound';
  constructor(tool: string) {
    super(`ToolNotFound: there is no tool named ${JSON.stringify(tool)}. "probative tools" lists them.`);
  }
}

export interface Caller {
  kind: Exclude<Entry['kind'], 'examiner'>;
  name: string;
}

/** Where calls are recorded. */
export interface AuditTap {
  log: AuditLog;
  putOutput(value: unknown): string;
}

/** The outside programs, and the output that they have left in the case. */
export interface Programs {
  run(tool: Tool, args: Record<string, unknown>, store: StoreReader, isNextPage: boolean): Promise<Derived>;
  read(sha256: string): Buffer;
}

export interface Registry {
  /** The only way to the store for an agent, a person or a program. The call is in the chain before this returns. */
  call(caller: Caller, tool: string, args: unknown): Promise<ToolResult>;
  /** Starts on the answer to a playbook's call that is likely to follow. Nothing is logged or seen until it is made. */
  expect(tool: string, args: object): void;
  /** Resolves when no expected answer is being worked out, so that the store can be closed. */
  settled(): Promise<unknown>;
}

export type ToolOutput = Omit<ToolResult, 'audit_id'>;

export function toolNamed(name: string): Tool {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  if (!tool) throw new ToolNotFound(name);
  return tool;
}

async function pageOf(
  store: StoreReader,
  answer: Answer<unknown>,
  start: number,
  limit: number,
): Promise<Page<unknown>> {
  if (typeof answer === 'function') return { ...(await answer(start, limit)), start };
  if (!(answer instanceof Sql)) return { rows: answer.slice(start, start + limit), start, total: answer.length };
  const rows = await store.rows(sql`${answer} LIMIT ${limit} OFFSET ${start}`);
  if (rows.length < limit && (rows.length > 0 || start === 0)) return { rows, start, total: start + rows.length };
  const [count] = await store.rows<{ total: number }>(sql`SELECT count(*) AS total FROM (${answer})`);
  return { rows, start, total: count!.total };
}

async function runTool(
  store: StoreReader,
  tool: Tool,
  given: unknown,
  isTyped: boolean,
  programs?: Programs,
  reuse?: Reuse,
): Promise<ToolOutput> {
  const {
    limit = DEFAULT_LIMIT,
    cursor,
    ...args
  } = validated(tool.input, given, `The call to ${tool.name}`) as {
    limit?: number;
    cursor?: string;
    host?: string;
  };
  const question = sha256(canonicalJson([tool.name, args])).slice(0, 8);
  const [, position, asked] = /^(\d{1,15})-(\w+)$/.exec(cursor ?? `0-${question}`) ?? [];
  if (asked !== question)
    throw new InputError(`That cursor is not from this call to ${tool.name}. Repeat its arguments.`);
  if (isTyped) await tool.checkNames?.(args, store);
  const derived = tool.adapter && (await programs?.run(tool, args, store, cursor !== undefined));
  const made = derived?.outputs.flatMap((file) => tool.adapter!.rowsOf(programs!.read(file.sha256), file));
  const ask = async (source: StoreReader): Promise<Page<unknown>> =>
    tool.page?.(args, source, limit, cursor === undefined ? undefined : Number(position)) ??
    pageOf(source, made ?? (await tool.answer(args, source)), Number(position), limit);
  const reused =
    reuse && cursor === undefined ? await reusedPage(reuse, { tool, given, args, limit }, store, ask) : undefined;
  const [{ rows, start, total }, absence] = await Promise.all([
    reused ?? ask(store),
    absenceFor(store, tool.draws, args.host),
  ]);
  const next = start + rows.length;
  return {
    rows: rows.map((row) => tool.row.parse(row)),
    total,
    next_cursor: next < total ? `${next}-${question}` : null,
    ...absence,
    ...(derived && { derived }),
  };
}

/** Without `programs`, as in a run, an adapter refuses: a report must not depend on what is installed. */
export function createRegistry(store: StoreReader, tap: AuditTap, programs?: Programs, reuse?: Reuse): Registry {
  const expected = new Map<string, Promise<ToolOutput>>();
  let working: Promise<unknown> = Promise.resolve();

  function takeExpected(tool: string, args: unknown): Promise<ToolOutput> | undefined {
    if (expected.size === 0) return undefined;
    const key = canonicalJson([tool, args]);
    const answer = expected.get(key);
    expected.delete(key);
    return answer;
  }

  return {
    expect(name, args) {
      const key = canonicalJson([name, args]);
      const tool = TOOLS.find((candidate) => candidate.name === name);
      if (!tool || tool.adapter || expected.has(key)) return;
      if (expected.size === MOST_EXPECTED) expected.delete(expected.keys().next().value!);
      const answer = runTool(store, tool, args, false, undefined, reuse);
      expected.set(key, answer);
      // A failure is logged by the call that meets it.
      working = Promise.allSettled([working, answer]).then(() => undefined);
    },
    settled: () => working,
    async call({ kind, name: caller }, tool, args = {}) {
      let output: ToolOutput;
      try {
        // A playbook asks every case the same questions, so only a person or a model can have mistyped a name.
        const isTyped = kind === 'browsing' || caller === 'model';
        const ready = isTyped ? undefined : takeExpected(tool, args);
        output = await (ready ?? runTool(store, toolNamed(tool), args, isTyped, programs, reuse));
      } catch (error) {
        const [name, given, reason] = [tool, canonicalJson(args), messageOf(error)].map((text) =>
          text.slice(0, MAX_REFUSED_CHARACTERS),
        );
        tap.log.append({ kind, type: 'refusal', caller, body: { tool: name, args: given, reason } });
        throw error;
      }
      // What the agent saw is kept. What a person browsed is kept only by its digest.
      const digest = kind === 'investigation' ? tap.putOutput(output) : sha256(canonicalJson(output));
      const body = { tool, args, output: digest, derived: output.derived };
      const { id } = tap.log.append({ kind, type: 'call', caller, body });
      return { audit_id: id, ...output };
    },
  };
}
