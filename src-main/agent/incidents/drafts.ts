/** Groups an incident's acts into steps: one for each thing that a reader would want to know. */
import { pathKey } from '../../acts/program-places';
import { fileName } from '../../acts/spelling';
import { levelRank } from '../../system/levels';
import { groupBy, sortedBy } from '../../system/order';
import { type Casefile, commandOf, type KnownAct } from '../casefile';
import { secondsBetween } from '../periods';
import { cloudRepeatKey } from './cloud-steps';
import type { Edge } from './trail';

/** What a process does this soon after it starts is told with it. */
const WITH_PROCESS_SECONDS = 60;
/** The longest pause within a step that repeats, and how long a step of commands or files may last. */
const PAUSE_SECONDS = { contact: 3600, other: 60 };
const LONGEST_SECONDS = 300;
export const COMMANDS = ['start', 'run', 'command'];
/** What Windows logs beside an account's creation. */
const OF_A_NEW_ACCOUNT = ['account_enabled', 'account_changed', 'password_set'];
const COMMANDS_JOINED = 5;

/** A step before it has its link. `acts` are in time order; the first leads. */
export interface Draft {
  acts: KnownAct[];
  /** The acts that repeat the first, itself included. The others are what those did. */
  repeats: KnownAct[];
  /** Other commands that followed the first. */
  sequel?: KnownAct[];
}

export const inTimeOrder = (acts: Iterable<KnownAct>): KnownAct[] =>
  sortedBy(
    acts,
    ({ datetime }) => datetime ?? 'undated',
    ({ id }) => id,
  );

/** By the built-in rules alone, so that adding a pack changes no step. */
export const gravityOf = ({ matches: [first] }: KnownAct): number => (first?.built_in ? levelRank(first.level) : 0);

export const isRefusedLogon = ({ action, outcome }: KnownAct): boolean => action === 'logon' && outcome !== 'done';

/** What comes again at intervals, and is one step for as long as it goes on. */
const isContact = ({ kind, outcome, type, in_cloud }: KnownAct): boolean =>
  kind === 'connection' ||
  (in_cloud && (kind === 'logon' || kind === 'file')) ||
  (kind === 'logon' && outcome !== 'done') ||
  (kind === 'process' && type === 'cron');

/** The act with which this one is told: the command that it is part of, or the process that just did it. */
function leaderOf(act: KnownAct, file: Casefile, isMember: (id: string) => boolean): KnownAct {
  const doer = act.action === 'start' || act.kind === 'logon' ? undefined : file.acts.get(act.process ?? '');
  const isSoon = doer && isMember(doer.id) && secondsBetween(doer.datetime, act.datetime) <= WITH_PROCESS_SECONDS;
  return commandOf(isSoon && act.caused_by === null ? doer : act, file, isMember);
}

/** Acts with one key are the same thing done again. */
function repeatKey(act: KnownAct): string {
  const { host, kind, action, outcome, account, session, by_image, path, command, name, target } = act;
  const source = act.remote_address ?? act.remote_name;
  if (act.in_cloud && !isRefusedLogon(act)) return cloudRepeatKey(act, gravityOf(act) > 0);
  if (isContact(act) && kind !== 'process')
    return JSON.stringify([host, kind, action === 'lookup' ? name : source, kind === 'logon' || action]);
  if (kind === 'file' && action === 'present') return JSON.stringify([host, action, path, name]);
  if (kind === 'file') return JSON.stringify([host, action, outcome, account, by_image, session]);
  if (kind === 'logon') return JSON.stringify([host, action, act.type, account, source, target]);
  return JSON.stringify([host, action, outcome, account, path, command, name, target]);
}

/** A command that no rule matched and that left no other trace. */
function isQuietCommand({ acts }: Draft): boolean {
  return acts.every((act) => act.kind === 'process' && COMMANDS.includes(act.action) && gravityOf(act) === 0);
}

/** Tells a few quiet commands that follow each other in one shell as one step. */
function withCommandsJoined(drafts: readonly Draft[]): Draft[] {
  const joined: Draft[] = [];
  for (const draft of drafts) {
    const [last, [act]] = [joined.at(-1), draft.acts as [KnownAct]];
    const first = last?.acts[0];
    const follows =
      last &&
      first &&
      isQuietCommand(last) &&
      isQuietCommand(draft) &&
      (last.sequel?.length ?? 0) < COMMANDS_JOINED &&
      ['host', 'account', 'process', 'action'].every((key) => first[key as 'host'] === act[key as 'host']) &&
      (act.datetime === first.datetime ||
        secondsBetween(first.datetime, act.datetime) <=
          (act.action === 'command' ? LONGEST_SECONDS : PAUSE_SECONDS.other));
    if (follows)
      joined[joined.length - 1] = {
        ...last,
        acts: [...last.acts, ...draft.acts],
        sequel: [...(last.sequel ?? []), act],
      };
    else joined.push(draft);
  }
  return joined;
}

/**
 * A logon in which nothing more was logged says only that the host was reached. All such logons to one host are one
 * step, which takes in the quiet commands that made the later ones.
 */
