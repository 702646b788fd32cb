import { describe, expect, it } from 'vitest';
import { createMatcher } from '../../src-main/sigma/matcher';
import { artifact, event, fires, load, rule, SYSMON } from './support';

const on = (category, selection, filter) =>
  rule(filter ? { selection, filter, condition: 'selection and not filter' } : { selection }, { category });

describe('log sources', () => {
  it("does not run a rule on another channel's event with the same id", () => {
    const cleared = rule({ selection: { EventID: 1102 } });
    expect(fires(cleared, event('security', 1102))).toBe(true);
    expect(fires(cleared, event('Application', 1102))).toBe(false);
    const created = on('process_creation', { Image: 'a' });
    expect(fires(created, event(SYSMON, 1, { Image: 'a' }))).toBe(true);
    expect(fires(created, event('System', 1, { Image: 'a' }))).toBe(false);
    expect(fires(created, event(SYSMON, 5, { Image: 'a' }))).toBe(false);
  });

  it('tells a deleted key from a created one, though Sysmon gives both one id', () => {
    const key = (EventType) => event(SYSMON, 12, { EventType, TargetObject: 'k' });
    expect(fires(on('registry_delete', { TargetObject: 'k' }), key('DeleteKey'))).toBe(true);
    expect(fires(on('registry_delete', { TargetObject: 'k' }), key('CreateKey'))).toBe(false);
    expect(fires(on('registry_add', { TargetObject: 'k' }), key('DeleteKey'))).toBe(false);
  });

  it('follows one matcher through changes of event id and field order', () => {
    const matcher = createMatcher(load(rule({ selection: { EventID: [1, 2], A: 'x' } })));
    const records = [event('Security', 1, { A: 'x', B: 'y' }), event('Security', 2, { B: 'x', A: 'y' })];
    records.push(event('Security', 3, { A: 'x' }), event('Security', 2, { B: 'y', A: 'x' }));
    expect(records.map((record) => matcher.match(record).length)).toEqual([1, 0, 0, 1]);
  });

  it('lists as applied only the rules that met a record able to answer them', () => {
    const selections = { image: { Image: 'a' }, hash: { Hashes: 'a' } };
    const rules = Object.entries(selections).map(([id, selection]) => ({ ...on('process_creation', selection), id }));
    const matcher = createMatcher(load(...rules));
    matcher.match(event('Security', 4624));
    expect(matcher.applied()).toEqual([]);
    matcher.match(event('Security', 4688));
    expect(matcher.applied()).toEqual(['image']);
    matcher.match(event(SYSMON, 1));
    expect(matcher.applied()).toEqual(['hash', 'image']);
  });
});

