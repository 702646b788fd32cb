/**
 * npm run bench:timeline -- [--scale 0.1] [--evidence PATH] [--rules PATH] [--only grid|stalls]
 *
 * The grid: each call through the contract, beside the plain DuckDB query that gives the same answer.
 * Stalls: the longest that the main thread's event loop waits while the app investigates evidence and opens its case.
 */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openCaseFolder } from '../../src-main/custody/case-folder';
import { CASE_FILES } from '../../src-main/custody/layout';
import { readRun } from '../../src-main/report/run-record';
import { Sql, sql } from '../../src-main/store/sql';
import { createStore, openStore, stampStore } from '../../src-main/store/store';
import { installed } from '../../src-main/system/install';
import { isoFromTicks, TICKS_PER_SECOND, ticksFromIso } from '../../src-main/system/ticks';
import { storeStamp } from '../../src-main/workstation/run/fill-store';
import { investigate } from '../../src-main/workstation/run/investigate';
import { createWorkstation } from '../../src-main/workstation/session/workstation';

const DEMO = installed('resources', 'demo', 'evidence');
const { values: options } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    evidence: { type: 'string', default: DEMO },
    rules: { type: 'string', multiple: true },
    only: { type: 'string' },
  },
});

const ROWS = Math.round(10_000_000 * Number(options.scale));
const PAGE = 200;
const ROUNDS = 3;
const MAX_STALL_MS = 100;
const LOGS = 40;
const START = ticksFromIso('2024-01-01');
const SPAN = 90n * 86_400n * TICKS_PER_SECOND;

/** Four fifths are events, in logs that each cover the same 90 days. The rest are files with four scattered times. */
async function fill(store) {
  const [events, files] = [Math.round(ROWS * 0.8), Math.round(ROWS * 0.05)];
  const perLog = Math.ceil(events / LOGS);
  await store.run(sql`
    INSERT INTO source_hosts SELECT md5(n::VARCHAR)[:16], '', 'WS' || n % 4, 'logs/' || n FROM range(${LOGS + 1}) t(n)`);
  await store.run(sql`
    INSERT INTO parsed BY NAME
    SELECT source, source || printf(':%010x', n * 512) AS ref, n * 512 AS source_offset, 'evtx' AS artifact,
      '' AS logged_host, false AS recovered, 'Event logged' AS meaning, 'Security' AS channel,
      ${START} + n % ${perLog} * ${SPAN / BigInt(perLog)} + (hash(n) % 1000000)::BIGINT AS ticks,
      4600 + hash(n, 1) % 50 AS event_id, 'Process created: ' || command || ', by ' || account AS message,
      json_object('Image', image, 'CommandLine', command, 'User', account, 'ProcessId', (n % 65536)::VARCHAR,
        'ParentImage', 'C:\\Windows\\explorer.exe', 'Hashes', 'MD5=' || md5(image))::VARCHAR AS fields
    FROM (
      SELECT n, md5((n // ${perLog})::VARCHAR)[:16] AS source, 'user' || hash(n, 2) % 200 AS account,
        'C:\\Program Files\\Vendor\\tool' || hash(n, 3) % 5000 || '.exe' AS image, image || ' --job ' || n AS command
      FROM range(${events}) t(n))`);
  await store.run(sql`
    INSERT INTO parsed BY NAME
    SELECT md5(${`${LOGS}`})[:16] AS source, source || printf(':%010x', n * 1024) AS ref, n * 1024 AS source_offset,
      'mft' AS artifact, '' AS logged_host, false AS recovered, 'Created' AS meaning,
      ${START} + (hash(n) % ${SPAN})::BIGINT AS ticks, ['Modified', 'Accessed', 'Changed'] AS more_meanings,
      [${START} + (hash(n, k) % ${SPAN})::BIGINT FOR k IN [1, 2, 3]] AS more_ticks,
      'C:\\Users\\Public\\file' || n || '.dat' AS message, json_object('Path', message)::VARCHAR AS fields
    FROM range(${files}) t(n)`);
  await store.insert('rules', [{ rule_id: 'r', title: 'A rule', level: 'high', level_rank: 3 }]);
  await store.run(
    sql`INSERT INTO detections BY NAME SELECT 'r' AS rule_id, ref FROM parsed WHERE hash(ref) % 1000 = 0`,
  );
}

/** A real case, whose store is then replaced by a large one. */
async function largeCase(place) {
  const location = (await investigate({ evidence: DEMO, case: join(place, 'large') })).case;
  const folder = openCaseFolder(location);
  const stamp = storeStamp(readRun(folder, folder.log.entries).start);
  folder.close();
  const where = { file: join(location, CASE_FILES.store), scratch: place };
  const store = await createStore(where);
  await fill(store);
  await stampStore(store, stamp);
  store.close();
  return { location, bare: await openStore(where, stamp) };
}

