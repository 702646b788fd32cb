/** Guesses that end in a success, where the rules do not reach: slow ones, sprays, and those against Kerberos or NTLM. */
import { isPublicAddress } from '../../correlate/acts';
import { type Sql, sql } from '../../store/sql';
import { levelRank } from '../../system/levels';
import { type Analytic, groupsOf, PERIOD } from './analytic';

const GUESSES = 20;
const SPRAYED_ACCOUNTS = 8;
/** Failures with a longer pause between them are separate attempts. */
const PAUSE_SECONDS = 4 * 3600;
/** A success counts until this long after the last failure. */
const AFTER_SECONDS = 600;

const SOURCE = sql`coalesce(remote_address, upper(remote_name))`;
const ATTEMPTS = sql`
  SELECT ref, host, ticks, artifact, outcome, ${SOURCE} AS source, account_key(actor) AS account FROM logons
  WHERE action IN ('logon', 'ticket', 'validation') AND bound = 'at' AND source <> upper(host) AND NOT suffix(account, '$')`;

/** What a severe rule has reported is not told twice. */
const REPORTED = sql`
  SELECT ref FROM detections JOIN rules USING (rule_id)
  WHERE built_in AND level_rank >= ${levelRank('high')} AND contains(techniques::VARCHAR, 'T1110')`;

/**
 * Each run of failures that meets `isEnough`, with the successes that belong to it. Only an account's first success from
 * a source counts: one that has worked from there before is its owner's. `of` is what the failures have in common.
 */
function succeeded(of: Sql, isEnough: Sql): Sql {
  return sql`
    WITH failures AS MATERIALIZED (
      SELECT *, count(*) FILTER (starts) OVER (PARTITION BY host, guesser ORDER BY ticks, ref) AS burst
      FROM (
        SELECT *, ${of} AS guesser, ticks - lag(ticks) OVER (PARTITION BY host, ${of} ORDER BY ticks, ref) > seconds(${PAUSE_SECONDS}) AS starts
        FROM (${ATTEMPTS}) WHERE outcome = 'failed')),
    bursts AS MATERIALIZED (
      SELECT host, guesser, burst, min(source) AS source, min(ticks) AS began, max(ticks) AS ended, count(DISTINCT account) AS accounts
      FROM failures GROUP BY host, guesser, burst HAVING ${isEnough}),
    firsts AS MATERIALIZED (
      SELECT *, ${of} AS guesser FROM (${ATTEMPTS}) WHERE outcome = 'done' AND source IN (SELECT source FROM bursts)
      QUALIFY row_number() OVER (PARTITION BY host, source, account ORDER BY ticks, ref) = 1),
    wins AS MATERIALIZED (
      SELECT firsts.*, burst, accounts FROM firsts JOIN bursts USING (host, guesser)
      WHERE ticks BETWEEN began AND ended + seconds(${AFTER_SECONDS}) AND ref NOT IN (${REPORTED})),
    users AS (SELECT host, guesser, count(*) AS users FROM firsts GROUP BY ALL)
    SELECT *, concat(guesser, ' ', burst) AS subject FROM (
      FROM wins JOIN users USING (host, guesser)
      UNION ALL BY NAME
      SELECT failures.* FROM failures JOIN (SELECT host, guesser, burst, max(ticks) AS won FROM wins GROUP BY ALL) USING (host, guesser, burst)
      WHERE ticks <= won)`;
}

/** Several logs may record one guess, so guesses are counted by the second. */
const FAILURES = sql`count(DISTINCT ticks // seconds(1)) FILTER (outcome = 'failed')`;
const FAILED_ACCOUNTS = sql`count(DISTINCT account) FILTER (outcome = 'failed')`;
const WINNERS = sql`array_to_string(list_sort(list(left(account, 80)) FILTER (outcome = 'done'))[:5], ', ')`;
const hasFailures = (count: number): Sql => sql`SELECT count(*) >= ${count} FROM logons WHERE outcome = 'failed'`;

export const GUESSING_ANALYTICS: Analytic[] = [
  {
    id: 'guessing-succeeded',
    title: 'First logon from a source after many wrong passwords',
    level: 'medium',
    description:
      "An account's password failed again and again from one source, and then worked from there for the first time.",
    tactics: ['credential-access', 'initial-access'],
    techniques: ['T1110.001', 'T1078'],
    falsePositives: ['A device or service that kept an old password until someone corrected it'],
    isPossible: hasFailures(GUESSES),
    matches: groupsOf({
      rows: succeeded(sql`source || ' ' || account`, sql`count(*) >= ${GUESSES}`),
      having: sql`${FAILURES} >= ${GUESSES} OR count(*) > ${3 * GUESSES}`,
      told: sql`'After ' || count(*) - 1 || ' logged failures, the password of ' || ${WINNERS} || ' was accepted from ' || left(min(source), 80) || ', ' || ${PERIOD} || '.'`,
    }),
  },
  {
    id: 'spraying-succeeded',
    title: 'First logon from a source that tried many accounts',
    level: 'high',
    routineLevel: 'medium',
    description:
      'One source failed for many accounts, few of which ever log on from it, and then a password was accepted. ' +
      'It is medium unless the source is a public address.',
    tactics: ['credential-access', 'initial-access'],
    techniques: ['T1110.003', 'T1078'],
    falsePositives: ['A vulnerability scanner that tries default accounts and has one of its own'],
    isPossible: hasFailures(SPRAYED_ACCOUNTS),
    matches: groupsOf({
      rows: succeeded(sql`source`, sql`accounts >= ${SPRAYED_ACCOUNTS}`),
      // Behind a gateway or on a terminal server many people mistype, but most of them log on too.
      having: sql`${FAILED_ACCOUNTS} >= ${SPRAYED_ACCOUNTS} AND 4 * max(users) <= max(accounts)`,
      isRoutine: sql`NOT ${isPublicAddress(sql`min(source)`)}`,
      told: sql`left(min(source), 80) || ' failed to log on as ' || ${FAILED_ACCOUNTS} || ' accounts, and succeeded as ' || ${WINNERS} || ', ' || ${PERIOD} || '.'`,
    }),
  },
];
