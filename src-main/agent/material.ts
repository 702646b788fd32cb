import type { Fact, FindingMaterial, MaterialRecord } from '../panel/material';
import { separate } from '../panel/separate';
import { exceptionText } from '../system/exception';
import { type Level, reaches } from '../system/levels';
import { isoFromTicks, TICKS_PER_SECOND, ticksFromIso } from '../system/ticks';
import type { StoredRecord } from './casefile';
import { type Inventory, platformOfHost } from './inventory';
import { DAY, HOUR } from './periods';
import type { Contradiction, Finding } from './results';

const NEARBY = 2n * HOUR;
const MAX_NEARBY = 30;
const MAX_RULES = 5;
/** With auditing off, Windows still logs about a dozen process starts at each boot. With it on, thousands a day. */
const MIN_PROCESS_EVENTS_A_DAY = 50;

/** What is known around a host's findings. */
export interface Surroundings {
  inventory: Inventory;
  /** The host's findings, most severe first. */
  findings: readonly Finding[];
  contradictions: readonly Contradiction[];
  records: ReadonlyMap<string, StoredRecord>;
  circumstances: readonly Fact[];
}

const isNotable = (level: Level): boolean => reaches(level, 'medium');

function shown(
  { record_ref, host, artifact, datetime, recovered, fields }: StoredRecord,
  { hosts }: Inventory,
): MaterialRecord {
  const written = ticksFromIso(fields.KeyLastWritten ?? '');
  const offset = BigInt(hosts.find((one) => one.host === host)?.clock_offset ?? 0) * TICKS_PER_SECOND;
  const time = datetime ?? (written === undefined ? null : isoFromTicks(written + offset));
  return { record_ref, artifact, datetime: time, recovered, fields };
}

/** The days that a period touches, at least one; none if it is undated. */
function daysBetween(first: string | null | undefined, last: string | null | undefined): number {
  return first && last ? Number((ticksFromIso(last)! - ticksFromIso(first)!) / DAY) + 1 : 0;
}

function ruleFacts(finding: Finding, overlapping: Finding[]): Fact[] {
  const [leading, ...others] = [finding, ...overlapping].flatMap(({ rules }) => rules);
  const rules = [leading!, ...others.filter(({ level }) => isNotable(level))].slice(0, MAX_RULES);
  return [
    ...rules.map(({ id, title, level, built_in }): Fact => ({
      kind: 'rule',
      value: id,
      text: `${title} (${level})`,
      severity: level,
      built_in,
    })),
    ...leading!.false_positives
      .filter((text) => text.trim())
      .map((text): Fact => ({ kind: 'false_positive', value: text, text })),
  ];
}

function prevalenceFact(finding: Finding, records: MaterialRecord[], { hosts }: Inventory): Fact {
  const host = hosts.find((candidate) => candidate.host === finding.host);
  const days = new Set(records.flatMap(({ datetime }) => datetime?.slice(0, 10) ?? [])).size;
  const span_days = daysBetween(finding.first_seen, finding.last_seen);
  const host_days = daysBetween(host?.first_event, host?.last_event);
  const host_records = host?.records ?? 0;
  const text = `Matching records: ${finding.count} of the host's ${host_records}. Days they span: ${span_days} of the ${host_days} logged.`;
  return { kind: 'prevalence', value: `${finding.count} records`, text, days, span_days, host_records, host_days };
}

function nearbyFacts(finding: Finding, others: Finding[], { records, inventory }: Surroundings): Fact[] {
  const at = ticksFromIso(finding.first_seen ?? '');
  const nearby = others.filter(({ first_seen }) => {
    const then = ticksFromIso(first_seen ?? '');
    return at !== undefined && then !== undefined && then - at <= NEARBY && at - then <= NEARBY;
  });
  // One act is one witness, however many rules it fires.
  return separate(nearby)
    .slice(0, MAX_NEARBY)
    .map(({ id, title, severity, tactics, record_refs }) => ({
      kind: 'nearby_finding',
      value: id,
      text: `${title} (${severity})`,
      severity,
      tactics,
      sample: shown(records.get(record_refs[0]!)!, inventory),
    }));
}

function blindSpots(finding: Finding, own: StoredRecord[], { sources, coverage }: Inventory): Fact[] {
  const digests = new Set(own.map(({ source_sha256 }) => source_sha256));
  const damaged = sources.filter(({ sha256, warning_count }) => warning_count > 0 && digests.has(sha256 ?? ''));
  const audit = platformOfHost(finding.host, coverage) === 'windows' ? 'process_events' : 'auditd';
  const processes = coverage.find(({ host, subject }) => host === finding.host && subject === audit);
  const { count = 0, first_seen, last_seen } = processes ?? {};
  const day = finding.first_seen?.slice(0, 10);
  const elsewhen = day && first_seen && last_seen && (day < first_seen.slice(0, 10) || day > last_seen.slice(0, 10));
  const audited =
    count > 0 && !elsewhen && count >= MIN_PROCESS_EVENTS_A_DAY * (daysBetween(first_seen, last_seen) - 1);
  const text = `Process creation events on this host: ${count}, which do not cover this time.`;
  return [
    ...damaged.map(({ path, warnings }): Fact => ({
      kind: 'parser_warning',
      value: path,
      text: `${path}: ${warnings[0]?.message}`,
    })),
    ...(audited ? [] : [{ kind: 'missing_artifact', value: 'process_events', text } as const]),
  ];
}

/** All that the panel is told about one finding. `own` are its records: those it cites, or all that matched. */
export function materialOf(finding: Finding, own: StoredRecord[], around: Surroundings): FindingMaterial {
  const cited = new Set(finding.record_refs);
  const sharesRecord = ({ record_refs }: Finding | Contradiction): boolean => record_refs.some((ref) => cited.has(ref));
  const others = around.findings.filter((other) => other !== finding && !other.exception && isNotable(other.severity));
  const records = own.map((record) => shown(record, around.inventory));
  const nearby = nearbyFacts(
    finding,
    others.filter((other) => !sharesRecord(other)),
    around,
  );
  const times = [...records, ...nearby.flatMap((fact) => ('sample' in fact ? fact.sample : []))].flatMap(
    ({ datetime }) => datetime ?? [],
  );
  const bears = (fact: Fact): boolean =>
    fact.kind !== 'period' || fact.during === 'setup' || times.some((time) => time >= fact.from && time <= fact.to);
  const disputes = around.contradictions.filter((one) => one.status === 'UNRESOLVED' && sharesRecord(one));
  const unseen = finding.count - records.length;
  return {
    kind: 'finding',
    severity: finding.severity,
    techniques: finding.techniques,
    tactics: finding.tactics,
    records,
    facts: [
      ...ruleFacts(finding, others.filter(sharesRecord)),
      ...(finding.exception
        ? [{ kind: 'exception', value: finding.exception.id, text: exceptionText(finding.exception) } as const]
        : []),
      prevalenceFact(finding, records, around.inventory),
      ...finding.corroboration.map(({ artifact, statement }): Fact => ({
        kind: 'corroboration',
        value: artifact,
        text: statement,
      })),
      ...nearby,
      ...around.circumstances.filter(bears),
      ...blindSpots(finding, own, around.inventory),
      ...disputes.map(({ id, summary }): Fact => ({ kind: 'contradiction', value: id, text: summary })),
      ...(unseen > 0
        ? [{ kind: 'unseen_records', value: `${unseen}`, text: `Matching records not shown: ${unseen}.` } as const]
        : []),
    ],
  };
}
