/** The programs and scripts that ran in an incident and that the intruder may have brought, wherever they lie. */
import { WRITES } from '../../acts/observation';
import { isAmongSoftware, isRemovable, pathKey, scriptOf } from '../../acts/program-places';
import { programOf } from '../../acts/spelling';
import type { KnownAct } from '../casefile';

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
    const script = scriptOf(act.path, act.command);
    return [act.path, script].flatMap((path) => {
      if (!path || !isRemovable(path)) return [];
      const is_stated = path === script;
      const written = firstWritten.get(`${host} ${pathKey(path)}`);
      if (written !== undefined && written <= (datetime ?? '')) return { path, is_stated, only_ran: false };
      // Intruders hide among installed software too. A service or task of theirs that runs the file tells it apart.
      const isInstalled = isAmongSoftware(path) && !ofFootholds.has(pathKey(path));
      return (is_stated || file_role === 'program') && !isInstalled ? { path, is_stated, only_ran: true } : [];
    });
  };
}
