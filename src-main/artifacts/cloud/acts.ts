/** Cloud records as acts. Mail, documents and secrets are files, and lasting access is an install. */
import { cloudSession } from '../../acts/cloud';
import type { ActMapping, FieldReader, Observation, Outcome } from '../../acts/observation';
import { MEANINGS } from './event';

/** Enough of an operation's settings to tell what it did. The record has all of them. */
const MOST_SETTINGS = 1000;

/** What an operation is, where it is more than a call. Who did it, and from where, is added. */
export type Meanings = (field: FieldReader, activity: string) => Observation | Observation[] | undefined;

/** `rank` orders the logs that can each record one act. It is absent for a log that has no rival. */
export function cloudActs(meaningOf: Meanings, rank?: number): ActMapping {
  return (field, { times }, detected) => {
    if (field('Caller') === 'service' && !detected) return undefined;
    const [activity, actor, address] = [field('Activity')!, field('User')?.toLowerCase(), field('SourceAddress')];
    const [outcome, meaning] = [field('Outcome') as Outcome, times[0]?.meaning];
    const shared = {
      outcome,
      status: field('Error'),
      actor,
      remote_address: address,
      logon_id: cloudSession(field('Session'), actor, address),
      by_guid: field('AppId'),
      remote_name: field('vpcEndpointId'),
    };
    if (meaning === MEANINGS.signIn) {
      return {
        kind: 'logon',
        action: 'logon',
        type: 'cloud',
        ...shared,
        logon_id: outcome === 'done' ? shared.logon_id : undefined,
        name: field('App'),
        other_name: field('Client'),
        identity: rank === undefined ? undefined : `${actor} ${address} ${outcome}`,
        rank,
      };
    }
    const isShared = rank !== undefined && field('Service') === 'AzureActiveDirectory';
    const identity = isShared ? `${activity} ${field('Object')}`.toLowerCase() : undefined;
    const known = meaningOf(field, activity) ?? {
      kind: 'change',
      action: meaning === MEANINGS.read ? 'query' : 'operation',
      type: field('Service'),
      name: activity,
      target: field('Object'),
      command: settingsOf(field),
    };
    const whole = (own: Observation): Observation => Object.assign(own, shared, identity && { identity, rank });
    return Array.isArray(known) ? known.map(whole) : whole(known);
  };
}

/** What Exchange's own pages add to every command, and Entra to every change. */
const BOILERPLATE =
  /(?:^|; )(?:AlwaysDeleteOutlookRulesBlob|Force|Confirm|Identity|Name|StopProcessingRules|Included Updated Properties|TargetId\.\w+|ActorId\.\w+|SPN)=.*?(?=; [A-Z][\w. -]{0,60}=|$)/g;

export function settingsOf(field: FieldReader): string | undefined {
  const settings = field('Settings')?.slice(0, 8 * MOST_SETTINGS);
  return settings?.replace(BOILERPLATE, '').replace(/^; /, '').slice(0, MOST_SETTINGS) || undefined;
}
