import { getBaseline, listPeriods } from './acts/baseline';
import { followLinks } from './acts/follow-links';
import { listActs } from './acts/list-acts';
import { listStackedHosts, stackAcrossHosts } from './acts/stacking';
import { plasoParse } from './adapters/plaso';
import { VOLATILITY_TOOLS } from './adapters/volatility';
import { yaraMatches, yaraScan } from './adapters/yara';
import { analyzeDownloads } from './browser/analyze-downloads';
import { parseBrowserHistory } from './browser/parse-browser-history';
import { listCloudOperations, listCloudSignIns, listMailboxActivity } from './cloud/activity';
import { countByField } from './case/count-by-field';
import { listExceptions, matchExceptions } from './case/exceptions';
import { extractIocs } from './case/extract-iocs';
import { assessCoverage } from './coverage/assess-coverage';
import { getCoverage } from './case/get-coverage';
import { getRecord } from './case/get-record';
import { listClockJumps } from './case/list-clock-jumps';
import { listEvidence } from './case/list-evidence';
import { listFields } from './case/list-fields';
import { listHosts } from './case/list-hosts';
import { matchIocs } from './case/match-iocs';
import { matchSigmaRules } from './case/match-sigma-rules';
import { searchTimeline } from './case/search-timeline';
import { timelineHistogram } from './case/timeline-histogram';
import { analyzeUsbHistory } from './configuration/analyze-usb-history';
import { listAccounts } from './configuration/list-accounts';
import { listAutostarts } from './configuration/list-autostarts';
import { listScheduledTasks } from './configuration/list-scheduled-tasks';
import { listServices } from './configuration/list-services';
import { parseShellbags } from './configuration/parse-shellbags';
import { queryRegistry } from './configuration/query-registry';
import { correlateDownloadToExecution } from './correlation/correlate-download-to-execution';
import { correlateEvents } from './correlation/correlate-events';
import { correlateLogons } from './correlation/correlate-logons';
import { correlateTimeline } from './correlation/correlate-timeline';
import { findContradictions } from './correlation/find-contradictions';
import { analyzeEventLogs } from './event-logs/analyze-event-logs';
import { analyzeKerberosEvents } from './event-logs/analyze-kerberos-events';
import { analyzePowershell } from './event-logs/analyze-powershell';
import { analyzeRdpSessions } from './event-logs/analyze-rdp-sessions';
import { analyzeWindowsLogons } from './event-logs/analyze-windows-logons';
import { getProcessTree } from './event-logs/get-process-tree';
import { resolveSids } from './event-logs/resolve-sids';
import { traceSessions } from './event-logs/trace-sessions';
import { getAmcache } from './execution/get-amcache';
import { parsePrefetch } from './execution/parse-prefetch';
import { parseShimcache } from './execution/parse-shimcache';
import { parseSrum } from './execution/parse-srum';
import { parseUserActivity } from './execution/parse-user-activity';
import { detectTimestomping } from './files/detect-timestomping';
import { extractMftTimeline } from './files/extract-mft-timeline';
import { parseLnkFiles } from './files/parse-lnk-files';
import { parseRecycleBin } from './files/parse-recycle-bin';
import { parseUsnJournal } from './files/parse-usn-journal';
import { HUNT_TOOLS } from './hunts/hunts';
import { analyzeUnixAuth, listLoginSources } from './linux/auth';
import { listAuthorizedKeys, listCronJobs, listSystemdUnits } from './linux/entries';
import { parseAuditdLog, parseShellHistory, parseSystemdJournal } from './linux/logs';
import { parseFsevents, parseKnowledgec, parseUnifiedLog } from './macos/activity';
import { parseLaunchdPlist } from './macos/parse-launchd-plist';
import { analyzeMemory } from './memory/analyze-memory';
import type { Tool } from './tool';
import { analyzeWebAccessLog } from './web/analyze-web-access-log';
import { detectWebshell } from './web/detect-webshell';

/** Every tool, by area. Nothing outside this list can be called. */
export const TOOLS: readonly Tool[] = [
  // case
  listEvidence,
  listHosts,
  listClockJumps,
  listExceptions,
  matchExceptions,
  getCoverage,
  assessCoverage,
  searchTimeline,
  timelineHistogram,
  countByField,
  listFields,
  getRecord,
  matchSigmaRules,
  matchIocs,
  extractIocs,
  // event logs
  getProcessTree,
  analyzeEventLogs,
  analyzeWindowsLogons,
  analyzeKerberosEvents,
  analyzeRdpSessions,
  analyzePowershell,
  traceSessions,
  resolveSids,
  // files
  extractMftTimeline,
  parseUsnJournal,
  parseLnkFiles,
  parseRecycleBin,
  detectTimestomping,
  // execution
  parsePrefetch,
  parseSrum,
  getAmcache,
  parseShimcache,
  parseUserActivity,
  analyzeMemory,
  // configuration
  queryRegistry,
  listServices,
  listAutostarts,
  listAccounts,
  analyzeUsbHistory,
  parseShellbags,
  listScheduledTasks,
  // browser, web
  parseBrowserHistory,
  analyzeDownloads,
  analyzeWebAccessLog,
  detectWebshell,
  // Linux
  analyzeUnixAuth,
  listLoginSources,
  parseAuditdLog,
  parseSystemdJournal,
  parseShellHistory,
  listCronJobs,
  listSystemdUnits,
  listAuthorizedKeys,
  // macOS
  parseLaunchdPlist,
  parseUnifiedLog,
  parseKnowledgec,
  parseFsevents,
  // cloud
  listCloudSignIns,
  listMailboxActivity,
  listCloudOperations,
  // acts
  listActs,
  followLinks,
  getBaseline,
  listPeriods,
  stackAcrossHosts,
  listStackedHosts,
  // hunts
  ...HUNT_TOOLS,
  // correlation
  correlateEvents,
  correlateTimeline,
  correlateLogons,
  correlateDownloadToExecution,
  findContradictions,
  // SIFT adapters
  ...VOLATILITY_TOOLS,
  yaraScan,
  yaraMatches,
  plasoParse,
];
