import ipaddr from 'ipaddr.js';
import { periodOf } from '../../agent/periods';
import { findIndicators, type Indicator } from '../../system/indicators';
import { type Level, levelRank, reaches } from '../../system/levels';
import { groupBy, sortedBy, sortedUnique } from '../../system/order';
import type { CitedRecord } from '../cited';
import type { Report } from '../report';
import type { Sources } from './account';
import type { Account, IndicatorRow, LeftOutStep, Span } from './types';

/** Fields in which a command names what it fetches or calls. */
const COMMAND_FIELDS = [
  'CommandLine',
  'ScriptBlockText',
  'DecodedText',
  'JoinedScript',
  'ImagePath',
  'Url',
  'url',
  'Details',
];
const SCRIPT_FIELDS = ['ScriptBlockText', 'DecodedText', 'JoinedScript'];
const NETWORK_TYPES = new Set(['url', 'domain', 'ipv4', 'ipv6', 'email']);

type Value = Pick<IndicatorRow, 'type' | 'value'>;

/** `known` holds the texts that were searched before. An attack repeats its commands on host after host. */
function inCommands(records: CitedRecord[], known: Map<string, Indicator[]>): Indicator[] {
  const texts = records.flatMap(({ fields }) => COMMAND_FIELDS.flatMap((name) => fields[name] ?? []));
  return texts.flatMap((text) => {
    if (!known.has(text))
      known.set(
        text,
        findIndicators(text).filter(({ type }) => NETWORK_TYPES.has(type)),
      );
    return known.get(text)!;
  });
}

function ofEntity({ type, value }: Value): Value[] {
  if (type === 'file') return [{ type: 'file_path', value: value.toLowerCase() }];
  if (['service', 'task', 'workstation', 'email'].includes(type)) return [{ type, value }];
  // An import hash has the shape of an MD5, but is no hash of the file.
  return ['address', 'domain', 'hash'].includes(type) ? findIndicators(value.replace(/IMPHASH=\w+/i, '')) : [];
}

const INSTALLED =
  /^[a-z]:\\(windows\\(?!temp\\|tasks\\)[^\\]+\\|windows\\(explorer|regedit)\.exe|program files( \(x86\))?\\)/i;
const INTERNAL_RANGES = new Set(['private', 'loopback', 'linkLocal', 'uniqueLocal', 'carrierGradeNat', 'multicast']);

/** A value is normalised, so a field may spell it otherwise. */
function isOnlyInScripts(value: string, records: CitedRecord[]): boolean {
  if (!records.some(({ fields }) => fields.ScriptBlockText)) return false;
  const others = records.flatMap(({ fields }) =>
    Object.entries(fields).filter(([name]) => !(fields.ScriptBlockText && SCRIPT_FIELDS.includes(name))),
  );
  return !others.some(([, text]) => findIndicators(text).some((found) => found.value === value));
}

/** Intruders mostly use what is already there, so many of a finding's names belong to innocent things. */
function cautionFor({ type, value }: Value, records: CitedRecord[]): string | null {
  if (type.startsWith('ipv')) {
    return ipaddr.isValid(value) && INTERNAL_RANGES.has(ipaddr.parse(value).range()) ? 'an internal address' : null;
  }
  if (type === 'file_path') return INSTALLED.test(value) ? 'in a Windows or program folder: may be legitimate' : null;
  if (NETWORK_TYPES.has(type)) {
    return isOnlyInScripts(value, records) ? "only in a script's text: may be a comment or an example" : null;
  }
  const isOfInstalled = ({ path, fields }: CitedRecord): boolean =>
    INSTALLED.test(path ?? '') && Object.values(fields).some((field) => field.toLowerCase().includes(value));
  return /^(md5|sha)/.test(type) && records.some(isOfInstalled)
    ? 'of a file in a Windows or program folder: may be legitimate'
    : null;
}

/** A step, or a finding outside any incident, with the values that it names. */
interface Sighting extends Span {
  values: Value[];
  severity: Level | null;
  hosts: string[];
  finding_ids: string[];
  record_refs: string[];
  is_apart: boolean;
}

const APART = 'only in a finding outside any incident: may be ordinary work';

type Told = Pick<Account, 'incidents' | 'apart'> & { left_out: readonly LeftOutStep[] };

