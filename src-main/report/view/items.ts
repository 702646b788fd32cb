/** What to remove and what data was touched, each as a sentence that a client can act on. */
import type { Item } from '../../agent/incidents/schema';
import { figure, shortened } from '../../system/words';
import { CLOUD_DATA, isInUse, reached, toRevoke } from './cloud-items';
import type { ToldItem, ToldStep } from './types';

/** A script that a subscription runs can fill a page. Its step has more, and its record all. */
const DETAIL_CHARACTERS = 120;

const MECHANISMS: Readonly<Record<string, string>> = {
  service: 'the service',
  driver: 'the driver',
  task: 'the scheduled task',
  autostart: 'the start-up entry',
  cron: 'the scheduled job',
  bits: 'the background transfer (BITS) job',
  launchd: 'the launch job',
  wmi: 'the WMI subscription',
  ssh_key: 'the SSH key',
  web_script: 'the server script',
  exclusion: 'the antivirus exclusion',
  account: 'the account',
};

function toRemove(item: Item): string {
  const { type, host, value, detail, in_domain } = item;
  const inCloud = toRevoke(item);
  if (inCloud) return inCloud;
  const where = in_domain ? 'In the domain' : `On ${host}`;
  if (type === 'directory_change') return `In the domain, undo the change to ${value}`;
  if (type === 'file') return `${where}, keep a copy of the file ${value} as evidence and remove it`;
  if (type === 'enabled_account') return `${where}, disable the account ${value} again`;
  if (type === 'group_member')
    return `${where}, take ${value} out of ${detail ? `the group ${detail}` : 'its new group'}`;
  const runs = detail ? `, which runs ${shortened(detail, DETAIL_CHARACTERS)}` : '';
  return `${where}, remove ${MECHANISMS[type] ?? 'the entry'} ${value}${runs}`;
}

function touched({ type, host, value, detail, bytes = 0, is_stated }: Item): string {
  const to = (word: string): string => (detail ? ` ${word} ${detail}` : '');
  const byCommand = (verb: string, word: string): string =>
    `On ${host}, a command was given to ${verb} ${value}${to(word)}`;
  if (is_stated && type === 'packed') return byCommand('pack', 'into');
  if (is_stated) return byCommand({ sent: 'send', copied: 'copy' }[type] ?? 'export', 'to');
  if (type === 'traffic') return `${figure(bytes)} bytes went from ${host} to ${value}`;
  return `On ${host}, ${type === 'archive' ? `the archive or dump ${value} was written` : `${value} was opened`}`;
}

/** The items that a standing step shows, each with the first such step. */
function standingItems(items: readonly Item[], steps: readonly ToldStep[], textOf: (item: Item) => string): ToldItem[] {
  const standing = new Set(steps.map(({ id }) => id));
  return items.flatMap((item) => {
    const { type, host, value, detail, is_stated, later_step_ids = [], undone_step_id } = item;
    const step_ids = [item.step_id, ...later_step_ids].filter((id) => standing.has(id));
    const undone = undone_step_id !== undefined && standing.has(undone_step_id) ? undone_step_id : undefined;
    const text = textOf({ ...item, undone_step_id: undone });
    const facts = { ...(type === 'group_member' && detail && { group: detail }), ...(is_stated && { is_stated }) };
    return step_ids.length > 0
      ? { type, host, value, ...facts, text, step_ids: [...new Set([...step_ids, undone ?? []].flat())] }
      : [];
  });
}

/** A step that a rule knows to serve one of these tactics is listed whole, where its acts name nothing more exact. */
function wholeSteps(items: readonly ToldItem[], serving: readonly ToldStep[], lead: string): ToldItem[] {
  const listed = new Set(items.flatMap((item) => (isInUse(item) ? [] : item.step_ids)));
  return serving
    .filter(
      ({ id, kind, action, outcome }) =>
        !listed.has(id) && outcome === 'done' && kind !== 'logon' && action !== 'request',
    )
    .map(({ id, host, summary }) => ({
      ...{ type: 'step', host, value: summary, step_ids: [id] },
      text: `On ${host}, ${lead}: ${shortened(summary.replace(/\.$/, ''), 2 * DETAIL_CHARACTERS)}`,
    }));
}

/** `serving` are the steps whose findings are of persistence. */
export function persistenceOf(
  items: readonly Item[],
  steps: readonly ToldStep[],
  serving: readonly ToldStep[],
): ToldItem[] {
  const told = standingItems(items, steps, (item) => {
    if (item.undone_step_id) return `${toRemove(item)}, if it is still there: the intruder went on to undo it`;
    if (item.only_ran) {
      const why = item.is_stated ? 'a command was given to run it' : 'it ran in the incident';
      return `${toRemove(item)}, unless it is the owner’s: it is listed because ${why}`;
    }
    return item.is_stated ? `${toRemove(item)}, if it is there: only the command was logged` : toRemove(item);
  });
  const [files, footholds] = [true, false].map((isFile) => told.filter(({ type }) => (type === 'file') === isFile));
  return [...footholds!, ...wholeSteps(footholds!, serving, 'undo what this set up'), ...files!];
}

/** `steps` are those that turned logging off. */
export function loggingToRestore(steps: readonly ToldStep[]): ToldItem[] {
  return wholeSteps([], steps, 'turn back on the logging that this stopped').map((item) => ({
    ...item,
    type: 'logging',
  }));
}

const GRAVEST_FIRST = ['sent', 'traffic', 'exported', 'packed', 'copied', 'archive', ...CLOUD_DATA];

/** `serving` are the steps whose findings are of collection or exfiltration. */
export function dataOf(items: readonly Item[], steps: readonly ToldStep[], serving: readonly ToldStep[]): ToldItem[] {
  const told = standingItems(items, steps, (item) => reached(item) ?? touched(item));
  return [
    ...GRAVEST_FIRST.flatMap((wanted) => told.filter(({ type }) => type === wanted)),
    ...wholeSteps(told, serving, 'data was gathered or sent'),
    ...told.filter(({ type }) => !GRAVEST_FIRST.includes(type)),
  ];
}
