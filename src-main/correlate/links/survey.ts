/** What each host's acts include, worked out once. It spares the queries of links that could find nothing. */
import { CLOUD_RECORDS } from '../../artifacts/catalogue';
import { sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy } from '../../system/order';
import { withRemoteHost } from '../act';
import { isPublicAddress } from '../acts';
import { caseHas } from '../coverage';
import { type HostSurvey, IS_REMOTE_LOGON, SUSPICIOUS_ACTS } from './link';

export interface Survey {
  hosts: Map<string, HostSurvey>;
  /** The ids of the suspicious acts. */
  suspicious: Set<string>;
}

const TALLIES = sql`
  SELECT host, count(*) AS acts, bool_or(action = 'request') AS has_requests, bool_or(kind = 'install') AS has_installs,
    bool_or(kind = 'logon' AND outcome = 'failed') AS has_failed_logons
  FROM acts GROUP BY host`;

const ARRIVALS = sql`
  SELECT host, remote_host, bool_or(type = 'remote_desktop') AS is_desktop, bool_or(${isPublicAddress(sql`remote_address`)}) AS is_public
  FROM ${withRemoteHost(sql`(SELECT host, ticks, type, remote_address, remote_name FROM acts WHERE ${IS_REMOTE_LOGON})`)}
  GROUP BY host, remote_host`;

const SUSPICIOUS = sql`SELECT id, host, session IS NULL AS is_unowned FROM acts WHERE id IN ${SUSPICIOUS_ACTS}`;

export function surveyOf(store: StoreReader): Promise<Survey> {
  return store.remember('survey of acts', async () => {
    const [tallies, arrivals, suspicious, has_cloud_beside] = await Promise.all([
      store.rows<{ host: string } & Pick<HostSurvey, 'acts' | 'has_requests' | 'has_installs' | 'has_failed_logons'>>(
        TALLIES,
      ),
      store.rows<{ host: string; remote_host: string | null; is_desktop: boolean; is_public: boolean | null }>(
        ARRIVALS,
      ),
      store.rows<{ id: string; host: string; is_unowned: boolean }>(SUSPICIOUS),
      caseHas(store, CLOUD_RECORDS),
    ]);
    const [to, from] = [groupBy(arrivals, ({ host }) => host), groupBy(arrivals, ({ remote_host }) => remote_host)];
    const unowned = new Set(suspicious.flatMap(({ host, is_unowned }) => (is_unowned ? host : [])));
    const hosts = tallies.map(({ host, ...tally }): [string, HostSurvey] => [
      host,
      {
        ...tally,
        has_remote_logons: to.has(host),
        has_remote_desktops: to.get(host)?.some(({ is_desktop }) => is_desktop) ?? false,
        has_public_logons: to.get(host)?.some(({ is_public }) => is_public) ?? false,
        has_suspicion_without_session: unowned.has(host),
        has_cloud_beside,
        reached: from.get(host)?.map((arrival) => arrival.host) ?? [],
      },
    ]);
    return { hosts: new Map(hosts), suspicious: new Set(suspicious.map(({ id }) => id)) };
  });
}
