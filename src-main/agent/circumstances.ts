import type { Fact } from '../panel/material';
import { sortedBy } from '../system/order';
import { isoFromTicks, spokenTime, ticksFromIso } from '../system/ticks';
import { searchTimeline } from '../tools/case/search-timeline';
import type { RowOf } from '../tools/tool';
import type { Inventory } from './inventory';
import { HOUR } from './periods';
import type { Run } from './run';

type Row = RowOf<typeof searchTimeline>;
type PeriodFact = Extract<Fact, { kind: 'period' }>;

const from = (provider: string, ...event_ids: number[]): object => ({
  event_ids,
  filters: [{ field: 'Provider_Name', value: provider }],
});

/** Windows creates these accounts while it is being set up. */
const SETUP_EVENTS = ['defaultuser0', 'WDAGUtilityAccount'].map((account) => ({
  channel: 'Security',
  event_ids: [4720],
  filters: [
    { field: 'TargetUserName', value: account },
    { field: 'SubjectUserSid', value: 'S-1-5-18' },
  ],
}));
/** An update installed, starting to install or downloading; a package changing state. */
const UPDATE_EVENTS = [
  from('Microsoft-Windows-WindowsUpdateClient', 19, 43, 44),
  from('Microsoft-Windows-Servicing', 1, 2, 4),
];
const CLEARING_EVENTS = [from('Microsoft-Windows-Eventlog', 104, 1102)];

/** Anyone can give an account such a name, but only set-up does so as the host's logs begin. */
const SETUP_WITHIN = 6n * HOUR;
const SETUP_LASTS = HOUR / 4n;
const UPDATE_LASTS = HOUR;

function period(during: PeriodFact['during'], start: bigint, end: bigint, marker: Row): PeriodFact {
  const [from, to] = [isoFromTicks(start), isoFromTicks(end)];
  const what = during === 'setup' ? 'Windows was being set up' : 'Windows was updating';
  const text = `${what} between ${spokenTime(from)} and ${spokenTime(to)} (record ${marker.record_ref}).`;
  return { kind: 'period', value: `${during} ${from}`, text, during, from, to };
}

const ticksOf = (row: Row): bigint => ticksFromIso(row.datetime)!;

function setupPeriod(markers: Row[], firstEvent: string | null): PeriodFact[] {
  const start = ticksFromIso(firstEvent ?? '');
  const marker = markers.filter((row) => start !== undefined && ticksOf(row) - start <= SETUP_WITHIN).at(-1);
  return marker ? [period('setup', start!, ticksOf(marker) + SETUP_LASTS, marker)] : [];
}

function updatePeriods(markers: Row[]): PeriodFact[] {
  const runs: { first: Row; last: Row }[] = [];
  for (const marker of markers) {
    const current = runs.at(-1);
    if (current && ticksOf(marker) - ticksOf(current.last) <= 2n * UPDATE_LASTS) current.last = marker;
    else runs.push({ first: marker, last: marker });
  }
  return runs.map(({ first, last }) =>
    period('update', ticksOf(first) - UPDATE_LASTS, ticksOf(last) + UPDATE_LASTS, first),
  );
}

/** What was going on on each host, by its name: when it was set up, when it updated, and whether a log was cleared. */
export async function circumstancesOf(run: Run, { hosts }: Inventory): Promise<Map<string, Fact[]>> {
  async function search(queries: object[]): Promise<(host: string) => Row[]> {
    const rows: Row[] = [];
    for (const query of queries) rows.push(...(await run.all(searchTimeline, query)));
    const live = sortedBy(
      rows.filter((row) => !row.recovered),
      (row) => row.datetime,
      (row) => row.record_ref,
    );
    return (host) => live.filter((row) => row.host === host);
  }
  const setup = await search(SETUP_EVENTS);
  const updates = await search(UPDATE_EVENTS);
  const clearings = await search(CLEARING_EVENTS);
  return new Map(
    hosts.map(({ host, first_event }) => {
      const cleared = clearings(host)
        .slice(-1)
        .map(({ datetime, record_ref }): Fact => ({
          kind: 'log_cleared',
          value: datetime,
          text: `A log was cleared at ${spokenTime(datetime)} (record ${record_ref}).`,
        }));
      return [host, [...setupPeriod(setup(host), first_event), ...updatePeriods(updates(host)), ...cleared]];
    }),
  );
}
