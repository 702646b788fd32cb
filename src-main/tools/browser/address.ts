import { type Sql, sql } from '../../store/sql';

/** The lower-case host of an address, without its account and port. */
export function domainOf(url: Sql): Sql {
  const pattern = String.raw`^(?:blob:)?[a-z][a-z0-9+.-]*://(?:[^/?#]*@)?(\[[^\]]*\]|[^/:?#]*)`;
  return sql`nullif(regexp_extract(lower(${url}), ${pattern}, 1), '')`;
}