function withIdleLogonsJoined(drafts: readonly Draft[], edges: readonly Edge[]): Draft[] {
  const busy = new Set(
    edges.filter(({ kind }) => kind === 'in_session' || kind === 'during_session').map(({ from }) => from),
  );
  const hops = new Map(
    edges.filter(({ kind }) => kind === 'hop' || kind === 'usual_hop').map(({ from, to }) => [to, from]),
  );
  const draftOf = new Map(drafts.flatMap((draft) => draft.acts.map(({ id }) => [id, draft] as const)));
  const isQuiet = ({ acts }: Draft): boolean => acts.every((act) => gravityOf(act) < levelRank('medium'));
  const reached = new Set<string>();
  const returns = new Map<string, Draft>();
  const absorbed = new Set<Draft>();
  for (const draft of drafts) {
    const { id, host, action, outcome, remote_host } = draft.acts[0]!;
    const isIdle =
      action === 'logon' &&
      outcome === 'done' &&
      remote_host !== null &&
      !draft.acts[0]!.in_cloud &&
      isQuiet(draft) &&
      !draft.acts.some((act) => busy.has(act.id));
    if (isIdle && reached.has(host)) {
      const all = returns.get(host) ?? draft;
      returns.set(host, all);
      const client = draftOf.get(hops.get(id) ?? '');
      for (const other of [draft, client && isQuiet(client) ? client : all]) {
        if (other === all || absorbed.has(other)) continue;
        absorbed.add(other);
        all.acts.push(...other.acts);
      }
      if (all !== draft) all.repeats.push(...draft.repeats);
    }
    if (isIdle && !reached.has(host)) returns.set(host, draft);
    reached.add(host);
  }
  return drafts.filter((draft) => !absorbed.has(draft));
}

/** Finds the command that made an archive which the file system saw appear. A file system names no process. */
function packerAmong(acts: readonly KnownAct[]): (act: KnownAct) => KnownAct | undefined {
  const packers = groupBy(
    inTimeOrder(acts.filter(({ action }) => action === 'start')).flatMap((act) =>
      act.consequences.flatMap(({ type, detail }) => (type === 'packed' && detail ? { act, archive: detail } : [])),
    ),
    ({ act, archive }) => `${act.host} ${pathKey(archive)}`,
  );
  return ({ action, process, host, path, datetime }) => {
    if (!['create', 'write'].includes(action) || process !== null || path === null) return undefined;
    const isJustBefore = ({ act }: { act: KnownAct }): boolean =>
      secondsBetween(act.datetime, datetime) <= WITH_PROCESS_SECONDS && act.datetime! <= datetime!;
    return packers
      .get(`${host} ${pathKey(path)}`)
      ?.filter(isJustBefore)
      .at(-1)?.act;
  };
}

export function draftSteps(acts: readonly KnownAct[], edges: readonly Edge[], file: Casefile): Draft[] {
  const ids = new Set(acts.map(({ id }) => id));
  const programOf = ({ host, path }: KnownAct): string => `${host} ${fileName(path ?? '')}`;
  const starts = groupBy(inTimeOrder(acts.filter(({ action }) => action === 'start')), programOf);
  // A tally that says only that a program had run by some time adds nothing to its logged start.
  const isTally = ({ action, bound }: KnownAct): boolean => action === 'run' && bound === 'by';
  const accountOf = ({ host, target }: KnownAct): string => `${host} ${target}`;
  const creations = new Map(
    acts.filter(({ action }) => action === 'account_created').map((act) => [accountOf(act), act]),
  );
  const packerOf = packerAmong(acts);
  function original(act: KnownAct): KnownAct {
    if (act.kind === 'file') return packerOf(act) ?? act;
    if (isTally(act)) return starts.get(programOf(act))?.[0] ?? act;
    const creation = OF_A_NEW_ACCOUNT.includes(act.action) ? creations.get(accountOf(act)) : undefined;
    return creation && secondsBetween(creation.datetime, act.datetime) <= PAUSE_SECONDS.other ? creation : act;
  }
  const byLeader = groupBy(inTimeOrder(acts), (act) => leaderOf(original(act), file, (id) => ids.has(id)));
  const drafts: Draft[] = [];
  const latest = new Map<string, Draft>();
  for (const leader of inTimeOrder(byLeader.keys())) {
    const own = [leader, ...byLeader.get(leader)!.filter((act) => act !== leader)];
    const key = repeatKey(leader);
    const earlier = latest.get(key);
    const since = (act: KnownAct | undefined): number =>
      act && act.datetime === leader.datetime ? 0 : secondsBetween(act?.datetime ?? null, leader.datetime);
    const isRepeat = isContact(leader)
      ? since(earlier?.repeats.at(-1)) <= PAUSE_SECONDS.contact
      : since(earlier?.repeats.at(-1)) <= PAUSE_SECONDS.other && since(earlier?.repeats[0]) <= LONGEST_SECONDS;
    if (earlier && isRepeat) {
      earlier.acts.push(...own);
      earlier.repeats.push(leader);
    } else {
      drafts.push({ acts: own, repeats: [leader] });
      latest.set(key, drafts.at(-1)!);
    }
  }
  return withCommandsJoined(withIdleLogonsJoined(drafts, edges));
}
