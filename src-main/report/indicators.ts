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

/** What the standing findings name, one row for each value. */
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
    const times = sortedUnique(seen.flatMap(({ first_seen, last_seen }) => [first_seen ?? [], last_seen ?? []].flat()));
    return {
      type: group[0].type,
      value: group[0].value,
      severity: sortedBy(seen, ({ severity }) => -levelRank(severity))[0]!.severity,
      first_seen: times[0] ?? null,
      last_seen: times.at(-1) ?? null,
      hosts: sortedUnique(seen.flatMap(({ hosts }) => hosts)),
      finding_ids: sortedUnique(seen.map(({ id }) => id)),
    };
  });
  return sortedBy(
    rows,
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
  }));
}
