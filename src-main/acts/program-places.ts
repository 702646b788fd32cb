/** Where on a host a program lies, and which script an interpreter was given. */
import { fileName } from './spelling';

/** A whole path on the host's own disk. A file on a share is not this host's to remove. */
const LOCAL = /^(?:[a-z]:\\|\\(?!\\|device\\mup\\)|\/)/i;
/** An update writes the system's programs too, so nothing here is listed for having run. */
const OF_THE_SYSTEM =
  /^\\(?:windows(?:azure|\.old)?|winnt|\$windows\.~\w+|programdata\\microsoft)\\(?!temp\\|tasks\\)|^\/(?:usr(?!\/local\/)|s?bin|lib\w*|etc|boot|proc|run|system)\//i;
/** Where software is installed, for everyone or for one user. */
const OF_SOFTWARE =
  /\\(?:program files(?: \(x86\))?|progra~\d|(?:programdata|appdata\\\w+)\\(?!temp\\)[^\\]+)\\|^\/(?:usr\/local|opt|snap|nix|var\/lib|applications|library)\//i;

const INTERPRETER = /^(?:cmd|powershell|pwsh|[wc]script|mshta|(?:ba|da|z)?sh|python[\d.]*|perl)(?:\.exe)?$/;
/** The interpreter and its options, then quotes and PowerShell's operators for running a script. */
const BEFORE_SCRIPT =
  /^(?:"[^"]*"|\S+)(?:\s+(?:-(?:e[xp]\w*|w\w*)\s+\w+|-[\w-]+|\/\/?[\w:]+)(?=\s))*\s+(?:\\?["']|[.&]\s+)*/i;
const SCRIPT =
  /^(?:[a-z]:\\(?:[^\\:"';&|]*\\)*|\/)[^\s\\:"';&|]+\.(?:bat|cmd|ps1|vbs|vbe|js|jse|wsf|hta|sh|py|pl)(?=\\?["']|[\s;]|$)/i;

/** The script that an interpreter was started with. One that its command only mentions does not count. */
export function scriptOf(path: string | null, command: string | null): string | undefined {
  if (command === null || !INTERPRETER.test(fileName(path ?? ''))) return undefined;
  return SCRIPT.exec(command.replace(BEFORE_SCRIPT, ''))?.[0].replace(/\\+/g, '\\');
}

/** One spelling of a path. Artifacts differ in letter case, and give its drive as a letter, as a device or not at all. */
export const pathKey = (path: string): string =>
  path.replace(/^(?:[a-z]:|\\device\\harddiskvolume\d+)(?=\\)/i, '').toLowerCase();

/** Whether it is a file of the host's own that an update of the system would not write. */
export const isRemovable = (path: string): boolean => LOCAL.test(path) && !OF_THE_SYSTEM.test(pathKey(path));

export const isAmongSoftware = (path: string): boolean => OF_SOFTWARE.test(path);
