import { type Command } from 'commander';
import { HIDDEN, visible } from '../../system/visible';
import type { Controls, Progress } from '../../workstation/run/controls';

export const EXIT = { checkFailed: 1, refused: 2, cancelled: 130 } as const;

export interface JsonOption {
  json?: boolean;
}

export function subcommand(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option('--json', 'print one JSON value on standard output');
}

/** JSON leaves some terminal controls and bidirectional marks raw. Escaping them changes no value. */
function jsonText(value: unknown): string {
  const escaped = (character: string): string =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return JSON.stringify(value, null, 2).replace(HIDDEN, escaped);
}

/** Prints a result as JSON, or as lines in which nothing from evidence can steer the terminal or start a line. */
export function print({ json }: JsonOption, value: unknown, lines: () => string[]): void {
  const text = json
    ? jsonText(value)
    : lines()
        .map((line) => visible(line).replaceAll('\n', ' '))
        .join('\n');
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${visible(message).replaceAll('\n', ' ')}\n`);
}

/** A screenful, with room kept for the graver rules. */
const MOST_EARLY_LINES = { ofMedium: 5, inAll: 15 };

/** Names each grave rule as soon as it matches, so that a long run has something to read. */
function matchPrinter(): (matches: Progress['matches']) => void {
  const told = new Set<string>();
  return (matches = []) => {
    for (const { title, level, path } of matches) {
      if (told.has(title) || told.size >= MOST_EARLY_LINES[level === 'medium' ? 'ofMedium' : 'inAll']) continue;
      told.add(title);
      if (process.stderr.isTTY) process.stderr.write('\x1b[K');
      warn(`  matched, not yet judged (${level}): ${title}, in ${path}`);
    }
  };
}

/** One line for each phase, on standard error. On a terminal the line also counts. */
function progressPrinter(): (progress: Progress) => void {
  let current: string | undefined;
  const tell = matchPrinter();
  return ({ phase, done, total, matches }) => {
    tell(matches);
    const line = phase === 'consulting' ? `consulting the model… ${done} of ${total} tokens used` : `${phase}…`;
    const isNew = line !== current;
    current = line;
    if (!process.stderr.isTTY) return void (isNew && warn(line));
    const share =
      phase === 'hashing' || phase === 'parsing' ? ` ${Math.floor((100 * done) / Math.max(1, total))}%` : '';
    process.stderr.write(`\x1b[K${phase === 'reporting' ? '' : line + share}\r`);
  };
}

export class Cancelled extends Error {
  override name = 'Cancelled';
}

/** Shows progress, and lets Ctrl+C stop the work tidily. A second one ends the process at once. */
export function terminalControls(workers?: number): Controls {
  const cancel = new AbortController();
  const stop = (): void => cancel.abort(new Cancelled('Cancelled. Repeat the command to start it again.'));
  process.once('SIGINT', stop).once('SIGTERM', stop).once('SIGHUP', stop);
  return { workers, signal: cancel.signal, onProgress: progressPrinter() };
}
