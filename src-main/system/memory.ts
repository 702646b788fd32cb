import { totalmem } from 'node:os';
import { InputError } from './errors';

/** The variable that holds the memory setting, so that it reaches every host alike. */
export const MEMORY_SETTING = 'PROBATIVE_MEMORY_MB';

const LEAST_MEGABYTES = 1024;
const MOST_BY_DEFAULT = 3072;
const MAIN_THREAD_MEGABYTES = 400;
const WORKER_MEGABYTES = 200;

export interface MemoryShares {
  /** What the store may hold before it works from disk. */
  storeMegabytes: number;
  workers: number;
}

/** How the memory setting is divided. Unless given, it is half of the machine's, up to 3 GB. It changes no result. */
export function memoryShares(setting = process.env[MEMORY_SETTING]): MemoryShares {
  const half = Math.max(LEAST_MEGABYTES, totalmem() / 2 ** 21);
  const megabytes = setting ? Number(setting) : Math.min(half, MOST_BY_DEFAULT);
  if (!(megabytes >= LEAST_MEGABYTES && Number.isFinite(megabytes))) {
    throw new InputError(`The memory setting is "${setting}". Give a number of megabytes, ${LEAST_MEGABYTES} or more.`);
  }
  const storeMegabytes = Math.floor(megabytes / 3);
  const workers = Math.floor((megabytes - storeMegabytes - MAIN_THREAD_MEGABYTES) / WORKER_MEGABYTES);
  return { storeMegabytes, workers };
}
