import { describe, expect, it } from 'vitest';
import { consequencesOf } from '../../src-main/agent/incidents/consequences';

const raw = String.raw;
const ACT = { host: 'WS1', outcome: 'done', command: null, file_role: null, consequences: [] };
const ran = (path, more = {}) => ({ ...ACT, kind: 'process', action: 'start', path, file_role: 'program', ...more });
const wrote = (path, more = {}) => ({ ...ACT, kind: 'file', action: 'create', path, ...more });
const typed = (command) => ran(`/bin/${command.split(' ')[0]}`, { command, file_role: null });

/** Each act is a step, a second after the one before. */
const storyOf = (acts) =>
  acts.map((act, at) => ({ step: { id: `S${at}` }, acts: [{ datetime: `2024-01-01T00:00:0${at}Z`, ...act }] }));
const filesOf = (...acts) => consequencesOf(storyOf(acts)).persistence.filter(({ type }) => type === 'file');

describe('the files to remove', () => {
  it.each([raw`D:\stage\a.exe`, raw`C:\Users\kim\Music\a.exe`, raw`C:\ProgramData\a.exe`, '/home/kim/.cache/a'])(
    'hold %s, which only ran',
    (value) =>
      expect(filesOf(ran(value))).toEqual([{ type: 'file', host: 'WS1', value, step_id: 'S0', only_ran: true }]),
  );

  it.each([
    raw`C:\Windows\hh.exe`,
    raw`\WINDOWS\SPLWOW64.EXE`,
    raw`C:\PROGRA~1\Vendor\a.exe`,
    raw`C:\ProgramData\Vendor\a.exe`,
    raw`C:\Users\kim\AppData\Local\Vendor\a.exe`,
    raw`\\files\tools\a.exe`,
    '/usr/local/bin/a',
    './a',
  ])('do not hold %s', (path) => expect(filesOf(ran(path))).toEqual([]));

  it('do not hold a program that was refused', () => {
    expect(filesOf(ran(raw`D:\stage\a.exe`, { outcome: 'denied' }))).toEqual([]);
  });

  it('hold what was written and then run, also among installed software', () => {
    const value = raw`C:\Program Files\Sync\a.exe`;
    const run = ran(value, { file_role: null });
    expect(filesOf(wrote(value), run)).toEqual([{ type: 'file', host: 'WS1', value, step_id: 'S1' }]);
    expect(filesOf(run, wrote(value))).toEqual([]);
    expect(filesOf(wrote(value, { host: 'WS2' }), run)).toEqual([]);
  });

  it("never hold the system's program, though it was written and then run", () => {
    const path = raw`C:\Windows\System32\cmd.exe`;
    expect(filesOf(wrote(path), ran(path, { file_role: null }))).toEqual([]);
  });

  it('hold a file once, and as the intruder’s, if a command fetched it', () => {
    const name = raw`D:\stage\a.exe`;
    const fetch = { ...typed('curl'), consequences: [{ effect: 'set_up', type: 'file', name, is_stated: true }] };
    expect(filesOf(fetch, ran(name), ran(raw`\Device\HarddiskVolume2\STAGE\A.EXE`, { action: 'run' }))).toEqual([
      { type: 'file', host: 'WS1', value: name, step_id: 'S1', later_step_ids: ['S0', 'S2'] },
    ]);
  });

  it.each([
    [raw`cmd.exe /d /c ""D:\my stage\a.bat" now"`, [raw`D:\my stage\a.bat`]],
    [raw`powershell -ep bypass -File D:\stage\a.ps1`, [raw`D:\stage\a.ps1`]],
    [raw`powershell -w hidden ". \"D:\stage\a.ps1\";Start-It"`, [raw`D:\stage\a.ps1`]],
    [raw`cscript //nologo D:\stage\a.vbs`, [raw`D:\stage\a.vbs`]],
    ['bash -x /home/kim/a.sh', ['/home/kim/a.sh']],
    [raw`cmd /c type D:\jobs\backup.bat`, []],
    [raw`cmd /c D:\bin\edit.exe backup.bat`, []],
    [raw`cscript C:\Windows\System32\slmgr.vbs /dlv`, []],
    [raw`notepad D:\jobs\backup.bat`, []],
  ])('hold the script, if any, that %s runs', (command, scripts) => {
    expect(filesOf(typed(command))).toMatchObject(scripts.map((value) => ({ value, is_stated: true })));
  });
});

it('counts an archive that appears in a later step with the command that packed it', () => {
  const archive = raw`D:\out\a.7z`;
  const packing = { effect: 'data', type: 'packed', name: raw`D:\Payroll`, detail: archive, is_stated: true };
  const acts = [
    { ...typed('7z'), consequences: [packing] },
    wrote(archive, { consequences: [{ effect: 'data', type: 'archive', name: archive }] }),
  ];
  expect(consequencesOf(storyOf(acts)).data).toMatchObject([{ type: 'packed', step_id: 'S0', later_step_ids: ['S1'] }]);
});
