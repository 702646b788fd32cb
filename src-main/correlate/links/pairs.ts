/** Finds the pairs of acts that a kind of link joins, with as little asked of the store as will do. */
import { isOneOf, type Sql, sql, textTableOf } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { groupBy, sortedUnique } from '../../system/order';
import { type LoadedAct, rowsOfActs } from '../act';
import { PACKED, RUNNABLE } from '../programs';
import type { LinkKind, Pair } from './link';
import type { Survey } from './survey';

/**
 * One act leads to at most so many runs of one program, and so many other acts alike: the earliest, and the last. The rest
 * are counted. A loop, a beacon or a guesser makes tens of thousands. Programs and archives are counted apart from other
 * files, so that a flood of those hides none.
 */
const MOST_ALIKE = { process: 40, other: 1000 };
/** Of one kind, to one host, in one call. More pairs than this are never taken out of the store. */
const MOST_OF_A_KIND = 20_000;
/** Leaving out fewer acts than this saves less than the longer query costs to plan. */
const WORTH_LEAVING_OUT = 50_000;

/** `left_out` counts the further acts that the link leads to from the same act, which are not given. */
export type KeptPair = Pair & { left_out: number };

/** A query's `WITH`, which names the asked acts `given`. It may narrow `acts` to the hosts that the link reads. */
function prelude({ reads }: LinkKind, asked: readonly LoadedAct[], { hosts }: Survey): Sql {
  const given = sql`WITH given AS MATERIALIZED ${rowsOfActs(asked)}`;
  if (!reads) return given;
  const read = new Set<string>();
  for (const act of asked) for (const host of reads(act, hosts.get(act.host)!)) read.add(host);
  const others = [...hosts].reduce((sum, [host, { acts }]) => sum + (read.has(host) ? 0 : acts), 0);
  if (others < WORTH_LEAVING_OUT) return given;
  return sql`${given}, acts AS NOT MATERIALIZED (FROM main.acts WHERE ${isOneOf(sql`host`, sortedUnique(read))})`;
}

/** An effect is given once, from the nearest of the acts that lead to it. Floods are cut to their first acts and their last. */
function thinned(pairs: Sql, { direction }: LinkKind): Sql {
  const most = sql`if(kind = 'process', ${MOST_ALIKE.process}, ${MOST_ALIKE.other})`;
  return sql`
    dated AS (
      SELECT linked.*, reached.ticks, reached.kind, reached.host,
        hash(asked, reached.host, reached.action, if(reached.kind = 'process', file_name(reached.path), reached.remote_address),
          reached.kind = 'file' AND regexp_matches(reached.file_key, ${`${RUNNABLE}|${PACKED}`})) AS alike
      FROM ${pairs} AS linked JOIN acts AS reached ON reached.id = found JOIN given ON given.id = asked
      QUALIFY ${direction === 'back'} OR 1 = row_number() OVER (
        PARTITION BY found ORDER BY given.ticks > reached.ticks, abs(reached.ticks - given.ticks), asked)),
    numbered AS (
      SELECT *, row_number() OVER (PARTITION BY alike ORDER BY ticks, found) AS nth, count(*) OVER (PARTITION BY alike) AS total
      FROM dated)
    SELECT asked, found, proof, if(nth = total, greatest(0, total - ${most}), 0) AS left_out FROM numbered
    WHERE nth < ${most} OR nth = total
    QUALIFY row_number() OVER (PARTITION BY host ORDER BY nth, asked, found) <= ${MOST_OF_A_KIND}`;
}

/** Whether thinning would keep them all, as it mostly does. */
function areThin(pairs: readonly Pair[], { direction }: LinkKind): boolean {
  return (
    (direction === 'back' || new Set(pairs.map(({ found }) => found)).size === pairs.length) &&
    [...groupBy(pairs, ({ asked }) => asked).values()].every(({ length }) => length <= MOST_ALIKE.process)
  );
}

/** `rows` runs a query. In no particular order. */
export async function pairsOf(
  { rows }: Pick<StoreReader, 'rows'>,
  kind: LinkKind,
  asked: readonly LoadedAct[],
  survey: Survey,
): Promise<KeptPair[]> {
  const whole = (pairs: Pair[]): KeptPair[] => pairs.map((pair) => ({ ...pair, left_out: 0 }));
  const sought = kind.pairs(sql`given`, asked);
  if (Array.isArray(sought)) return whole(sought);
  const start = prelude(kind, asked, survey);
  const distinct = sql`SELECT asked, found, min(proof) AS proof FROM (${sought}) GROUP BY asked, found`;
  const pairs = await rows<Pair>(sql`${start} ${distinct} LIMIT ${MOST_OF_A_KIND}`);
  const areAll = pairs.length < MOST_OF_A_KIND;
  if (areAll && areThin(pairs, kind)) return whole(pairs);
  const table = areAll ? textTableOf(pairs, 'asked', 'found', 'proof') : sql`(${distinct})`;
  return rows<KeptPair>(sql`${start}, ${thinned(table, kind)}`);
}
