import { safariDownloadsParser } from './browser/safari';
import { evtxParser } from './evtx/parser';
import { IMPORT_PARSERS, TABLE_PARSERS } from './imports';
import { fseventsParser } from './macos/fsevents';
import { launchdParser } from './macos/launchd';
import { unifiedLogParsers } from './macos/unified-log';
import { mftParser } from './ntfs/mft';
import { usnParser } from './ntfs/usn';
import type { Parser } from './parser';
import { powershellHistoryParser } from './powershell-history';
import { prefetchParser } from './prefetch';
import { recycleBinParser } from './recycle-bin';
import { registryParser } from './registry';
import { scheduledTaskParser } from './scheduled-task';
import { setupapiParser } from './setupapi';
import { automaticDestinationsParser } from './shortcuts/automatic-destinations';
import { customDestinationsParser } from './shortcuts/custom-destinations';
import { lnkParser } from './shortcuts/lnk';
import { sqliteParser } from './sqlite/parser';
import { srumParser } from './srum';
import { auditdParser } from './unix/auditd';
import { authorizedKeysParser } from './unix/authorized-keys';
import { cronParser } from './unix/cron';
import { dpkgParser } from './unix/dpkg';
import { unixSettingsParser } from './unix/host-settings';
import { journalParser } from './unix/journal';
import { journalJsonParser } from './unix/journal-json';
import { shellHistoryParser } from './unix/shell-history';
import { datedSyslogParser, syslogParser } from './unix/syslog';
import { systemdUnitParser } from './unix/systemd-unit';
import { utmpParser } from './unix/utmp';
import { volatilityParser } from './volatility';
import { accessLogParser } from './web/access-log';
import { errorLogParser } from './web/error-log';
import { iisParser } from './web/iis';
import { webScriptParser } from './web/web-script';
import { yaraMatchesParser } from './yara-matches';

/** Every parser. The first that recognises a file reads it, so formats with a signature come before those without. */
export const PARSERS: readonly Parser[] = [
  evtxParser,
  registryParser,
  prefetchParser,
  lnkParser,
  sqliteParser,
  srumParser,
  safariDownloadsParser,
  journalParser,
  fseventsParser,
  launchdParser,
  automaticDestinationsParser,
  customDestinationsParser,
  mftParser,
  usnParser,
  recycleBinParser,
  volatilityParser,
  yaraMatchesParser,
  scheduledTaskParser,
  setupapiParser,
  powershellHistoryParser,
  unixSettingsParser,
  authorizedKeysParser,
  shellHistoryParser,
  auditdParser,
  journalJsonParser,
  ...unifiedLogParsers,
  ...IMPORT_PARSERS,
  datedSyslogParser,
  syslogParser,
  dpkgParser,
  accessLogParser,
  iisParser,
  errorLogParser,
  systemdUnitParser,
  cronParser,
  utmpParser,
  webScriptParser,
  ...TABLE_PARSERS,
];
