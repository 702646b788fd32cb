/** The programs that an intruder brought, where no event shows the writing of the file. */
import type { Act } from '../act';
import { isForeign, isRunnable } from '../programs';
import { byProgram, type Call, hasFlag, valueOf } from './command-line';
import { type Consequence, setUp } from './consequence';

const URL = /^(?:https?|ftp):\/\//i;
/** Anyone can write here, and nothing is installed here. A program elsewhere may be the owner's, whoever ran it. */
const DROP_FOLDER = /\\(?:Temp|Users\\Public|PerfLogs)\\|^\/(?:var\/)?tmp\/|^\/dev\/shm\//i;

const asProgram = (path: string | null | undefined): Consequence[] =>
  path && !URL.test(path) && isForeign(path) && isRunnable(path) ? setUp('file', path) : [];

const lastArgument = (call: Call): Consequence[] => (hasFlag(call, URL) ? asProgram(call.args.at(-1)) : []);

/** What a command asks to download. */
export const downloadsIn = byProgram([
  ['certutil bitsadmin', lastArgument],
  [
    'curl wget iwr invoke-webrequest start-bitstransfer',
    (call) => asProgram(valueOf(call, /^-(o|outfile|destination)$|^--output(-document)?$/i)),
  ],
]);

/** A program that ran was there. */
export function leftByRun({ action, path }: Act): Consequence[] {
  return action === 'start' && DROP_FOLDER.test(path ?? '') ? asProgram(path) : [];
}
