/** What an incident left behind and what data it touched, each thing once however many acts show it. */
import { pathKey } from '../../acts/program-places';
import { accountKey, fileName, lastPart } from '../../acts/spelling';
import { groupBy } from '../../system/order';
import { commandInBrief } from '../../system/words';
import type { KnownAct } from '../casefile';
import { type ProgramRun, programsRunAmong } from './programs-run';
import type { Item, Story } from './schema';
import type { StepWithActs } from './steps';

/** Less traffic to one destination is a program checking in, and not data leaving. */
const LEAST_BYTES = 100_000;
const OF_ACCOUNTS = ['account', 'enabled_account', 'group_member'];
const HIVE = /^(?:(HKLM|HKEY_LOCAL_MACHINE)|HKCU|HKEY_CURRENT_USER|(?:HKU|HKEY_USERS)\\[^\\]+):?(?=\\)/i;

type Consequence = KnownAct['consequences'][number] & Pick<Item, 'only_ran'>;
/** A consequence, with the step that shows it. */
type Sighting = Consequence & { host: string; step_id: string; datetime: string };

/**
 * A command and an event spell one thing differently: with or without its domain, drive, folder or hive. A domain's account
 * is changed from one host and logged on another.
 */
function identityOf({ effect, type, name, detail = '', host }: Sighting): string {
  if (OF_ACCOUNTS.includes(type)) return JSON.stringify([type, accountKey(name), accountKey(detail)]);
  const spelled = pathKey(name);
  const thing =
    type === 'task' ? lastPart(name) : spelled.replace(HIVE, (_, machine) => (machine ? 'machine' : 'user'));
  return JSON.stringify([type, host, thing, effect === 'data' ? detail : '']).toLowerCase();
}

/** A local account of one name on two hosts is two things. A command that an event confirms is told by the event. */
function things(sightings: readonly Sighting[]): Sighting[][] {
  return [...groupBy(sightings, identityOf).values()].flatMap((same) => {
    const byHost = [...groupBy(same, ({ host }) => host).values()];
    const logged = byHost.filter((here) => here.some((one) => !one.is_stated));
    return logged.length === 1 ? [same] : byHost;
  });
}

function itemOf(same: readonly Sighting[]): Item {
  const { type, host, name, detail, is_stated, in_domain, step_id } = same.find((one) => !one.is_stated) ?? same[0]!;
  const later_step_ids = [...new Set(same.map((one) => one.step_id))].filter((id) => id !== step_id);
  const bytes = same.reduce((sum, one) => sum + (one.bytes ?? 0), 0);
  const count = same.reduce((sum, one) => sum + (one.count ?? 0), 0);
  const fullest = detail ?? same.find((one) => one.detail)?.detail;
  return {
    ...{ type, host, value: commandInBrief(name), step_id },
    ...(fullest && { detail: commandInBrief(fullest) }),
    ...(bytes > 0 && { bytes }),
    ...(count > 0 && { count }),
    ...(in_domain && { in_domain }),
    ...(is_stated && { is_stated }),
    ...(same.every((one) => one.only_ran) && { only_ran: true }),
    ...(later_step_ids.length > 0 && { later_step_ids }),
  };
}

function persistenceAmong(sightings: readonly Sighting[]): Item[] {
  const setUp = sightings.filter(({ effect }) => effect === 'set_up');
  const takenDown = groupBy(
    sightings.filter(({ effect }) => effect === 'taken_down'),
    identityOf,
  );
  const asAccount = (one: Sighting): string => identityOf({ ...one, type: 'account', detail: '' });
  const created = new Set(setUp.filter(({ type }) => type === 'account').map(asAccount));
  // Windows enables an account as it creates it.
  const distinct = setUp.filter((one) => one.type !== 'enabled_account' || !created.has(asAccount(one)));
  return things(distinct).map((same) => {
    const last = same.at(-1)!;
    const undoing = [identityOf(last), ...(last.type === 'group_member' ? [asAccount(last)] : [])]
      .flatMap((identity) => takenDown.get(identity) ?? [])
      .find(({ host, datetime }) => datetime >= last.datetime && same.some((one) => one.host === host));
    return { ...itemOf(same), ...(undoing && { undone_step_id: undoing.step_id }) };
  });
}

function dataAmong(sightings: readonly Sighting[]): Item[] {
  const touched = sightings.filter(({ effect }) => effect === 'data');
  const placeOf = (host: string, path: string): string => `${host} ${fileName(path)}`;
  const packings = groupBy(
    touched.filter(({ type }) => type === 'packed'),
    ({ host, detail }) => placeOf(host, detail!),
  );
  // An archive that a command made is one more sighting of that packing, so its step is not listed again.
  const asPacking = (one: Sighting): Sighting => {
    const same = one.type === 'archive' ? packings.get(placeOf(one.host, one.name)) : undefined;
    const packing = same?.filter(({ datetime }) => datetime <= one.datetime).at(-1) ?? same?.[0];
    return packing ? { ...packing, step_id: one.step_id } : one;
  };
  return things(touched.map(asPacking))
    .map(itemOf)
    .filter(({ type, bytes = 0 }) => type !== 'traffic' || bytes >= LEAST_BYTES);
}

const asFile = ({ path, ...doubts }: ProgramRun): Consequence => ({
  effect: 'set_up',
  type: 'file',
  name: path,
  ...doubts,
});

export function consequencesOf(story: readonly StepWithActs[]): Pick<Story, 'persistence' | 'data'> {
  const programsRun = programsRunAmong(story.flatMap(({ acts }) => acts));
  const sightings = story.flatMap(({ step, acts }) =>
    acts.flatMap((act) =>
      [...act.consequences, ...programsRun(act).map(asFile)].map((one) => ({
        ...one,
        host: one.host ?? act.host,
        step_id: step.id,
        datetime: act.datetime ?? 'undated',
      })),
    ),
  );
  return { persistence: persistenceAmong(sightings), data: dataAmong(sightings) };
}
