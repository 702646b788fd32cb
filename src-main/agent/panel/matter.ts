/** What all three analysts are shown: the records, the rules, and the periods that other records prove. */
import type { Fact, FindingMaterial, MaterialRecord } from '../../panel/material';
import { exceptionText } from '../../system/exception';
import { reaches } from '../../system/levels';
import { groupBy, sortedUnique } from '../../system/order';
import { spokenTime } from '../../system/ticks';
import type { listPeriods } from '../../tools/acts/baseline';
import type { ActRow } from '../../tools/acts/rows';
import type { RowOf } from '../../tools/tool';
import type { Casefile, StoredRecord } from '../casefile';
import type { Inventory } from '../inventory';
import type { Finding } from '../results';

const RULES_OF_A_FINDING = 5;
/** Among this many records, some rule of a large pack will match by chance. */
const MANY_RECORDS = 1000;

type Period = RowOf<typeof listPeriods>;

/** One finding, or those of an incident with the gravest first, and the records to judge them by. */
export interface Matter {
  kind: FindingMaterial['kind'];
  findings: readonly Finding[];
  records: readonly StoredRecord[];
  /** What else all the analysts are told. */
  facts?: readonly Fact[];
}

const PERIOD_WORDS: Record<Period['during'], string> = {
  setup: 'was being set up',
  promotion: 'was being made a domain controller',
  rename: 'was being renamed',
  update: 'was updating',
  collection: 'was having evidence collected from it',
};

function actFields(act: ActRow | undefined): Record<string, string> {
  if (!act) return {};
  const { kind, action, outcome, bound, type, account, name, target, command, path, by_image, by_command } = act;
  const isProgram = ['start', 'run', 'command'].includes(action);
  // A command and the event that it caused are one act, and must weigh what the command alone would.
  const isOwn = act.caused_by === null;
  const known = {
    ...{ kind, action, outcome, bound, type, account, name, target, command },
    program: isProgram ? path : by_image,
    parent: isProgram ? by_image : null,
    parent_command: by_command,
    file: isProgram ? null : path,
    library: action === 'load' ? path : null,
    runs: isOwn && (kind === 'install' || action === 'setting_changed') ? command : null,
    service: isOwn && type === 'service' && kind === 'install' ? command : null,
    code: act.code?.toString(),
    address: act.remote_address,
    source:
      action === 'logon' && outcome === 'done' && act.remote_address ? (act.is_public ? 'public' : 'private') : null,
  };
  return Object.fromEntries(Object.entries(known).filter((entry): entry is [string, string] => Boolean(entry[1])));
}

function shown(
  { record_ref, host, artifact, datetime, recovered, fields }: StoredRecord,
  file: Casefile,
): MaterialRecord {
  const act = file.actOf.get(record_ref);
  return {
    record_ref,
    host,
    artifact,
    datetime: datetime ?? act?.datetime ?? null,
    recovered,
    fields,
    act: actFields(act),
  };
}

/** What is known of the case as a whole. */
export interface Setting {
  isLarge: boolean;
  /** By host. */
  periods: Map<string, Period[]>;
}

export function settingOf({ hosts }: Inventory, periods: readonly Period[]): Setting {
  const isLarge = hosts.reduce((sum, { records }) => sum + records, 0) >= MANY_RECORDS;
  return { isLarge, periods: groupBy(periods, ({ host }) => host) };
}

function ruleFacts({ id: finding, rules, tactics }: Finding, among_many: boolean): Fact[] {
  return rules
    .filter(
      ({ level, built_in }, at) => at === 0 || (reaches(level, 'medium') && (built_in || at < RULES_OF_A_FINDING)),
    )
    .map(({ id, title, level, built_in }) => ({
      kind: 'rule',
      value: id,
      text: `${title} (${level})`,
      severity: level,
      built_in,
      among_many,
      finding,
      tactic: tactics[0] ?? '',
    }));
}

function periodFacts(byHost: Setting['periods'], records: readonly MaterialRecord[]): Fact[] {
  const bears = ({ host, during, from, to }: Period): boolean =>
    records.some(
      ({ datetime, ...record }) =>
        record.host === host && datetime && datetime <= to && (during === 'setup' || datetime >= from),
    );
  const periods = sortedUnique(records.map(({ host }) => host)).flatMap((host) => byHost.get(host) ?? []);
  return periods.filter(bears).map(({ host, during, from, to, record_ref }) => ({
    kind: 'period',
    value: `${during} ${from}`,
    text: `${host} ${PERIOD_WORDS[during]} between ${spokenTime(from)} and ${spokenTime(to)} (record ${record_ref}).`,
    during,
    host,
    from,
    to,
  }));
}

export function sharedMaterial(
  { kind, findings, ...matter }: Matter,
  file: Casefile,
  { isLarge, periods }: Setting,
): FindingMaterial {
  const { severity, rules, exception } = findings[0]!;
  const records = matter.records.map((record) => shown(record, file));
  const stated = rules[0]!.false_positives.filter((text) => text.trim());
  return {
    kind,
    severity,
    techniques: [...new Set(findings.flatMap(({ techniques }) => techniques))],
    records,
    facts: [
      ...findings.flatMap((finding) => ruleFacts(finding, isLarge)),
      ...stated.map((text): Fact => ({ kind: 'false_positive', value: text, text })),
      ...(exception ? [{ kind: 'exception', value: exception.id, text: exceptionText(exception) } as const] : []),
      ...periodFacts(periods, records),
      ...(matter.facts ?? []),
    ],
  };
}
