/** What to search other machines for. */
import { addressScope } from '../../acts/addresses';
import { findIndicators } from '../../system/indicators';
import { groupBy } from '../../system/order';
import type { KnownAct } from '../casefile';
import type { Item } from './schema';
import type { StepWithActs } from './steps';

type Found = [type: string, value: string | null | undefined];

function indicatorsIn({
  kind,
  action,
  path,
  hashes,
  file_role,
  is_public,
  remote_address,
  remote_name,
  remote_host,
  name,
  command,
  consequences,
}: KnownAct): Found[] {
  const isProgram = file_role === 'program';
  return [
    ...findIndicators(command ?? '').flatMap(({ type, value }): Found[] =>
      addressScope(type.startsWith('ip') ? value : undefined) === 'public' ? [['address', value]] : [],
    ),
    ['address', is_public ? remote_address : null],
    [
      'domain',
      action === 'lookup' ? name : is_public && kind !== 'logon' && remote_name !== remote_address ? remote_name : null,
    ],
    [
      'workstation',
      kind === 'logon' && action !== 'credentials' && remote_host === null && remote_name !== remote_address
        ? remote_name
        : null,
    ],
    ['file', isProgram ? path : null],
    ...consequences.flatMap((one): Found[] => (one.type === 'file' && one.is_stated ? [['file', one.name]] : [])),
    ...(isProgram ? (hashes?.split(' ') ?? []) : []).map((hash): Found => ['hash', hash]),
  ];
}

/** Where a mail rule or forwarding sends mail. */
function recipientsIn({ in_cloud, kind, command }: KnownAct): Found[] {
  const recipients = in_cloud && kind === 'install' ? command?.match(/(?:Forward|Redirect|Copy)\w*=[^=]*/g) : undefined;
  return findIndicators(recipients?.join(' ') ?? '').flatMap(({ type, value }): Found[] =>
    type === 'email' ? [[type, value]] : [],
  );
}

export function indicatorsOf(story: readonly StepWithActs[]): Item[] {
  const items = story.flatMap(({ step, acts }) =>
    acts
      .flatMap((act) => [...indicatorsIn(act), ...recipientsIn(act)])
      .flatMap(([type, value]) => (value ? { type, host: step.host, value, step_id: step.id } : [])),
  );
  const distinct = groupBy(items, ({ type, host, value }) => JSON.stringify([type, host, value.toLowerCase()]));
  return [...distinct.values()].map((same) => {
    const later_step_ids = [...new Set(same.map(({ step_id }) => step_id))].slice(1);
    return { ...same[0], ...(later_step_ids.length > 0 && { later_step_ids }) };
  });
}
