import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { hostOf, JUMP_HOST } from '../bench/data/fleet-hosts';
import { writeFleet, writeHost } from '../bench/data/fleet';
import { intrusionOf } from '../bench/data/fleet-intrusion';
import { investigated, probative } from '../support/cli';
import { fleetFaults } from '../support/fleet-score';
import { scratch } from '../support/scratch';

const events = 80;
/** With this seed, administrators use PsExec on a clean host and on a victim, as the intruder does. */
const seed = 12;
const HOSTS = 8;

describe('a generated fleet', () => {
  let fleet, truth, run;
  const reportOf = (folder) => JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  const cutShort = ({ coverage }) => coverage.gaps.filter(({ kind }) => kind === 'cut_short');

  beforeAll(() => {
    fleet = scratch();
    truth = writeFleet(fleet, HOSTS, { seed, events });
    run = investigated(join(fleet, 'evidence'));
  });

  it('has one incident, on the compromised hosts alone', () => {
    expect(fleetFaults(run.report, truth)).toEqual([]);
    expect(run.report.incidents[0].way_in.kind).toBe('lure');
  });

  it("leaves the administrators' use of the intruder's tool out of the story", () => {
    const { steps, finding_ids } = run.report.incidents[0];
    const outside = run.report.findings.filter(
      ({ id, summary }) => !finding_ids.includes(id) && /PSEXESVC/.test(summary),
    );
    expect(outside.map(({ host }) => truth.compromised.includes(host))).toEqual(expect.arrayContaining([true, false]));
    expect(steps.filter(({ summary }) => summary.includes(hostOf(JUMP_HOST, seed).name))).toEqual([]);
    expect(steps.filter(({ summary }) => /ran .*PSEXESVC/.test(summary))).toHaveLength(1);
  });

  it('is given more iterations for each host, unless the examiner sets the cap', () => {
    const stop = { confidence: 1, max_iterations: 20, iterations_per_host: 20 };
    const playbook = JSON.stringify({
      format: 1,
      extends: 'senior-analyst',
      name: 'Brief',
      description: 'Brief',
      stop,
    });
    const args = ['--playbook', join(scratch({ 'brief.yaml': playbook }), 'brief.yaml')];
    const evidence = join(fleet, 'evidence');
    expect(cutShort(investigated(evidence, args).report)).toEqual([]);
    expect(cutShort(investigated(evidence, [...args, '--max-iterations', '20']).report)).not.toEqual([]);
  });

  it('replays after a host is added, though that changes what only one host has', () => {
    expect(run.report.findings.flatMap(({ rules }) => rules.map(({ id }) => id))).toContain(
      'analytic-program-on-one-host',
    );
    const extra = scratch();
    writeHost(extra, HOSTS + 1, { seed, events });
    expect(probative(['add', '--evidence', extra, '--case', run.folder]).status).toBe(0);
    expect(fleetFaults(reportOf(run.folder), { ...truth, hosts: HOSTS + 1 })).toEqual([]);
    expect(probative(['replay', run.folder])).toMatchObject({ status: 0 });
  });
});

it('makes the victims of a smaller fleet the first of a larger one, and 8% of each', () => {
  const [few, many] = [50, 500].map((hosts) => intrusionOf(hosts, 1).victims.map(({ number }) => number));
  expect([few.length, new Set(many).size]).toEqual([4, 40]);
  expect(many.slice(0, 4)).toEqual(few);
  expect(Math.max(...few)).toBeLessThanOrEqual(50);
});
