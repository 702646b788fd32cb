/** What the story leaves open, for a reader who must act on it. The report's gaps hold the detail. */
import { groupBy } from '../../system/order';
import { counted, figure, someOf } from '../../system/words';
import type { Report } from '../report';
import { leadingIncidents, uncollectedOf } from './leading';
import type { Account } from './types';

/** The report's table of hosts and its gaps name them all. */
const namesOrCount = (hosts: readonly string[]): string =>
  hosts.length > 6 ? counted(hosts.length, 'machine') : someOf(hosts);

export function unknownsOf(account: Account, { coverage, contradictions }: Report): string[] {
  const { hosts } = account;
  const told = leadingIncidents(account);
  const steps = told.flatMap((incident) => incident.steps);
  const data = new Set(told.flatMap((incident) => incident.data.map(({ type }) => type)));
  const inferred = steps.filter(({ link }) => link?.strength === 'inferred').length;
  const undated = steps.filter(({ datetime }) => datetime === null).length;
  const open = hosts.filter((host) => host.label === 'UNCERTAIN').map(({ name }) => name);
  const gaps = groupBy(coverage.gaps, ({ kind }) => kind);
  const thin = [...new Set((gaps.get('absent_artifact') ?? []).flatMap(({ host }) => host ?? []))];
  const unresolved = contradictions.filter(({ status }) => status === 'UNRESOLVED').length;
  const ways = new Set(told.map(({ way_in }) => way_in.kind));
  const beyond = uncollectedOf(account);
  const sentences = [
    beyond.length > 0 &&
      `Whether the intruder got into ${someOf(beyond)}. They gave credentials for ${beyond.length === 1 ? 'that machine, which is' : 'those machines, which are'} not in the evidence.`,
    ways.has('unknown') &&
      'How the intruder first got in. It may have been earlier, or on a machine that was not examined.',
    ways.has('remote_logon') && 'How the intruder came by the password or key that they first used.',
    steps.some(({ in_cloud }) => in_cloud) &&
      'Whether more mail or files were reached in the cloud. Its logs do not record every access.',
    steps.some(({ in_cloud }) => !in_cloud) &&
      (data.has('sent') || data.has('traffic')
        ? 'Exactly which data left the network, and whether all of it arrived. The records do not hold what was sent.'
        : 'Whether data left the network, and which. The records do not rule it out.'),
    told.some(({ persistence }) => persistence.some(({ type }) => type === 'logging')) &&
      'What was done after logging was turned off. The intrusion may have gone on past its last step.',
    open.length > 0 && `Whether ${namesOrCount(open)} ${open.length === 1 ? 'was' : 'were'} broken into.`,
    inferred > 0 &&
      `Whether every step is the intruder’s: the link to ${figure(inferred)} of the ${counted(steps.length, 'step')} is inferred, not proven.`,
    undated > 0 && `The time of ${counted(undated, 'step')}, which the records do not give.`,
    thin.length > 0 &&
      `Anything that only missing records would show. Some usual sources were not collected from ${namesOrCount(thin)}.`,
    (gaps.has('unread_files') || gaps.has('damaged_files')) &&
      'What is in the evidence files that could not be read in full.',
    gaps.has('cut_short') && 'What further analysis would find: it was stopped before it had followed every lead.',
    unresolved > 0 && `Why the records contradict each other in ${counted(unresolved, 'place')}.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}
