import type { Sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { mapInLanes } from '../../system/concurrency';
import { type Act, loadActs } from '../act';
import { isCloud } from '../cloud';
import { CLOUD_LINKS, isNotableInCloud } from './cloud';
import { FILE_LINKS } from './files';
import { INDICATOR_LINKS } from './indicators';
import type { LinkKind } from './link';
import { MOVEMENT_LINKS } from './movements';
import { pairsOf } from './pairs';
import { PROCESS_LINKS } from './processes';
import { SESSION_LINKS } from './sessions';
import { surveyOf } from './survey';

export const LINK_KINDS: readonly LinkKind[] = [
  ...PROCESS_LINKS,
  ...SESSION_LINKS,
  ...FILE_LINKS,
  ...MOVEMENT_LINKS,
  ...INDICATOR_LINKS,
  ...CLOUD_LINKS,
];

/** DuckDB plans a query on one core, and planning is most of a link's cost. */
const QUERIES_AT_ONCE = 3;

export interface Link {
  kind: LinkKind;
  asked: Act;
  found: Act;
  proof: string | null;
  /** How many more acts this link leads to from the same act, which are not given. */
  left_out: number;
}

/** Some kinds differ only in what they keep of one query's rows. */
function askingOnce(store: StoreReader): Pick<StoreReader, 'rows'> {
  const answers = new Map<string, Promise<unknown[]>>();
  return {
    rows<T>(query: Sql) {
      const { key } = query;
      if (!answers.has(key)) answers.set(key, store.rows(query));
      return answers.get(key) as Promise<T[]>;
    },
  };
}

/** The links of some kinds from some acts, in no particular order. */
export async function linksFrom(
  store: StoreReader,
  ids: readonly string[],
  kinds: readonly LinkKind[],
  onlySuspicious = false,
): Promise<Link[]> {
  const [acts, survey] = await Promise.all([loadActs(store, ids), surveyOf(store)]);
  const { hosts, suspicious } = survey;
  const reader = askingOnce(store);
  const byKind = await mapInLanes(kinds, QUERIES_AT_ONCE, async (kind) => {
    const asked = [...acts.values()].filter((act) => kind.applies(act, hosts.get(act.host)!));
    const pairs = asked.length > 0 ? await pairsOf(reader, kind, asked, survey) : [];
    return pairs.map((pair) => ({ ...pair, kind }));
  });
  // A rule matches a record, and so each of the acts that it tells of, whose ids start with its ref.
  const isMatched = (id: string): boolean => suspicious.has(id) || suspicious.has(id.split('#')[0]!);
  const pairs = byKind.flat().filter((pair) => !onlySuspicious || isMatched(pair.found));
  const reached = await loadActs(
    store,
    pairs.map((pair) => pair.found),
  );
  return pairs.flatMap((pair) => {
    const [{ kind }, asked, found] = [pair, acts.get(pair.asked)!, reached.get(pair.found)];
    if (!found || kind.holds?.(found, asked) === false) return [];
    const isKept =
      suspicious.has(found.id) || (isCloud(found) ? isNotableInCloud(found) : (kind.keeps?.(found) ?? true));
    return isKept ? { ...pair, asked, found } : [];
  });
}
