import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { processStart, security, systemLog, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { investigator } from '../support/verdicts';

const SERVICING = 'C:\\Windows\\servicing\\TrustedInstaller.exe';
const DAY = 86_400;

async function verdictOn(events, selection) {
  const logsource = { product: 'windows', service: 'security' };
  const rule = dump({ title: 'Probe', level: 'medium', logsource, detection: { selection, condition: 'selection' } });
  const investigate = await investigator([scratch({ 'probe.yml': rule })]);
  const log = writeEvtx([processStart(0, 'C:\\Windows\\explorer.exe'), ...events]);
  return (await investigate(scratch({ security: log, system: systemLog(0, 60) }))).verdict;
}

function rule(title, tags, marks) {
  const detection = { selection: { 'CommandLine|contains': marks }, condition: 'selection' };
  return dump({ title, level: 'medium', tags, logsource: { product: 'windows', service: 'security' }, detection });
}

/** A log of commands that each show an intruder's hand. */
function commands(...marks) {
  const command = (mark) => `tool.exe ${mark} -w hidden -enc ${'SQBFAFgA'.repeat(8)} http://192.0.2.7/a`;
  return writeEvtx(marks.map((mark, at) => processStart(at, 'C:\\Users\\Public\\tool.exe', command(mark))));
}

describe('the hearing of a host', () => {
  it.each([
    ['every one is servicing', SERVICING, 'BENIGN'],
    ['one that the finding does not cite is not', 'C:\\Tools\\other.exe', 'UNCERTAIN'],
  ])('reads all of fifty matches when %s', async (_, thirtieth, label) => {
    const events = Array.from({ length: 50 }, (_, n) =>
      security(4670, n + 1, { ProcessName: n === 29 ? thirtieth : SERVICING }),
    );
    expect((await verdictOn(events, { EventID: 4670 })).label).toBe(label);
  });

  it.each([
    ['as the logs begin', 60, 'BENIGN'],
    ['days later', 3 * DAY, 'UNCERTAIN'],
  ])("takes set-up's account, created %s, for what it is", async (_, second, label) => {
    const created = security(4720, second, { TargetUserName: 'defaultuser0', SubjectUserSid: 'S-1-5-18' });
    expect((await verdictOn([created], { EventID: 4720 })).label).toBe(label);
  });

  it('makes no chain of two commands, though three malicious findings rest on them', async () => {
    const rules = scratch({
      'first.yml': rule('First', ['attack.execution', 'attack.t1059'], ['first']),
      'second.yml': rule('Second', ['attack.discovery', 'attack.t1082'], ['second']),
      'both.yml': rule('Both', ['attack.collection', 'attack.t1005'], ['first', 'second']),
    });
    const investigate = await investigator([rules]);
    const { findings, verdict } = await investigate(scratch({ log: commands('first', 'second') }));
    expect(findings.filter(({ panel }) => panel.convergence.label === 'MALICIOUS').length).toBeGreaterThanOrEqual(3);
    expect(verdict.label).toBe('UNCERTAIN');
  });

  it('counts one command as one witness for its neighbour, though two findings rest on it', async () => {
    const rules = scratch({
      'own.yml': rule('Own', ['attack.execution', 'attack.t1059'], ['own']),
      'one.yml': rule('One', ['attack.discovery', 'attack.t1082'], ['near']),
      'two.yml': rule('Two', ['attack.collection', 'attack.t1005'], ['near', 'far']),
    });
    const { findings } = await (await investigator([rules]))(scratch({ log: commands('own', 'near', 'far') }));
    const [own, ...near] = ['Own', 'One', 'Two'].map((name) => findings.find(({ title }) => title === name));
    const witnesses = own.panel.artifacts.flatMap(({ evidence }) => evidence.map(({ value }) => value.toLowerCase()));
    expect(near.filter(({ id }) => witnesses.includes(id.toLowerCase()))).toHaveLength(1);
  });
});
