/** Gives each observation its host and corrected time, and works out which machine had which address. */

/** The temporary tables hold keys as hashes, since millions of rows are sorted and joined on them. */
export const keyOf = (text: string): string => `CASE WHEN ${text} IS NOT NULL THEN hash(${text}) END`;

const LOCATED = `
  CREATE TEMP TABLE located AS
  SELECT observed.rowid AS row, host, source, artifact, recovered, record_number,
    shifted(observed.ticks, clock_offset) AS ticks, hosts.host IS NULL AS by_sensor
  FROM observed JOIN (SELECT ref, host, source, artifact, recovered, record_number FROM unsettled_records) USING (ref)
    ANTI JOIN repeated_times USING (ref, position) LEFT JOIN hosts USING (host)`;

/** Every name of every machine, with and without its DNS suffix. A name that two machines share names neither. */
const MACHINE_NAMES = String.raw`
  INSERT INTO machine_names
  SELECT name, min(host) AS machine FROM (
    SELECT DISTINCT host, unnest([name, if(regexp_matches(name, '^[\d.]+$'), name, split_part(name, '.', 1))]) AS name
    FROM (SELECT host, upper(unnest(list_prepend(host, aliases))) AS name FROM hosts))
  GROUP BY name HAVING count(*) = 1 ORDER BY name`;

/**
 * A machine shows its address by its own connections, and by logging on elsewhere under its computer account. An inbound
 * connection counts for less, since Windows does not say which end is its own. A lease or an answer of the name server counts least.
 */
const ADDRESS_CLAIMS = `
  INSERT INTO address_claims
  WITH seen AS (
    SELECT host, by_sensor, located.ticks, ref, kind, action, outcome, actor, name, target, local_address, remote_address
    FROM located JOIN observed ON observed.rowid = row WHERE kind IN ('connection', 'logon') AND located.ticks IS NOT NULL)
  SELECT host, named, address, ticks // seconds(86400) AS day, min(weakness), min(ticks), max(ticks), min(ref)
  FROM (
    SELECT host, NULL AS named, local_address AS address, ticks, ref, (action = 'accept')::INTEGER AS weakness
    FROM seen WHERE kind = 'connection' AND NOT by_sensor
    UNION ALL
    SELECT host, upper(account_key(actor))[:-2], remote_address, ticks, ref, 0 FROM seen
    WHERE action IN ('logon', 'ticket') AND coalesce(outcome, 'done') = 'done' AND contains(actor, '$')
      AND suffix(account_key(actor), '$')
    UNION ALL
    SELECT host, upper(split_part(name, '.', 1)), if(action = 'lease', local_address, target), ticks, ref, 2 FROM seen
    WHERE name IS NOT NULL AND (action = 'lease' OR action = 'lookup' AND regexp_full_match(target, '(10|172|192)\\.[\\d.]+')))
  WHERE address IS NOT NULL GROUP BY host, named, address, day`;

/** The claims in the records of all hosts, by the machine that each is about. */
const CLAIMS = `
  CREATE TEMP TABLE claims AS
  SELECT if(named IS NULL, host, machine_names.machine) AS machine, address, day, min(weakness) AS weakness,
    min(first_ticks) AS first_ticks, max(last_ticks) AS last_ticks, min(ref) AS ref
  FROM address_claims LEFT JOIN machine_names ON machine_names.name = named
  WHERE named IS NULL OR machine_names.machine IS NOT NULL GROUP BY ALL`;

/** Addresses are leased, so a claim holds for its own day and the next and last, and only if it has no rival as good. */
const ADDRESS_OWNERS = `
  INSERT INTO address_owners
  SELECT address, near AS day, min(machine) AS machine, min(ref) AS ref FROM (
    SELECT *, 2 * weakness + (near <> day)::INTEGER AS doubt
    FROM (SELECT *, unnest([day - 1, day, day + 1]) AS near FROM claims)
    QUALIFY doubt = min(doubt) OVER (PARTITION BY address, near))
  GROUP BY address, near HAVING count(DISTINCT machine) = 1 ORDER BY address, day`;

const ADDRESSES = `
  INSERT INTO addresses
  SELECT machine AS host, address, min(first_ticks) AS first_ticks, max(last_ticks) AS last_ticks, min(ref) AS ref
  FROM claims SEMI JOIN address_owners USING (machine, address, day) GROUP BY ALL ORDER BY host, address`;

/** What a sensor saw belongs to the host that began it, or else to the host that answered. */
const SENSED = `
  CREATE TEMP TABLE sensed AS
  SELECT row, coalesce(origin.machine, answerer.machine) AS machine, origin.machine IS NULL AS is_inbound
  FROM located JOIN observed ON observed.rowid = row
    LEFT JOIN address_owners AS origin ON origin.address = local_address AND origin.day = located.ticks // seconds(86400)
    LEFT JOIN address_owners AS answerer
      ON answerer.address = remote_address AND answerer.day = located.ticks // seconds(86400)
  WHERE by_sensor AND coalesce(origin.machine, answerer.machine) IS NOT NULL`;

const swapped = (one: string, other: string): string =>
  `if(is_inbound, ${other}, ${one}) AS ${one}, if(is_inbound, ${one}, ${other}) AS ${other}`;

const PLACED = `
  CREATE TEMP VIEW placed AS
  SELECT * REPLACE (
    CASE WHEN by_sensor AND rank IS NOT NULL THEN concat_ws(' ', local_port, remote_address, remote_port)
      ELSE identity END AS identity)
  FROM (
    SELECT observed.* EXCLUDE (ticks) REPLACE (
        if(is_inbound, 'accept', action) AS action, if(is_inbound, NULL, remote_name) AS remote_name,
        ${swapped('local_address', 'remote_address')}, ${swapped('local_port', 'remote_port')},
        ${swapped('bytes_out', 'bytes_in')}),
      located.* REPLACE (coalesce(machine, host) AS host), if(position = 0, ref, ref || '#' || position) AS id
    FROM observed JOIN located ON observed.rowid = row LEFT JOIN sensed USING (row))`;

export const PLACE_OBSERVATIONS = [
  LOCATED,
  MACHINE_NAMES,
  ADDRESS_CLAIMS,
  CLAIMS,
  ADDRESS_OWNERS,
  ADDRESSES,
  SENSED,
  PLACED,
];
