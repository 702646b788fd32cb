import ipaddr from 'ipaddr.js';
import { isOneOf, joined, type Sql, sql, tableOf } from '../../store/sql';
import type { ListedIndicator } from '../../system/listed-indicators';
import { literalPattern } from '../../system/pattern';

/**
 * One way to find an indicator. Records are cut into tokens once and joined with the keys, so the number of scans
 * does not depend on the number of indicators. A `phrase` must then stand whole in the value that held the key.
 */
interface Probe {
  indicator: number;
  kind: 'name' | 'address' | 'ipv6' | 'network' | 'word' | 'path' | 'file_name' | 'registry';
  key: string;
  phrase?: string;
  pattern?: string;
}

/** Accented, Greek and Cyrillic letters. A class of every letter would make each scan several times slower. */
const LETTERS = '\u00c0-\u052f';
const DOTTED = String.raw`[\w${LETTERS}-]+(?:\.[\w${LETTERS}-]+)+`;
const IPV6 = String.raw`[\w.]*:[\w.]*:[\w:.]*\w`;
const WORD = String.raw`cve-\d{4}-\d+|[a-z0-9]{32,}`;
const IPV4 = String.raw`^\d{1,3}(\.\d{1,3}){3}$`;
/** Four numbers after "version", or as a folder's name, are a version. These folders are followed by a machine. */
const VERSION = String.raw`(version[=:"' ]{0,3}|[^\\/][\\/])\d+(\.\d+){3}`;
const VERSION_VALUE = '"ValueName":"[^"]*[Vv]ersion';
const BEFORE_MACHINE = String.raw`\b(unc|mup|servers|termsrv|cifs|host|http|wsman)[\\/]`;
const NAME_START = String.raw`(^|[^\w${LETTERS}.+-])`;
const NAME_END = String.raw`\.?($|[^\w${LETTERS}.-])`;
const AFTER_VOLUME = String.raw`(^|[a-z]:|volume\d+|\}|%systemdrive%|sysvol|[\s"'])`;
const PROFILE_FOLDERS = new Map([
  ['appdata', '\\appdata\\roaming'],
  ['localappdata', '\\appdata\\local'],
  ['temp', '\\temp'],
  ['tmp', '\\temp'],
  ['userprofile', ''],
]);

const lastToken = (text: string): string | undefined => text.match(new RegExp(DOTTED, 'g'))?.at(-1);

type Way = Omit<Probe, 'indicator'>;

function inText(phrase: string, start: string, key = lastToken(phrase)): Way[] {
  return key === undefined ? [] : [{ kind: 'name', key, phrase, pattern: start + literalPattern(phrase) + NAME_END }];
}

function waysToPath(path: string): Way[] {
  const [, variable = '', rest = ''] = /^%(\w+)%(.*)$/.exec(path) ?? [];
  const inProfile = PROFILE_FOLDERS.get(variable);
  if (inProfile === undefined) {
    return [{ kind: 'path', key: path }, ...inText(path.toLowerCase().replace(/^[a-z]:/, ''), AFTER_VOLUME)];
  }
  const start = variable === 'userprofile' ? String.raw`\\users\\[^\\]+` : '';
  return [...inText(path, ''), ...inText(inProfile + rest, start)];
}

function waysTo({ type, value }: ListedIndicator): Way[] {
  switch (type) {
    case 'domain':
      return [{ kind: 'name', key: value.replace(/^\*\./, '') }];
    case 'ipv4':
      return [{ kind: 'address', key: value }];
    case 'ipv6': {
      const address = ipaddr.IPv6.parse(value);
      const spellings = [
        value,
        address.toNormalizedString(),
        address.parts.map((part) => part.toString(16).padStart(4, '0')).join(':'),
      ];
      return spellings.map((key) => ({ kind: 'ipv6', key }));
    }
    case 'cidr':
      return [{ kind: 'network', key: value }];
    case 'url': {
      const { host, hostname, pathname, search } = new URL(value);
      return inText((host + pathname + search).toLowerCase().replace(/\/$/, ''), NAME_START, hostname);
    }
    case 'email':
      return inText(value, NAME_START);
    case 'file_name':
      return [{ kind: 'file_name', key: value }, ...inText(value, NAME_START)];
    case 'file_path':
      return waysToPath(value);
    case 'registry_key':
      return [{ kind: 'registry', key: value }];
    default:
      return [{ kind: 'word', key: value }];
  }
}

/** One spelling for a key: any user's hive is HKCU, and any control set the current one. */
function registryKey(path: Sql): Sql {
  return sql`regexp_replace(regexp_replace(lower(${path}), ${String.raw`^hku\\[^\\]+`}, 'hkcu'),
    ${String.raw`\\controlset\d{3}`}, ${String.raw`\\currentcontrolset`})`;
}

function addressNumber(address: Sql): Sql {
  return sql`list_reduce([try_cast(part AS BIGINT) FOR part IN string_split(${address}, '.')], lambda high, low: high * 256 + low)`;
}

