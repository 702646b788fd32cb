import ipaddr from 'ipaddr.js';
import { periodOf } from '../agent/periods';
import { findIndicators, type Indicator } from '../system/indicators';
import { type Level, levelRank } from '../system/levels';
import { groupBy, sortedBy, sortedUnique } from '../system/order';
import type { CitedRecord } from './cited';
import type { Report } from './report';
import type { Review } from './review';
import { standingFindings, standingOwnFindings } from './standing';

export interface IndicatorRow {
  type: string;
  value: string;
  /** The highest among its findings. Null for an incident text. */
  severity: Level | null;
  first_seen: string | null;
  last_seen: string | null;
  hosts: string[];
  finding_ids: string[];
  /** Why blocking or sweeping for it could hit something innocent. */
  caution: string | null;
}

/** Fields in which a command names what it fetches or calls. */
const COMMAND_FIELDS = ['CommandLine', 'ScriptBlockText', 'ImagePath', 'Url', 'url', 'Details'];
const NETWORK_TYPES = new Set(['url', 'domain', 'ipv4', 'ipv6', 'email']);

type Value = Pick<IndicatorRow, 'type' | 'value'>;

function inCommands(records: CitedRecord[]): Indicator[] {
  return records
    .flatMap(({ fields }) => COMMAND_FIELDS.flatMap((name) => findIndicators(fields[name] ?? '')))
    .filter(({ type }) => NETWORK_TYPES.has(type));
}

function ofEntity({ type, value }: Value): Value[] {
  if (type === 'file') return [{ type: 'file_path', value: value.toLowerCase() }];
  if (type === 'service' || type === 'task') return [{ type, value }];
  // An import hash has the shape of an MD5, but is no hash of the file.
  return ['address', 'domain', 'hash'].includes(type) ? findIndicators(value.replace(/IMPHASH=\w+/i, '')) : [];
}

const INSTALLED =
  /^[a-z]:\\(windows\\(?!temp\\|tasks\\)[^\\]+\\|windows\\(explorer|regedit)\.exe|program files( \(x86\))?\\)/i;
const INTERNAL_RANGES = new Set(['private', 'loopback', 'linkLocal', 'uniqueLocal', 'carrierGradeNat', 'multicast']);

/** A value is normalised, so a field may spell it otherwise. */
function isOnlyInScripts(value: string, records: CitedRecord[]): boolean {
  if (!records.some(({ fields }) => fields.ScriptBlockText)) return false;
  const others = records.flatMap(({ fields }) => Object.entries(fields).filter(([name]) => name !== 'ScriptBlockText'));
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

/** What the standing findings name, one row for each value. Those with a caution come last. */
export function indicatorsOf(report: Report, review: Review, records: Map<string, CitedRecord>): IndicatorRow[] {
  const recordsOf = (refs: string[]): CitedRecord[] => refs.flatMap((ref) => records.get(ref) ?? []);
  const findings = [
    ...standingFindings(report, review).map((finding) => ({ ...finding, hosts: [finding.host] })),
    ...standingOwnFindings(review).map((finding) => ({
      ...finding,
      entities: recordsOf(finding.record_refs).flatMap(({ path }) => (path ? [{ type: 'file', value: path }] : [])),
    })),
  ];
  const sightings = findings.flatMap((finding) =>
    [...finding.entities.flatMap(ofEntity), ...inCommands(recordsOf(finding.record_refs))].map(({ type, value }) => ({
      type,
      value,
      finding,
    })),
  );
  const rows = [...groupBy(sightings, ({ type, value }) => `${type}=${value}`).values()].map((group) => {
    const seen = group.map(({ finding }) => finding);
    const period = periodOf(seen);
    return {
      type: group[0].type,
      value: group[0].value,
      severity: sortedBy(seen, ({ severity }) => -levelRank(severity))[0]!.severity,
      first_seen: period?.from ?? null,
      last_seen: period?.to ?? null,
      hosts: sortedUnique(seen.flatMap(({ hosts }) => hosts)),
      finding_ids: sortedUnique(seen.map(({ id }) => id)),
      caution: cautionFor(group[0], recordsOf(seen.flatMap(({ record_refs }) => record_refs))),
    };
  });
  return sortedBy(
    rows,
    ({ caution }) => Number(caution !== null),
    ({ severity }) => -levelRank(severity),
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
