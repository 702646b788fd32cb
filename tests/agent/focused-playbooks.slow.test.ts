import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEMO, investigated } from '../support/cli';
import { processStart, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const notesOf = (finding) => finding.context.map(({ statement }) => statement).join('\n');

it('works back from the damage to the remote logon before it', () => {
  const log = writeEvtx([
    security(4624, 0, { TargetUserName: 'deploy', TargetLogonId: '0x7001', LogonType: '3', IpAddress: '10.0.0.9' }),
    processStart(600, 'C:\\Windows\\System32\\vssadmin.exe', 'vssadmin delete shadows /all /quiet'),
  ]);
  const { findings, hypotheses } = investigated({ log }, ['--playbook', 'ransomware']).report;
  expect(notesOf(findings[0])).toMatch(
    /Remote logons in the six hours before this: 1, the first as deploy from 10\.0\.0\.9/,
  );
  expect(hypotheses.at(-1).id).toBe('ransomware');
});

it('raises USB storage as a low finding for an insider case, which the default playbook leaves alone', () => {
  const attached = security(6416, 60, {
    DeviceId: 'USBSTOR\\Disk&Ven_Acme&Prod_Stick&Rev_1.0\\AB12CD34&0',
    ClassName: 'DiskDrive',
  });
  const files = { log: writeEvtx([security(4624, 0, { TargetUserName: 'clerk', LogonType: '2' }), attached]) };
  const { findings, verdict } = investigated(files, ['--playbook', 'insider']).report;
  expect(findings).toMatchObject([{ title: 'USB storage was attached', severity: 'low' }]);
  expect(notesOf(findings[0])).toMatch(/before the device AB12CD34 was first seen: 1, the first as clerk/);
  expect(verdict.label).not.toBe('MALICIOUS');
  expect(investigated(files).report.findings).toEqual([]);
});

it("runs the manual's example", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/playbooks.md', 'utf8'));
  const { findings } = investigated(DEMO, ['--playbook', join(scratch({ 'p.yaml': example }), 'p.yaml')]).report;
  const raised = findings.find(({ title }) => title === 'Remote Desktop used against policy');
  expect(raised.summary).toMatch(/backup connected from 203\.0\.113\.45/);
  expect(notesOf(raised)).toContain('Processes in that session: 12.');
});
