import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** The folders of `src-main/`, top to bottom. Imports point down this list, never up. */
const LAYERS = [
  'entry',
  'workstation',
  'report',
  'agent',
  'panel',
  'model',
  'tools',
  'correlate',
  'ingest',
  'sigma',
  'artifacts',
  'acts',
  'store',
  'evidence',
  'custody',
  'system',
];

/** Lower layers that a layer must still keep away from. */
const SKIPPED = {
  entry: ['ingest', 'store', 'artifacts', 'correlate'],
  report: ['evidence', 'ingest', 'store'],
  agent: ['store', 'evidence', 'ingest', 'correlate'],
  panel: ['store', 'evidence', 'ingest', 'correlate'],
  sigma: ['store', 'custody', 'evidence'],
  artifacts: ['evidence', 'custody'],
  acts: ['evidence', 'custody'],
};

/** Modules with reach beyond the process, and the only layers that may import each. */
const RESERVED = [
  { regex: '^electron(/|$)', owners: ['entry'] },
  { regex: '^@duckdb/', owners: ['store'] },
  { regex: '^(node:)?child_process$', owners: ['system'] },
  { regex: '^(node:)?(net|tls|dgram|dns|https?|http2)(/|$)', owners: ['entry', 'model'] },
  { regex: '^(node:)?vm$', owners: [] },
  {
    regex: '^(node:|original-)?fs(/|$)',
    owners: LAYERS.filter((layer) => !['report', 'artifacts', 'acts', 'correlate', 'tools'].includes(layer)),
  },
];

/** Fields that acts hold. Above ingest they are read from acts, so that a logon or a process has one reading. */
const ACT_FIELDS = `
  SubjectUserName SubjectDomainName SubjectUserSid SubjectLogonId TargetUserName TargetDomainName TargetUserSid TargetSid
  TargetLogonId TargetLinkedLogonId TargetOutboundUserName TargetServerName MemberSid MemberName LogonId LogonID LogonType
  IpAddress IpPort WorkstationName ClientName AccountDomain Param1 Param2 Param3 SubStatus AuthenticationPackageName
  TicketEncryptionType Security_UserID Execution_ProcessID ProcessId NewProcessId NewProcessName ProcessName ProcessGuid
  ParentProcessId ParentProcessGuid ParentProcessName ParentImage ParentCommandLine SourceProcessGuid UtcTime Hashes
  IntegrityLevel MandatoryLabel SourceIp DestinationIp DestAddress Initiated QueryName ServiceName ServiceFileName
  ImagePath TaskName PreviousTime OldTime NewTime Outcome TargetUser SourceAddress`;
/** Acts hold these too, but a tool that lists or searches records takes them as their artifact has them. */
const LISTED_FIELDS = 'User CommandLine Image TargetFilename ClientAddress Url HostUrl Sha1 Sha256 LastRun';
const RECORD_LISTINGS = [
  'browser/parse-browser-history.ts',
  'case/{file-records,indicator-search,match-iocs}.ts',
  'common.ts',
  'configuration/{list-autostarts,list-scheduled-tasks,parse-shellbags,query-registry}.ts',
  'event-logs/analyze-powershell.ts',
  'execution/*',
  'files/*',
  'linux/{entries,logs}.ts',
  'macos/*',
  'web/analyze-web-access-log.ts',
];

const NO_JSON_PATH = {
  selector: "TemplateElement[value.raw=/->>'[$]/]",
  message: "The store's ->> takes a name, not a path.",
};

/** A field is named in SQL, in a string that a helper makes SQL of, or as a property of parsed fields. */
function refuseFields(...lists) {
  const name = `(${lists.join(' ').trim().split(/\s+/).join('|')})`;
  const selectors = [
    `TemplateElement[value.raw=/['"\\u002f.]${name}['"]/]`,
    `Literal[value=/^${name}$/]`,
    `MemberExpression > Identifier.property[name=/^${name}$/]`,
    `ObjectPattern > Property > Identifier.key[name=/^${name}$/]`,
  ];
  const message = 'An act holds this field. Read it from acts: see docs/architecture.md.';
  return { 'no-restricted-syntax': ['error', NO_JSON_PATH, { selector: selectors.join(', '), message }] };
}

const restrict = (patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

const layerRules = LAYERS.map((layer, depth) => ({
  files: [`src-main/${layer}/**`],
  rules: restrict([
    ...[...LAYERS.slice(0, depth), ...(SKIPPED[layer] ?? [])].map((other) => ({
      regex: `^(\\.\\./)+(src-main/)?${other}/`,
      message: `${layer}/ may not import ${other}/: see the layer table in docs/architecture.md.`,
    })),
    ...RESERVED.filter(({ owners }) => !owners.includes(layer)).map(({ regex }) => ({
      regex,
      message: `${layer}/ may not use this module: see the layer table in docs/architecture.md.`,
    })),
  ]),
}));

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' } },
  {
    files: ['src-*/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src-main/**'],
    rules: {
      'no-restricted-syntax': ['error', NO_JSON_PATH],
      'no-restricted-properties': [
        'error',
        { object: 'AbortSignal', property: 'any', message: 'The oldest Electron that is tested lacks it.' },
        { property: 'localeCompare', message: 'Order must not depend on the locale: use system/order.ts.' },
      ],
    },
  },
  ...layerRules,
  {
    files: ['src-main/{tools,correlate,agent,panel}/**'],
    ignores: ['src-main/correlate/event-details.ts'],
    rules: refuseFields(ACT_FIELDS, LISTED_FIELDS),
  },
  { files: RECORD_LISTINGS.map((file) => `src-main/tools/${file}`), rules: refuseFields(ACT_FIELDS) },
  {
    files: ['src-preload/**', 'src-renderer/**'],
    rules: restrict([
      { regex: '^node:', message: 'The window has no Node.' },
      {
        regex: 'src-main/workstation/contract$',
        allowTypeImports: true,
        message: 'Import only types from the contract.',
      },
      {
        regex: 'src-main/(?!workstation/(contract|names)$)',
        message: "Import only the contract's names and types.",
      },
    ]),
  },
  { files: ['src-renderer/**'], extends: [reactHooks.configs.flat.recommended] },
);
