import { describe, expect, it } from 'vitest';
import { findIndicators } from '../../src-main/system/indicators';

const values = (text) => findIndicators(text).map(({ type, value }) => `${type}=${value}`);

describe('findIndicators', () => {
  it.each([
    ['beacon to 203.0.113.7:443.', ['ipv4=203.0.113.7']],
    ['203[.]0[.]113[.]7 and 198(.)51(.)100(.)1', ['ipv4=203.0.113.7', 'ipv4=198.51.100.1']],
    ['from 2001:0DB8:0:0:0:0:0:1, then [fe80::1]', ['ipv6=2001:db8::1', 'ipv6=fe80::1']],
    ['(see hxxps[://]Bad[.]Example[.]com/A.ps1).', ['url=https://bad.example.com/A.ps1', 'domain=bad.example.com']],
    ['http://192.0.2.1/x', ['url=http://192.0.2.1/x', 'ipv4=192.0.2.1']],
    ['Ann.Li[at]example[dot]org wrote', ['email=ann.li@example.org', 'domain=example.org']],
    ['invoice[.]zip, cdn.example.co.uk', ['domain=invoice.zip', 'domain=cdn.example.co.uk']],
    ['MD5=D41D8CD98F00B204E9800998ECF8427E', ['md5=d41d8cd98f00b204e9800998ecf8427e']],
    [`${'a1'.repeat(20)} ${'b2'.repeat(32)}`, [`sha1=${'a1'.repeat(20)}`, `sha256=${'b2'.repeat(32)}`]],
    ['ran C:\\Program Files (x86)\\App\\a.exe and left.', ['file_path=c:\\program files (x86)\\app\\a.exe']],
    ['C:\\Temp\\a.exe as CORP\\bob', ['file_path=c:\\temp\\a.exe']],
    ['{"Image":"C:\\\\Temp\\\\a.exe"}', ['file_path=c:\\temp\\a.exe']],
    ['\\\\SRV1\\ADMIN$\\x.dll, %TEMP%\\y.js', ['file_path=\\\\srv1\\admin$\\x.dll', 'file_path=%temp%\\y.js']],
    ['wrote /tmp/.X/run.sh.', ['file_path=/tmp/.X/run.sh']],
    ['HKEY_LOCAL_MACHINE\\Software\\Windows NT\\Run was set', ['registry_key=hklm\\software\\windows nt\\run']],
    ['cve-2021-44228', ['cve=CVE-2021-44228']],
  ])('reads %s', (text, expected) => {
    expect(values(text)).toEqual(expected);
  });

  it.each([
    'invoice.zip run.sh setup.py README.md svchost.exe libc.so more.com',
    'New-Object System.Net.WebClient; WScript.Shell; System.IO; user.name; host.id',
    'version 10.0.19041.1, 1.2.3.4.5, 999.1.1.1, Version=4.0.0.0, Chrome/120.0.0.0',
    'at 12:30:45 from 00:1a:2b:3c:4d:5e [Convert]::FromBase64String',
    'It was late.No one came, e.g. and/or',
    '1'.repeat(32),
  ])('finds nothing in %s', (text) => {
    expect(values(text)).toEqual([]);
  });

  it('counts spans in code points, and quotes the text as written', () => {
    const [first, second] = findIndicators('é🚨\r\nevil[.]com 😀 10.0.0.1');
    expect(first).toMatchObject({ quote: 'evil[.]com', span: { start: 4, end: 14 }, defanged: true });
    expect(second).toMatchObject({ quote: '10.0.0.1', span: { start: 17, end: 25 }, defanged: false });
  });

  it.each(['a.', 'a', '1.', 'a:', 'a@', '[.]', '\\', 'C:\\a A', ' A', '.', ')'])(
    'finishes on a long run of %s',
    (unit) => {
      expect(values(`C:\\${unit.repeat(50_000)} CVE-2020-1472`)).toContain('cve=CVE-2020-1472');
    },
  );
});
