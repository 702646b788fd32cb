import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { openCaseFolder } from '../../src-main/custody/case-folder';
import { verify } from '../../src-main/workstation/verify/verify';
import { intrusion } from '../support/cases';
import { DEMO } from '../support/cli';
import { scratch } from '../support/scratch';
import { run, trialIn } from './trial';

const common = scratch();
const twoLogs = scratch(intrusion());
const newTrial = () => trialIn(scratch(), common, twoLogs);
const undisturbed = newTrial();
let report;
beforeAll(async () => {
  await run(undisturbed.investigate);
  report = undisturbed.read('report.json');
});

function finishedCase() {
  const trial = newTrial();
  cpSync(undisturbed.folder, trial.folder, { recursive: true });
  return trial;
}

async function kill(trial, args, from, how = 'kill') {
  expect(await run(args, { from, how, delay: 0 })).toMatchObject({ killed: true });
  await trial.assertSound();
}

const lastLine = ({ stderr }) => stderr.trimEnd().split('\n').at(-1);

describe('a kill', () => {
  it('at the making of a case, in ingest, in the loop or before the page is written, ends in the same report', async () => {
    const trial = newTrial();
    await kill(trial, trial.investigate, 'writeFileSync .*audit', 'tear');
    await kill(trial, trial.investigate, 'renameSync .*case\\.json');
    await kill(trial, trial.investigate, 'rules\\.v8', 'late');
    await kill(trial, trial.investigate, 'writeFileSync .*outputs', 'tear');
    await kill(trial, trial.investigate, 'renameSync .*report\\.html');
    expect(lastLine(await run(trial.investigate))).toMatch(/already finished/);
    await trial.assertSettled(report);
    expect(JSON.parse(trial.read('custody.json')).attempts.map(({ finished }) => finished !== null)).toEqual([
      false,
      false,
      true,
    ]);
  });

  it("while a later run's files are moved into place and published leaves that run standing", async () => {
    const trial = finishedCase();
    await kill(trial, trial.add, 'renameSync .*next/progress\\.jsonl$');
    const second = trial.read('next/report.json');
    await kill(trial, trial.add, 'renameSync .*report\\.html');
    expect((await run(trial.add)).stdout).toMatch(/Nothing is new/);
    await trial.assertSettled(second);
    expect(JSON.parse(trial.read('custody.json')).attempts.map(({ run }) => run)).toEqual([1, 2]);
  });

  it('that tears a line, and another while that is recorded, loses no acknowledged note', async () => {
    const trial = finishedCase();
    expect((await run(trial.note('first'))).status).toBe(0);
    await kill(trial, trial.note('torn'), 'writeFileSync .*audit', 'tear');
    const log = trial.read('audit.jsonl');
    await kill(trial, trial.note('torn again'), 'writeFileSync .*audit', 'tear');
    expect((await run(trial.note('second'))).status).toBe(0);
    await trial.assertSettled(report);
    expect(trial.read('audit.jsonl').startsWith(`${log}\n`)).toBe(true);
    expect(JSON.parse(trial.read('custody.json')).torn_lines).toHaveLength(1);
    expect(trial.read('review.json').match(/"(first|torn.*|second)"/g)).toEqual(['"first"', '"second"']);
  });

  it('in an export leaves no bundle, and the same command makes it', async () => {
    const trial = finishedCase();
    await kill(trial, trial.bundle('case.zip'), 'rename .*exports');
    expect(existsSync(join(trial.exports, 'case.zip'))).toBe(false);
    expect((await run(trial.bundle('case.zip'))).status).toBe(0);
    expect(readdirSync(trial.exports)).toEqual(['case.zip']);
    expect((await verify({ case: join(trial.exports, 'case.zip') })).faults).toEqual([]);
  });
});

it('says so and tidies up when cancelled or when a worker dies, and then ends in the same report', async () => {
  const trial = newTrial();
  for (const [fault, status, message] of [
    [{ from: 'rules\\.v8', how: 'cancel' }, 130, /^probative: Cancelled/],
    [{ from: 'readSync .*Security', how: 'exit', inWorker: true }, 2, /^probative: A worker died/],
    [{ from: 'outputs', how: 'cancel' }, 130, /^probative: Cancelled/],
  ]) {
    const stopped = await run(trial.investigate, fault);
    expect([stopped.status, lastLine(stopped)]).toEqual([status, expect.stringMatching(message)]);
    expect(readdirSync(trial.folder).filter((name) => /lock|scratch|report/.test(name))).toEqual([]);
    await trial.assertSound();
  }
  expect((await run(trial.investigate)).status).toBe(0);
  await trial.assertSettled(report);
});

it.each(['overwrite', 'append', 'remove'])('names evidence that changes once it is hashed: %s', async (how) => {
  const evidence = scratch({ 'System.evtx': readFileSync(join(DEMO, 'C/Windows/System32/winevt/Logs/System.evtx')) });
  const trial = trialIn(scratch(), common, evidence);
  const stopped = await run(trial.investigate, { from: 'rules\\.v8', how, file: join(evidence, 'System.evtx') });
  expect([stopped.status, lastLine(stopped)]).toEqual([2, expect.stringMatching(/System\.evtx changed while/)]);
  expect(existsSync(join(trial.folder, 'report.json'))).toBe(false);
});

describe('a second process', () => {
  it('is refused by name, and changes nothing', async () => {
    const trial = finishedCase();
    const held = openCaseFolder(trial.folder);
    const before = trial.read('audit.jsonl');
    for (const args of [trial.note('second'), trial.add]) {
      const refused = await run(args);
      expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining(`by process ${process.pid}`)]);
    }
    expect([trial.read('audit.jsonl'), trial.read('case.lock')]).toEqual([before, `${process.pid} ${hostname()}`]);
    held.close();
  });

  it('cannot fork the chain even if the lock was deleted', () => {
    const { folder } = finishedCase();
    const held = openCaseFolder(folder);
    appendFileSync(join(folder, 'audit.jsonl'), '{');
    const entry = { kind: 'browsing', type: 'call', caller: 'tester', body: {} };
    expect(() => held.log.append(entry)).toThrow(/another process has changed it/);
    held.close();
  });
});