describe('built-in events in place of Sysmon', () => {
  const process = (data) =>
    event('Security', 4688, {
      ...{ NewProcessName: 'a.exe', NewProcessId: '0x1f', CommandLine: 'a -b', MandatoryLabel: 'S-1-16-12288' },
      ...{ ParentProcessName: 'p.exe', ProcessId: '0x10', TargetUserName: '-' },
      ...{ SubjectUserSid: 'S-1-5-18', SubjectUserName: 'PC$', SubjectDomainName: 'AUTORITE NT' },
      ...data,
    });
  const runs = (selection, filter, data) => fires(on('process_creation', selection, filter), process(data));

  it('renames and converts the fields of 4688, and knows SYSTEM by its SID in any language', () => {
    const selection = { Image: 'a.exe', ParentImage: 'p.exe', ProcessId: 31, ParentProcessId: 16 };
    expect(runs({ ...selection, IntegrityLevel: 'High', User: 'NT AUTHORITY\\SYSTEM' })).toBe(true);
    expect(runs({ User: 'LAB\\ann' }, undefined, { TargetUserName: 'ann', TargetDomainName: 'LAB' })).toBe(true);
  });

  it('lets another branch match when one names a field that 4688 lacks', () => {
    expect(runs([{ OriginalFileName: 'a.exe' }, { Image: 'a.exe' }])).toBe(true);
  });

  it('does not fire merely because 4688 lacks a field', () => {
    expect(runs({ Image: 'a.exe' }, { OriginalFileName: 'a.exe' })).toBe(false);
    expect(runs({ Image: 'a.exe', Company: null })).toBe(false);
    expect(runs({ Image: 'a.exe' }, { ParentImage: 'p.exe', ParentCommandLine: 'x' })).toBe(false);
    expect(runs({ Image: 'a.exe' }, { ParentImage: 'other.exe', ParentCommandLine: 'x' })).toBe(true);
  });

  it('takes a command line that was not audited as unknown', () => {
    expect(runs({ Image: 'a.exe' }, { CommandLine: '*.dll*' })).toBe(true);
    expect(runs({ Image: 'a.exe' }, { CommandLine: '*.dll*' }, { CommandLine: '' })).toBe(false);
    expect(runs({ CommandLine: '' }, undefined, { CommandLine: '' })).toBe(false);
  });

  it('reads 4657 as a registry event', () => {
    const data = { ObjectName: '\\REGISTRY\\MACHINE\\SYSTEM\\ControlSet001\\K', ObjectValueName: 'V' };
    const change = (OperationType) =>
      event('Security', 4657, { ...data, OperationType, NewValueType: '%%1876', NewValue: '26' });
    const set = on('registry_set', {
      TargetObject: 'HKLM\\System\\CurrentControlSet\\K\\V',
      Details: 'DWORD (0x0000001a)',
    });
    expect(fires(set, change('%%1905'))).toBe(true);
    expect(fires(set, change('%%1906'))).toBe(false);
  });

  it('reads an outbound 5156 as a network connection', () => {
    const data = { Application: '\\device\\harddiskvolume2\\a.exe', DestPort: 445, Protocol: 6 };
    const connection = on('network_connection', { Image: 'C:\\a.exe', DestinationPort: 445, Protocol: 'tcp' });
    expect(fires(connection, event('Security', 5156, { ...data, Direction: '%%14593' }))).toBe(true);
    expect(fires(connection, event('Security', 5156, { ...data, Direction: '%%14592' }))).toBe(false);
  });

  it("runs antivirus rules on Defender's detections", () => {
    const logsource = { product: undefined, category: 'antivirus' };
    const antivirus = rule({ selection: { Signature: 'HackTool:*', Filename: 'C:\\a.exe' } }, logsource);
    const data = { 'Threat Name': 'HackTool:Win32/X', Path: 'file:_C:\\a.exe; process:_pid:4' };
    expect(fires(antivirus, event('Microsoft-Windows-Windows Defender/Operational', 1116, data))).toBe(true);
  });
});

describe('artifacts that are not events', () => {
  it('matches a stored registry value only by its data', () => {
    const value = artifact('registry', { TargetObject: 'k', Details: 'x' });
    const runs = (selection, filter) => fires(on('registry_set', selection, filter), value);
    expect(runs({ TargetObject: 'k', Details: 'x' })).toBe(true);
    expect(runs({ TargetObject: 'k', Details: '*' }, { Details: 'default' })).toBe(true);
    expect(runs({ TargetObject: 'k' })).toBe(false);
    expect(runs([{ TargetObject: 'k' }, { Details: 'y' }])).toBe(false);
    expect(runs({ Details: 'x' }, { TargetObject: 'other', Image: 'setup.exe' })).toBe(false);
  });

  it("matches a file's creation or deletion once, on the journal's closing record", () => {
    const reasons = [
      'FILE_CREATE',
      'FILE_CREATE|CLOSE',
      'RENAME_NEW_NAME|CLOSE',
      'DATA_EXTEND|CLOSE',
      'FILE_DELETE|CLOSE',
    ];
    const matching = (category) =>
      reasons.filter((Reasons) =>
        fires(on(category, { TargetFilename: 'C:\\a' }), artifact('usn', { Path: '\\a', Reasons })),
      );
    expect(matching('file_event')).toEqual(['FILE_CREATE|CLOSE', 'RENAME_NEW_NAME|CLOSE']);
    expect(matching('file_delete')).toEqual(['FILE_DELETE|CLOSE']);
  });

  it('does not call a file misplaced when its folder is unknown, or when it merely exists', () => {
    const named = on('file_event', { TargetFilename: '*a.exe' });
    const misplaced = on('file_event', { TargetFilename: '*a.exe' }, { TargetFilename: 'C:\\Windows*' });
    const created = (Path) => artifact('usn', { Path, Reasons: 'FILE_CREATE|CLOSE' });
    const records = [created('C:\\Temp\\a.exe'), created('C:\\<unknown folder 9-1>\\a.exe')];
    records.push(...[false, true].map((IsDirectory) => artifact('mft', { Path: 'C:\\Temp\\a.exe', IsDirectory })));
    expect(records.map((record) => fires(named, record))).toEqual([true, true, true, false]);
    expect(records.map((record) => fires(misplaced, record))).toEqual([true, false, false, false]);
  });

  it('reads PowerShell history as script blocks', () => {
    expect(
      fires(on('ps_script', { ScriptBlockText: 'iex *' }), artifact('powershell_history', { Command: 'IEX $a' })),
    ).toBe(true);
  });
});
