/** What to collect next and what could not be seen, without the product's own terms. */
import type { Gap } from '../../agent/results';
import { groupBy } from '../../system/order';
import { counted, listed, someOf } from '../../system/words';
import type { Report } from '../report';
import { MANY_HOSTS } from './alike';
import { gapLines } from './folded-case';
import { uncollectedOf } from './leading';
import type { Account } from './types';

/** Release 0.1.0 advised calling this tool, which is work for the examiner and nothing to collect. */
const TOOL_ADVICE = /\bmatch_sigma_rules\b/;

const MOST_NAMED = 10;

const subjectsOf = (hosts: Report['hosts']): string =>
  someOf(
    hosts.map(({ name }) => name),
    MOST_NAMED,
  );

/**
 * For the case's verdict. Each line names the hosts or tenants that it is about, unless the case is of a text and has none.
 * The kinds of record that hosts lack are one line for each set of hosts.
 */
export function toCollect(account: Account, report: Report): string[] {
  const [{ hosts }, beyond] = [account, uncollectedOf(account)];
  const open = new Set(hosts.filter(({ label }) => label !== 'BENIGN').map(({ name }) => name));
  const asked = report.hosts.filter(({ name }) => open.has(name) || open.size === 0);
  const lacking = asked.filter(({ coverage }) => coverage.missing.length > 0);
  const withSubjects = (item: string): string => {
    const wanting = asked.filter(({ verdict }) => verdict.collect_next.includes(item));
    const subjects = wanting.length > 0 ? subjectsOf(wanting) : report.verdict.decided_by.host;
    return subjects ? `For ${subjects}: ${item}` : item;
  };
  const kinds = new Set(lacking.flatMap(({ coverage }) => coverage.missing));
  const alike = groupBy(lacking, ({ coverage }) => coverage.missing.join('; '));
  return [
    ...(beyond.length > 0 ? [`The evidence of ${listed(beyond)}, for which the intruder gave credentials`] : []),
    ...report.verdict.collect_next.filter((item) => !kinds.has(item) && !TOOL_ADVICE.test(item)).map(withSubjects),
    ...[...alike].map(([missing, same]) => `From ${subjectsOf(same)}, the records that were not supplied: ${missing}`),
  ];
}

const IN_PLAIN_WORDS: Partial<Record<Gap['kind'], string>> = {
  rules_not_run:
    'Some detection rules could not be used, mostly because the kind of record that they read was not supplied.',
  cut_short: 'The analysis was stopped before it had followed every lead.',
};

/** A sentence, after the first, that tells the examiner which option, command or tool to use. */
const ADVICE = /(?<=\. )[^.]*(?:\s--[a-z]|"probative |\bsift_)[^.]*(?:\. ?|$)/g;

export function gapsForClient({ coverage, hosts }: Report): string[] {
  const lacking = groupBy(
    hosts.filter((host) => host.coverage.missing.length > 0),
    (host) => host.coverage.missing.join('; '),
  );
  const namesOf = (some: Report['hosts']): string =>
    some.length === hosts.length && some.length >= MANY_HOSTS
      ? `any of the ${counted(some.length, 'host')}`
      : listed(some.map(({ name }) => name));
  const others = gapLines(coverage.gaps)
    .filter(({ kind }) => kind !== 'absent_artifact')
    .map(({ kind, message }) => IN_PLAIN_WORDS[kind] ?? message.replace(ADVICE, '').trim());
  return [
    ...[...lacking].map(([missing, same]) => `Not in the evidence for ${namesOf(same)}: ${missing}.`),
    ...new Set(others),
  ];
}
