import { closeSync, existsSync, fdatasyncSync, fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { canonicalJson, contentId, sha256 } from '../system/digest';
import { InputError, messageOf } from '../system/errors';
import { writeWhole } from '../system/files';
import { type Entry, hashOf, headOf, readChain, RUN_FINISHED, TORN_LINE } from './chain';

export type NewEntry = Pick<Entry, 'kind' | 'type' | 'caller' | 'body'> & { run?: number };

export interface AuditLog {
  readonly entries: readonly Entry[];
  /** Returns once the entry is on disk, and throws if it is not. */
  append(entry: NewEntry): Entry;
  /** The same for several results of a run, with one wait for the disk. */
  appendAll(entries: readonly NewEntry[]): void;
}

/** Opens a chain for appending. The caller holds the case's lock. */
export function openAuditLog(path: string, now: () => Date = () => new Date()): AuditLog {
  const found = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const { entries, fault, torn } = readChain(found.toString());
  let size = found.length;
  if (fault) throw new InputError(`${path} is broken at line ${fault.line}: ${fault.reason}. Run "probative verify".`);
  let failure: string | undefined;
  const runs: { begun: number; finished?: number } = { begun: 0 };

  function follow({ kind, type, run }: Entry): void {
    if (kind !== 'investigation') return;
    runs.begun = run;
    if (type === RUN_FINISHED) runs.finished = run;
  }
  entries.forEach(follow);

  function write(text: string): void {
    // A failed write may have left part of a line. Only a fresh opening can record that.
    if (failure !== undefined) throw new Error(failure);
    try {
      const file = openSync(path, 'a');
      try {
        // If someone deleted a live lock, a second writer would fork the chain.
        if (fstatSync(file).size !== size) throw new Error('another process has changed it. Open the case again.');
        writeFileSync(file, text);
        fdatasyncSync(file);
      } finally {
        closeSync(file);
      }
    } catch (error) {
      failure = `The audit log cannot be written, so nothing more is done: ${messageOf(error)}`;
      throw new Error(failure, { cause: error });
    }
  }

  /** The line of an entry that follows `head`. */
  function lineOf({ kind, type, caller, body, run }: NewEntry, head: Pick<Entry, 'seq' | 'hash'>): string {
    const seq = head.seq + 1;
    // The agent's ids come from content alone, so that a replay, or a later run, arrives at the same ones.
    const id = contentId('A', kind === 'investigation' ? [type, body] : [type, body, seq]);
    const time = now().toISOString();
    // While a later run is under way, or after it failed, people still work on the one before.
    const current = kind === 'investigation' ? runs.begun : (runs.finished ?? runs.begun);
    const unsealed = { seq, prev: head.hash, time, kind, run: run ?? current, type, id, caller, body };
    return canonicalJson({ ...unsealed, hash: hashOf(unsealed) });
  }

  function appendAll(added: readonly NewEntry[], put = write): Entry[] {
    const sealed: Entry[] = [];
    let text = '';
    for (const entry of added) {
      const line = lineOf(entry, sealed.at(-1) ?? headOf(entries));
      sealed.push(JSON.parse(line) as Entry);
      text += `${line}\n`;
    }
    put(text);
    size += Buffer.byteLength(text);
    entries.push(...sealed);
    sealed.forEach(follow);
    return sealed;
  }

  if (torn !== undefined) {
    // In one step: if this write were torn too, the ended line would stand unexplained and break the chain.
    const endLine = (text: string): void => writeWhole(path, Buffer.concat([found, Buffer.from(`\n${text}`)]));
    size++;
    appendAll([{ kind: 'examiner', type: TORN_LINE, caller: 'probative', body: { sha256: sha256(torn) } }], endLine);
  }
  return { entries, append: (entry) => appendAll([entry])[0]!, appendAll: (added) => void appendAll(added) };
}
