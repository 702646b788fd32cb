/** Which credentials to reset: those that the intruder used or prepared for use, and those that their tools could have taken. */
import { wellKnownGroup } from '../../acts/groups';
import { accountKey, accountOn } from '../../acts/spelling';
import { hostList } from '../../panel/verdicts';
import { groupBy } from '../../system/order';
import type { Credential, ToldItem, ToldStep } from './types';

/** Identities of the operating system, and sessions of a cloud role, which have no password that a person sets. */
const HAS_NO_PASSWORD =
  /^(nt authority|nt service|iis apppool|window manager|font driver host)\\|^(system|local ?service|network ?service|anonymous logon)$|\$$|\//i;

/** A member that is no one account: everyone, or a SID that belongs to no machine or domain. */
const IS_MANY = /^S-1-(?!5-21-)|(?:^|\\)(?:everyone|authenticated users)$/i;
/** Beyond Windows' well-known groups: those that give root on Unix, and an organisation's own groups of administrators. */
const OTHER_PRIVILEGED = /^(?:sudo|wheel|root|docker|lxd)$|admin/i;

const DOMAIN = 'Every account in the domain, and the krbtgt account twice';

/** By ATT&CK technique: whose secrets it reads, and what it is in plain words. The first that fits is used. */
const EXPOSES: [technique: RegExp, who: (host: string) => string, what: string][] = [
  [/^T1003\.00[36]/, () => DOMAIN, 'went for the domain’s password database'],
  [/^T1558\.001/, () => DOMAIN, 'forged domain tickets'],
  [
    /^T1558\.00[34]/,
    () => 'The accounts for which tickets were asked',
    'asked for tickets that can be cracked offline',
  ],
  [/^T1003\.00[28]/, (host) => `The local accounts of ${host}`, 'went for the machine’s stored passwords'],
  [/^T1003\.004/, (host) => `The accounts that run services on ${host}`, 'went for the machine’s stored secrets'],
  [/^T1003/, (host) => `Every account that has logged on to ${host}`, 'went for the passwords that the machine holds'],
  [/^T1555\.006/, (host) => `The secrets that were read in ${host}`, 'read stored secrets'],
  [/^T1552\.005/, (host) => `The keys of the instance’s role in ${host}`, 'used keys taken from an instance'],
  [/^T155[25]/, (host) => `Passwords and keys saved on ${host}`, 'looked for saved passwords or keys'],
];

/** A cloud account may have a password of its own, whatever its name. */
export const identityOf = ({ account, host, in_cloud }: ToldStep): string =>
  in_cloud ? `cloud ${account}` : accountOn(host, account!);

/** The sentence on what made an account fit for the intruder's use, if this item did. */
function preparationOf({ type, host, value, group = '', is_stated }: ToldItem): string | undefined {
  if (HAS_NO_PASSWORD.test(value) || IS_MANY.test(value) || wellKnownGroup(value)) return undefined;
  const lead = is_stated ? `A command on ${host} was given to` : `A step on ${host}`;
  if (type === 'enabled_account') return `${lead} ${is_stated ? 'enable' : 'enabled'} it.`;
  const isPrivileged = wellKnownGroup(group)?.privileged ?? OTHER_PRIVILEGED.test(group);
  return isPrivileged ? `${lead} put it in the group ${group}.` : undefined;
}

/** Whoever enables an account or raises its rights is likely to know its password, though they have not used it yet. */
function preparedAccounts(items: readonly ToldItem[]): Credential[] {
  const prepared = items.flatMap((item) => {
    const why = preparationOf(item);
    return why ? { ...item, why } : [];
  });
  return [...groupBy(prepared, ({ host, value }) => accountOn(host, value)).values()].map((own) => ({
    who: own[0].value,
    kind: 'prepared',
    why: [...new Set(own.map(({ why }) => why))].join(' '),
    step_id: own[0].step_ids[0]!,
  }));
}

export function credentialsOf(
  steps: readonly ToldStep[],
  persistence: readonly ToldItem[],
  techniquesOf: (findingId: string) => readonly string[],
): Credential[] {
  const toRemove = new Set(persistence.flatMap(({ type, value }) => (type === 'account' ? accountKey(value) : [])));
  const worked = steps.filter(({ outcome }) => outcome === 'done');
  const byAccount = groupBy(
    worked.filter(({ account }) => account && !HAS_NO_PASSWORD.test(account) && !toRemove.has(accountKey(account))),
    identityOf,
  );
  const used = [...byAccount.values()].map((own): Credential => ({
    who: own[0].account!,
    kind: 'used',
    why: `It was used on ${hostList([...new Set(own.map(({ host }) => host))])}.`,
    step_id: own[0].id,
  }));
  const prepared = preparedAccounts(
    persistence.filter(({ host, value }) => !toRemove.has(accountKey(value)) && !byAccount.has(accountOn(host, value))),
  );
  const exposed = worked.flatMap(({ id, host, finding_ids }) =>
    finding_ids.flatMap(techniquesOf).flatMap((technique): Credential[] => {
      const [, who, what] = EXPOSES.find(([pattern]) => pattern.test(technique)) ?? [];
      return who ? [{ who: who(host), kind: 'exposed', why: `A step on ${host} ${what}.`, step_id: id }] : [];
    }),
  );
  return [...used, ...prepared, ...[...groupBy(exposed, ({ who }) => who).values()].map(([first]) => first)];
}
