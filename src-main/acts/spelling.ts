/** One spelling for the values by which acts are joined, however each log writes them. */

/** Decimal or `0x` hex. */
export function wholeNumber(text: string | undefined): number | undefined {
  const value = Number(text);
  return Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

/** Lower case and unpadded, as the log parser writes a number and exports may not. */
export function plainHex(text: string | undefined): string | undefined {
  const hex = text?.toLowerCase();
  return hex?.startsWith('0x0') ? hex.replace(/^0x0+(?=.)/, '0x') : hex;
}

/** Lower-case hex without padding. Zero is no session. */
export function plainLogonId(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const plain = /^\d{1,19}$/.test(text) ? `0x${BigInt(text).toString(16)}` : plainHex(text);
  return plain === '0x0' ? undefined : plain;
}

export function plainGuid(text: string | undefined): string | undefined {
  const guid = (text?.startsWith('{') ? text.slice(1, -1) : text)?.toUpperCase();
  return guid === '00000000-0000-0000-0000-000000000000' ? undefined : guid;
}

export function qualified(domain: string | undefined, name: string | undefined): string | undefined {
  return domain === undefined || name === undefined || name.includes('@') ? name : `${domain}\\${name}`;
}

/** The name without its domain, in lower case. The store's `account_key` does the same. */
export function accountKey(account: string): string {
  return account.replace(/^.*\\|@.*$/g, '').toLowerCase();
}

/** One key for all the spellings of an account. A host's local account is apart from its namesakes elsewhere. */
export function accountOn(host: string, account: string): string {
  const isLocal = account.toLowerCase().startsWith(`${host.toLowerCase()}\\`);
  return isLocal ? account.toLowerCase() : accountKey(account);
}

/** A machine logs on under its own name and a dollar sign. */
export function isMachineAccount(account: string): boolean {
  return accountKey(account).endsWith('$');
}

/** The last part of a path, as it is spelled. */
export function lastPart(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('\\'), path.lastIndexOf('/')) + 1);
}

/** The last part of a path, in lower case. */
export function fileName(path: string): string {
  return lastPart(path).toLowerCase();
}

const PROGRAM_END = /\.(?:exe|com|dll|sys|scr|cpl|ocx|bat|cmd|ps1|vbs|vbe|js|wsf|hta|lnk|msi)(?=[\s,"]|$)/i;

/** The program that a command line starts, without quotes or arguments. An unquoted path may hold spaces. */
export function programOf(command: string | undefined): string | undefined {
  const line = command?.trim() ?? '';
  if (line.startsWith('"')) return line.split('"', 2)[1] || undefined;
  const first = line.split(/\s/, 1)[0]!;
  const end = PROGRAM_END.exec(line);
  const spaced = end && line.slice(0, end.index + end[0].length);
  // In `cmd /c a.exe` and `C:\bin\run D:\a.exe`, the first known extension belongs to an argument.
  const isOnePath =
    spaced && (spaced.length <= first.length || (first.includes('\\') && !/\s(?:[/"%]|-\S|\w:)/.test(spaced)));
  const program = isOnePath ? spaced : first;
  // Drivers are named from the Windows folder.
  return program.replace(/^(?=(?:System32|SysWOW64)\\)/i, '%SystemRoot%\\') || undefined;
}

/** From `SHA1=…,MD5=…`. An import hash is left out, as unrelated programs share one. */
export function plainHashes(text: string | undefined): string | undefined {
  return (
    text
      ?.replace(/,?\bIMPHASH=\w*|\b\w+=/gi, '')
      .replaceAll(',', ' ')
      .trim()
      .toLowerCase() || undefined
  );
}
