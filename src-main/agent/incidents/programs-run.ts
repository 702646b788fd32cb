/** The programs and scripts that ran in an incident and that the intruder may have brought, wherever they lie. */
import { fileName, programOf } from '../../acts/spelling';
import type { KnownAct } from '../casefile';

const WRITES = ['create', 'write', 'rename', 'download'];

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
function scriptOf({ path, command }: KnownAct): string | undefined {
  if (command === null || !INTERPRETER.test(fileName(path ?? ''))) return undefined;
  return SCRIPT.exec(command.replace(BEFORE_SCRIPT, ''))?.[0].replace(/\\+/g, '\\');
}

/** One spelling of a path. Artifacts differ in letter case, and give its drive as a letter, as a device or not at all. */
export const pathKey = (path: string): string =>
  path.replace(/^(?:[a-z]:|\\device\\harddiskvolume\d+)(?=\\)/i, '').toLowerCase();

export interface ProgramRun {
  path: string;
  /** A command names the script. That does not show that it was there. */
  is_stated: boolean;
  /** No act of the incident wrote it, so it may be the owner's. */
  only_ran: boolean;
}

/** Gives, for each of an incident's acts, the files that it ran and that should be removed. */
export function programsRunAmong(acts: readonly KnownAct[]): (act: KnownAct) => ProgramRun[] {
  const done = acts.filter(({ outcome }) => outcome === 'done');
  const firstWritten = new Map<string, string>();
  for (const { kind, action, host, path, datetime } of done) {
    if (kind !== 'file' || !WRITES.includes(action) || path === null || datetime === null) continue;
    const key = `${host} ${pathKey(path)}`;
    if (datetime <= (firstWritten.get(key) ?? datetime)) firstWritten.set(key, datetime);
  }
  const ofFootholds = new Set(
    done
      .flatMap(({ consequences }) => consequences)
      .flatMap(({ effect, detail }) => (effect === 'set_up' && programOf(detail)) || [])
      .map(pathKey),
  );

  return (act) => {
    const { kind, action, outcome, host, datetime, file_role } = act;
    if (kind !== 'process' || !['start', 'run'].includes(action) || outcome !== 'done') return [];
    const script = scriptOf(act);
    return [act.path, script].flatMap((path) => {
      if (!path || !LOCAL.test(path) || OF_THE_SYSTEM.test(pathKey(path))) return [];
      const is_stated = path === script;
      const written = firstWritten.get(`${host} ${pathKey(path)}`);
      if (written !== undefined && written <= (datetime ?? '')) return { path, is_stated, only_ran: false };
      // Intruders hide among installed software too. A service or task of theirs that runs the file tells it apart.
      const isInstalled = OF_SOFTWARE.test(path) && !ofFootholds.has(pathKey(path));
      return (is_stated || file_role === 'program') && !isInstalled ? { path, is_stated, only_ran: true } : [];
    });
  };
}
