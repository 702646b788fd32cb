/** The skeptic's own evidence: independent witnesses, and what was not logged, was damaged or is disputed. */
import { CLOUD } from '../../artifacts/coverage';
import type { Fact } from '../../panel/material';
import { groupBy, sortedBy } from '../../system/order';
import { spokenTime, ticksFromIso } from '../../system/ticks';
import { listActs } from '../../tools/acts/list-acts';
import type { ActRow } from '../../tools/acts/rows';
import type { Casefile } from '../casefile';
import { type Inventory, inventoryOf, platformOfHost } from '../inventory';
import { DAY } from '../periods';
import type { Contradiction, Finding } from '../results';
import type { Run } from '../run';
import type { Matter } from './matter';

/** With auditing off, Windows still logs about a dozen process starts at each boot. With it on, thousands a day. */
const MIN_PROCESS_EVENTS_A_DAY = 50;

function wasAudited({ host, first_seen }: Finding, { coverage }: Inventory): boolean {
  const platform = platformOfHost(host, coverage);
  // No processes run there, so none can be missing.
  if (CLOUD.includes(platform)) return true;
  const audit = platform === 'windows' ? 'process_events' : 'auditd';
  const logged = coverage.find((row) => row.subject === audit);
  if (!logged?.first_seen || !logged.last_seen) return false;
  const day = first_seen?.slice(0, 10);
  if (day && (day < logged.first_seen.slice(0, 10) || day > logged.last_seen.slice(0, 10))) return false;
  const days = Number((ticksFromIso(logged.last_seen)! - ticksFromIso(logged.first_seen)!) / DAY);
  return logged.count >= MIN_PROCESS_EVENTS_A_DAY * days;
}

/** What may cast doubt on any matter. */
interface Doubts {
  inventory: Inventory;
  warned: Inventory['sources'];
  /** By host. */
  clearings: Map<string, ActRow[]>;
  /** The unresolved ones, in the order that they were raised, by the records that they cite. */
  disputes: Map<string, { at: number; contradiction: Contradiction }[]>;
}

function factsOf({ kind, findings, records }: Matter, { inventory, warned, clearings, disputes }: Doubts): Fact[] {
  const [finding] = findings as [Finding];
  const digests = new Set(records.map(({ source_sha256 }) => source_sha256));
  const disputed = findings.flatMap(({ record_refs }) => record_refs.flatMap((ref) => disputes.get(ref) ?? []));
  const cleared = clearings.get(finding.host)?.at(-1);
  const unseen = kind === 'finding' ? finding.count - records.length : 0;
  const facts: (Fact | false | undefined)[] = [
    ...findings
      .flatMap(({ corroboration }) => corroboration)
      .slice(0, 5)
      .map(({ artifact, statement }): Fact => ({ kind: 'corroboration', value: artifact, text: statement })),
    ...warned
      .filter(({ sha256 }) => digests.has(sha256 ?? ''))
      .map(({ path, warnings }): Fact => ({
        kind: 'parser_warning',
        value: path,
        text: `${path}: ${warnings[0]?.message}`,
      })),
    !wasAudited(finding, inventoryOf(finding.host, inventory)) && {
      kind: 'missing_artifact',
      value: 'process_events',
      text: `Process creation on ${finding.host} was not logged at this time.`,
    },
    cleared && {
      kind: 'log_cleared',
      value: cleared.id,
      text: `A log was cleared at ${spokenTime(cleared.datetime!)} (record ${cleared.record_refs[0]}).`,
    },
    ...[...new Set(sortedBy(disputed, ({ at }) => at).map(({ contradiction }) => contradiction))].map(
      ({ id, summary }): Fact => ({ kind: 'contradiction', value: id, text: summary }),
    ),
    unseen > 0 && { kind: 'unseen_records', value: `${unseen}`, text: `Matching records not shown: ${unseen}.` },
  ];
  return facts.flatMap((fact) => fact || []);
}

export function skepticFacts(
  run: Run,
  file: Casefile,
  inventory: Inventory,
): (matters: readonly Matter[]) => Promise<Fact[][]> {
  const warned = inventory.sources.filter(({ warning_count }) => warning_count > 0);
  let clearings: Doubts['clearings'] | undefined;
  return async (matters) => {
    clearings ??= groupBy(
      (await run.all(listActs, { action: 'log_cleared' }, 'skeptic')).filter((act) => act.datetime && !act.recovered),
      ({ host }) => host,
    );
    const citations = [...file.contradictions.values()].flatMap((contradiction, at) =>
      contradiction.status === 'UNRESOLVED' ? contradiction.record_refs.map((ref) => ({ ref, at, contradiction })) : [],
    );
    const doubts = { inventory, warned, clearings, disputes: groupBy(citations, ({ ref }) => ref) };
    return matters.map((matter) => factsOf(matter, doubts));
  };
}