/** The distinct `indicator` (a position in the list) and `ref` of each match among the records that meet `scope`. */
export function indicatorMatches(indicators: readonly ListedIndicator[], scope: Sql): Sql {
  const probes = indicators.flatMap((listed, indicator) => waysTo(listed).map((way) => ({ ...way, indicator })));
  const types = { indicator: 'INTEGER', kind: 'VARCHAR', key: 'VARCHAR', phrase: 'VARCHAR', pattern: 'VARCHAR' };
  const found = (more: Sql): Sql => sql`SELECT indicator, ref FROM ${more}`;
  const searches: Record<Probe['kind'], Sql> = {
    // A domain matches its subdomains, so a token is looked up by each of its endings.
    name: found(sql`(
        SELECT ref, value, unnest([array_to_string(labels[first:], '.') FOR first IN range(1, least(len(labels), 20))]) AS key
        FROM (SELECT ref, value, string_split(unnest(regexp_extract_all(value, ${DOTTED})), '.') AS labels
          FROM texts WHERE contains(value, '.'))
      ) JOIN probes USING (key)
      WHERE kind = 'name'
        AND CASE WHEN phrase IS NULL THEN true WHEN contains(value, phrase) THEN regexp_matches(value, pattern) END`),
    address: found(sql`addresses JOIN probes USING (key) WHERE kind = 'address'`),
    network: found(sql`addresses JOIN (
        SELECT indicator, ${addressNumber(sql`split_part(key, '/', 1)`)} AS lowest,
          lowest + (1::BIGINT << (32 - try_cast(split_part(key, '/', 2) AS INTEGER))) AS beyond
        FROM probes WHERE kind = 'network'
      ) ON number >= lowest AND number < beyond`),
    word: found(sql`(
        SELECT ref, unnest(regexp_extract_all(value, ${WORD})) AS key FROM texts WHERE regexp_matches(value, ${WORD})
      ) JOIN probes USING (key) WHERE kind = 'word'`),
    ipv6: found(sql`(
        SELECT ref, unnest(regexp_extract_all(value, ${IPV6})) AS key FROM texts
        WHERE regexp_matches(value, '::|(:[0-9a-f]+){7}')
      ) JOIN probes USING (key) WHERE kind = 'ipv6'`),
    path: found(sql`searched JOIN probes ON searched.file_key = file_key(key) WHERE kind = 'path'`),
    file_name: found(sql`searched JOIN probes ON file_name(searched.file_key) = key WHERE kind = 'file_name'`),
    // A key matches itself and the values directly in it.
    registry: found(sql`(
        SELECT ref, unnest([target, regexp_replace(target, ${String.raw`\\[^\\]*$`}, '')]) AS place
        FROM (SELECT ref, ${registryKey(sql`fields->>'TargetObject'`)} AS target FROM searched
          WHERE contains(fields, '"TargetObject"'))
      ) JOIN probes ON place = ${registryKey(sql`key`)} WHERE kind = 'registry'`),
  };
  const needed = [...new Set(probes.map(({ kind }) => kind))].map((kind) => searches[kind]);
  return sql`
    WITH probes AS MATERIALIZED ${tableOf(probes, types)},
    searched AS NOT MATERIALIZED (SELECT ref, artifact, file_key, fields FROM records WHERE ${scope}),
    -- The journal and the $MFT are most of a case, and hold nothing but a file's name and origin.
    texts AS NOT MATERIALIZED (
      SELECT ref, about_version OR has_text(name, 'version') AS is_version, lower(value) AS value FROM (
        SELECT ref, artifact = 'amcache' OR regexp_matches(fields, ${VERSION_VALUE}) AS about_version,
          unnest(json_keys(fields)) AS name, unnest(json_extract_string(fields, '$.*')) AS value FROM searched
        WHERE artifact NOT IN ('usn', 'mft') OR contains(fields, 'Url"'))
      UNION ALL
      SELECT ref, true, file_key FROM searched
      WHERE ${isOneOf(sql`artifact`, ['usn', 'mft'])} AND ${indicators.some(({ value }) => value.startsWith('%'))}),
    addresses AS (
      SELECT ref, key, ${addressNumber(sql`key`)} AS number FROM (
        SELECT ref, unnest(regexp_extract_all(
          regexp_replace(regexp_replace(value, ${BEFORE_MACHINE}, ' ', 'g'), ${VERSION}, ' ', 'g'), ${DOTTED})) AS key
        FROM texts WHERE regexp_matches(value, ${String.raw`\d\.\d+\.\d+\.\d`}) AND NOT is_version
      ) WHERE regexp_matches(key, ${IPV4}))
    SELECT DISTINCT indicator, ref
    FROM (${joined([sql`SELECT 0 AS indicator, '' AS ref WHERE false`, ...needed], ' UNION ALL ')})`;
}
