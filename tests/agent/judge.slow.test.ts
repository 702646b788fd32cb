import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { at, processStart, security, systemLog, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { investigator } from '../support/verdicts';

const SERVICING = 'C:\\Windows\\servicing\\TrustedInstaller.exe';
const DAY = 86_400;

function probeRule(selection, level = 'medium') {
  const logsource = { product: 'windows', service: 'security' };
  return dump({ title: 'Probe', level, logsource, detection: { selection, condition: 'selection' } });
}

async function verdictOn(events, selection) {
  const investigate = await investigator([scratch({ 'probe.yml': probeRule(selection) })]);
  const log = writeEvtx([processStart(0, 'C:\\Windows\\explorer.exe'), ...events]);
  const { findings } = await investigate(scratch({ security: log, system: systemLog(0, 60) }));
  return findings.find(({ rules }) => rules.some(({ title }) => title === 'Probe')).panel.convergence;
}

describe('the panel on a finding', () => {
  it.each([
    ['every one is servicing', SERVICING, 'BENIGN'],
    ['one that the finding does not cite is not', 'C:\\Tools\\other.exe', 'UNCERTAIN'],
  ])('reads all of fifty matches when %s', async (_, thirtieth, label) => {
    const events = Array.from({ length: 50 }, (_, n) =>
      security(4670, n + 1, { ProcessName: n === 29 ? thirtieth : SERVICING }),
    );
    expect((await verdictOn(events, { EventID: 4670 })).label).toBe(label);
  });

  const asSystem = { SubjectUserSid: 'S-1-5-18' };
  const builtInGroup = security(4731, 1, { ...asSystem, TargetUserName: 'Users', TargetSid: 'S-1-5-32-545' });
  const personLogsOn = security(4624, 30, { TargetUserName: 'clerk', TargetLogonId: '0x5001', LogonType: '2' });

  it.each([
    ['hours after Windows made its own groups', [builtInGroup], 3 * 3600, 'BENIGN'],
    ['days after', [builtInGroup], 3 * DAY, 'UNCERTAIN'],
    ['after a person has logged on', [builtInGroup, personLogsOn], 3 * 3600, 'UNCERTAIN'],
    ['as the logs begin, with no other sign of set-up', [], 60, 'UNCERTAIN'],
  ])("takes set-up's account, created %s, for what it is", async (_, before, second, label) => {
    const created = security(4720, second, { ...asSystem, TargetUserName: 'defaultuser0' });
    expect((await verdictOn([...before, created], { EventID: 4720 })).label).toBe(label);
  });

  it('counts a command and the event that it caused as one act', async () => {
    const task = 'schtasks /create /tn Sync /tr "powershell -w hidden -f C:\\Users\\Public\\a.ps1" /sc onlogon';
    const command = processStart(0, 'C:\\Windows\\System32\\schtasks.exe', task);
    const TaskContent =
      '<Task><Actions><Exec><Command>powershell</Command><Arguments>-w hidden -f C:\\Users\\Public\\a.ps1</Arguments></Exec></Actions></Task>';
    const event = security(4698, 1, {
      SubjectUserName: 'clerk',
      SubjectLogonId: '0x5001',
      TaskName: '\\Sync',
      TaskContent,
    });
    const investigate = await investigator();
    const once = await investigate(scratch({ log: writeEvtx([command]) }));
    const twice = await investigate(scratch({ log: writeEvtx([command, event]) }));
    expect(twice.findings).toHaveLength(1);
    expect(twice.findings[0].rules.length).toBeGreaterThan(once.findings[0].rules.length);
    expect(twice.verdict.label).toBe(once.verdict.label);
  });

  it('tells a request that was denied as an attempt', async () => {
    const denied = {
      ...{ EventID: 4670, Channel: 'Security', SourceName: 'Microsoft-Windows-Security-Auditing', Hostname: 'WS1' },
      TimeCreated: at(0),
      Keywords: '0x8010000000000000',
      SubjectUserName: 'clerk',
    };
    const investigate = await investigator([scratch({ 'probe.yml': probeRule({ EventID: 4670 }, 'high') })]);
    const { findings, incidents } = await investigate(scratch({ 'events.json': `${JSON.stringify(denied)}\n` }));
    expect(findings).toMatchObject([
      { title: 'Probe (denied)', outcome: 'denied', summary: expect.stringContaining('attempt') },
    ]);
    expect(incidents).toEqual([]);
  });
});