/** What is asked in each round: the tool's arguments, and the same question in SQL. No filter is asked twice. */
const QUESTIONS = {
  'next page': (round) => ({ args: { start_row: PAGE * (round + 1) }, skip: PAGE * (round + 1) }),
  'jump to a row': (round) => {
    const skip = Math.floor(ROWS * [0.1, 0.5, 0.9][round]);
    return { args: { start_row: skip }, skip };
  },
  'jump to a time': (round) => {
    const ticks = START + (SPAN * BigInt(round + 1)) / 4n;
    return { args: { start_time: isoFromTicks(ticks) }, where: `ticks >= ${ticks}` };
  },
  'filter by event id': (round) => ({
    args: { filters: [{ field: 'EventID', value: `462${round}` }] },
    where: `event_id = 462${round}`,
    counts: true,
  }),
  'exclude a host': (round) => ({
    args: { filters: [{ field: 'host', is: 'not_equal', value: `WS${round}` }] },
    where: `host <> 'WS${round}'`,
    counts: true,
  }),
  'filter by a field': (round) => ({
    args: { filters: [{ field: 'User', value: `user${round}` }] },
    where: `lower(fields->>'User') = 'user${round}'`,
    counts: true,
  }),
  'search for text': (round) => ({
    args: { text: `tool12${round}.exe` },
    where: `contains(lower(message), 'tool12${round}.exe') OR contains(lower(fields), 'tool12${round}.exe')`,
    counts: true,
  }),
};

async function timed(work) {
  const began = performance.now();
  return { result: await work(), ms: performance.now() - began };
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function startWorkstation(place, host) {
  const workstation = createWorkstation({
    settingsFolder: place,
    casesFolder: place,
    warnings: [],
    send() {},
    ...host,
  });
  async function answer(name, input) {
    const reply = await workstation.answer(name, input);
    assert(reply.ok, reply.message);
    return reply.value;
  }
  return { workstation, answer };
}

async function grid(place) {
  const { location, bare } = await largeCase(place);
  const { workstation, answer } = startWorkstation(place);
  await answer('openCase', { case: workstation.admit(location).handle });

  const shown = { limit: PAGE, columns: ['EventID'], with_detections: true };
  const viaContract = ({ args }) =>
    answer('callTool', { tool: 'search_timeline', args: { ...shown, start_row: 0, ...args } });
  // A new filter also needs its number of rows, for the scroll bar.
  async function viaDuckDb({ where = 'true', skip = 0, counts }) {
    const from = new Sql(`FROM timeline WHERE ${where}`, []);
    const rows = await bare.rows(sql`
      SELECT ticks, meaning, message, artifact, host, source_path, source_offset, ref, recovered, event_id
      ${from} ORDER BY ticks, ref, meaning LIMIT ${PAGE} OFFSET ${skip}`);
    return { rows, ...(counts && (await bare.rows(sql`SELECT count(*) AS total ${from}`))[0]) };
  }

  const opening = await timed(() => viaContract({}));
  await viaDuckDb({ counts: true });
  console.log(`${opening.result.total} timeline rows; the first page, from disk, took ${opening.ms.toFixed(0)} ms`);
  const table = {};
  for (const [name, questionIn] of Object.entries(QUESTIONS)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const plain = await timed(() => viaDuckDb(questionIn(round)));
      const ours = await timed(() => viaContract(questionIn(round)));
      assert.deepEqual(
        ours.result.rows.map((row) => row.record_ref),
        plain.result.rows.map((row) => row.ref),
      );
      assert.equal(ours.result.total, plain.result.total ?? opening.result.total);
      times.push([ours.ms, plain.ms]);
    }
    const [contract, duckdb] = [0, 1].map((side) => Math.round(median(times.map((pair) => pair[side]))));
    table[name] = { 'contract ms': contract, 'DuckDB ms': duckdb, passes: contract <= 2 * duckdb + 50 };
  }
  console.table(table);
  bare.close();
  await workstation.close();
  return Object.values(table).every(({ passes }) => passes);
}

/** On a busy machine the loop also waits for a core. This tells that from its own work. */
const threadMs = () => Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;

async function stalls(place) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const longest = {};
  let phase = 'starting';
  let reported = phase;
  const packs = [...(options.rules ?? [])];
  const { workstation, answer } = startWorkstation(join(place, 'stalls'), {
    pick: async () => packs.shift(),
    send: ({ job }) => (reported = job?.progress?.phase ?? reported),
  });
  const rule_packs = [];
  while (packs.length > 0) rule_packs.push((await answer('pick', { picker: 'rules-folder' })).handle);
  await answer('saveSettings', { rule_packs });
  let worked = threadMs();
  // A stall is recorded only once the loop turns again, so it is read from a timer and not when the phase changes.
  const watch = setInterval(() => {
    const most = (longest[phase] ??= { 'stall ms': 0, 'work in one turn ms': 0 });
    most['stall ms'] = Math.max(most['stall ms'], Math.round(delay.max / 1e6));
    most['work in one turn ms'] = Math.max(most['work in one turn ms'], Math.round(threadMs() - worked));
    worked = threadMs();
    if (reported !== phase) delay.reset();
    phase = reported;
  }, 5);
  delay.enable();
  await setTimeout(20);
  await answer('investigate', { evidence: workstation.admit(options.evidence).handle, name: 'stalls' });
  await setTimeout(20);
  clearInterval(watch);
  console.table(longest);
  await workstation.close();
  return Object.values(longest).every((most) => most['stall ms'] < MAX_STALL_MS);
}

async function main() {
  console.log(`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}, Node ${process.version}`);
  const place = mkdtempSync(join(tmpdir(), 'probative-bench-'));
  try {
    // Stalls first, while nothing is cached and the heap is as a new window has it.
    for (const part of [stalls, grid].filter(({ name }) => name === (options.only ?? name))) {
      const passes = await part(place);
      console.log(`${part.name}: ${passes ? 'within its limit' : 'OVER ITS LIMIT'}`);
      if (!passes) process.exitCode = 1;
    }
  } finally {
    rmSync(place, { recursive: true, force: true });
  }
}

void main();
