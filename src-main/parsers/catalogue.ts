import { safariDownloadsParser } from './browser/safari';
import { evtxParser } from './evtx/parser';
import { mftParser } from './ntfs/mft';
import { usnParser } from './ntfs/usn';
import type { Parser } from './parser';
import { powershellHistoryParser } from './powershell-history';
import { prefetchParser } from './prefetch';
import { registryParser } from './registry';
import { recycleBinParser } from './recycle-bin';
import { scheduledTaskParser } from './scheduled-task';
import { setupapiParser } from './setupapi';
import { automaticDestinationsParser } from './shortcuts/automatic-destinations';
import { customDestinationsParser } from './shortcuts/custom-destinations';
import { lnkParser } from './shortcuts/lnk';
import { sqliteParser } from './sqlite/parser';
import { srumParser } from './srum';

/** Every parser. The first that recognises a file reads it, so formats with a signature come before those without. */
export const PARSERS: readonly Parser[] = [
  evtxParser,
  registryParser,
  prefetchParser,
  lnkParser,
  sqliteParser,
  srumParser,
  safariDownloadsParser,
  automaticDestinationsParser,
  customDestinationsParser,
  mftParser,
  usnParser,
  recycleBinParser,
  scheduledTaskParser,
  setupapiParser,
  powershellHistoryParser,
];