function sightingsOf({ incidents, apart, left_out }: Told, { report, review, records }: Sources): Sighting[] {
  const recordsOf = (refs: string[]): CitedRecord[] => refs.flatMap((ref) => records.get(ref) ?? []);
  const own = review.own_findings.map((finding) => ({
    ...finding,
    entities: recordsOf(finding.record_refs).flatMap(({ path }) => (path ? [{ type: 'file', value: path }] : [])),
  }));
  const findings = new Map([...report.findings, ...own].map((finding) => [finding.id, finding]));
  // A finding names what all its acts did, so one that has lost a step no longer speaks for the others.
  const inPart = new Set(left_out.flatMap(({ finding_ids }) => finding_ids));
  const items = groupBy(
    (report.incidents ?? [])
      .flatMap(({ indicators }) => indicators)
      .flatMap((item) => [item.step_id, ...(item.later_step_ids ?? [])].map((id) => ({ id, item }))),
    ({ id }) => id,
  );
  const steps = incidents.flatMap((incident) => incident.steps);
  const seen = [
    ...steps.map((step) => ({
      ...step,
      first_seen: step.datetime,
      last_seen: step.until,
      hosts: [step.host],
      is_apart: false,
    })),
    ...apart.map((one) => ({
      ...one,
      finding_ids: [one.id],
      record_refs: findings.get(one.id)!.record_refs,
      is_apart: true,
    })),
  ];
  const searched = new Map<string, Indicator[]>();
  const spokenFor = new Set<string>();
  return seen.map((one) => {
    const whole = one.finding_ids.filter((id) => !inPart.has(id) && !spokenFor.has(id));
    for (const id of whole) spokenFor.add(id);
    const entities = [
      ...(items.get(one.id) ?? []).map(({ item }) => item),
      ...whole.flatMap((id) => findings.get(id)!.entities),
    ];
    return { ...one, values: [...entities.flatMap(ofEntity), ...inCommands(recordsOf(one.record_refs), searched)] };
  });
}

/** What the standing steps and findings name, one row for each value. Those with a caution come last. */
export function indicatorsOf(told: Told, sources: Sources): IndicatorRow[] {
  const named = sightingsOf(told, sources).flatMap((sighting) =>
    sighting.values.map(({ type, value }) => ({ type, value, sighting })),
  );
  const rows = [...groupBy(named, ({ type, value }) => `${type}=${value}`).values()].flatMap((group) => {
    const all = [...new Set(group.map(({ sighting }) => sighting))];
    const isApart = all.every(({ is_apart }) => is_apart);
    const seen = all.filter(({ is_apart }) => is_apart === isApart);
    const period = periodOf(seen);
    const records = seen.flatMap(({ record_refs }) => record_refs.flatMap((ref) => sources.records.get(ref) ?? []));
    const [severity = null] = sortedBy(
      seen.flatMap((one) => one.severity ?? []),
      (level) => -levelRank(level),
    );
    const caution = cautionFor(group[0], records);
    // Beside an incident, the machines and programs of other people's work are nothing to search for.
    const isBeside = isApart && told.incidents.length > 0;
    if (isBeside && (caution !== null || !reaches(severity ?? 'low', 'medium'))) return [];
    return {
      type: group[0].type,
      value: group[0].value,
      severity,
      first_seen: period?.from ?? null,
      last_seen: period?.to ?? null,
      hosts: sortedUnique(seen.flatMap(({ hosts }) => hosts)),
      finding_ids: sortedUnique(seen.flatMap(({ finding_ids }) => finding_ids)),
      caution: isBeside ? APART : caution,
    };
  });
  return sortedBy(
    rows,
    ({ caution }) => Number(caution !== null),
    ({ severity }) => (severity === null ? 1 : -levelRank(severity)),
    ({ type }) => type,
    ({ value }) => value,
  );
}

/** The indicators in an incident text, unless the panel explained it away. */
export function indicatorsInText(report: Report, text: string): IndicatorRow[] {
  const found = report.verdict.label === 'BENIGN' ? [] : findIndicators(text);
  return [...groupBy(found, ({ type, value }) => `${type}=${value}`).values()].map(([{ type, value }]) => ({
    type,
    value,
    severity: null,
    first_seen: null,
    last_seen: null,
    hosts: [],
    finding_ids: [],
    caution: cautionFor({ type, value }, []),
  }));
}
