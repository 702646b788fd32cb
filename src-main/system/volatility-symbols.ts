import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from './errors';

/** Names the folders of symbol tables, which an offline Volatility cannot fetch. */
export const SYMBOLS_VARIABLE = 'PROBATIVE_VOLATILITY_SYMBOLS';
/** What Volatility's `--symbol-dirs` puts between folders, on every system. */
export const SYMBOLS_SEPARATOR = ';';

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Where the analyst's own runs of Volatility keep the tables that they fetch. */
export function cachedSymbols(): string {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'volatility3', 'symbols');
}

/** The analyst's folders of symbol tables, by absolute paths: Volatility runs with another working folder and `HOME`. */
export function symbolFolders(): string[] {
  const named = (process.env[SYMBOLS_VARIABLE] ?? '').split(SYMBOLS_SEPARATOR).filter((path) => path !== '');
  const folders = named.map((path) => resolve(path));
  const missing = folders.find((path) => !isFolder(path));
  if (missing) throw new InputError(`${SYMBOLS_VARIABLE} names ${missing}, which is not a folder. Check the path.`);
  return [...folders, ...[cachedSymbols()].filter(isFolder)];
}
