import { z } from 'zod';
import { allOf, anyOf, type Sql, sql } from '../../store/sql';
import { citation, inPeriod, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';
import { KEY_COLUMNS, keyColumns } from './registry-columns';

const ROOTS = [
  [/^\\(?:computer\\)?hkey_local_machine\\/, '\\hklm\\'],
  [/^\\(?:computer\\)?hkey_users\\/, '\\hku\\'],
  [/^\\(?:computer\\)?hkey_current_user\\/, '\\hkcu\\'],
  [/^\\(?:computer\\)?hkey_classes_root\\/, '\\hkcr\\'],
  [/^\\(hk[a-z]+):\\/, '\\$1\\'],
] as const;

/** The key as it is in the hive, as Sysmon names it, and as its own user sees it. */
const SPELLINGS = [
  sql`lower(key_path)`,
  sql`lower(left(target_object, length(target_object) - coalesce(length(value_name) + 1, 0)))`,
  sql`regexp_replace(regexp_replace(lower(key_path), ${String.raw`^hku\\[^\\]+_classes`}, ${String.raw`hkcu\\software\\classes`}),
    ${String.raw`^hku\\[^\\]+`}, 'hkcu')`,
];

function isKey(key: string, withSubkeys: boolean): Sql {
  const enclosed = `\\${key.toLowerCase().split('\\').filter(Boolean).join('\\')}\\`;
  const wanted = ROOTS.reduce((path, [long, short]) => path.replace(long, short), enclosed);
  return anyOf(
    ...SPELLINGS.map((spelling) => {
      const path = sql`chr(92) || ${spelling} || chr(92)`;
      return withSubkeys ? sql`contains(${path}, ${wanted})` : sql`ends_with(${path}, ${wanted})`;
    }),
  );
}

export const queryRegistry = defineTool({
  name: 'query_registry',
  area: 'configuration',
  description:
    'Registry values, and keys that have none, in order of path. The time is when the key was last written: it does ' +
    'not say which value changed. Password hashes and other secrets are withheld.',
  input: {
    ...scope,
    key: text
      .optional()
      .describe("A key's full path or its last parts. CurrentControlSet is understood, and HKCU is every user's hive"),
    subkeys: z.boolean().optional().describe('Include the keys below it; true unless given'),
    value_name: text.optional(),
    contains: text.optional().describe("Text in the key's path, the value's name or its data"),
  },
  row: { ...citation, ...keyColumns, value_name: maybeText, value_type: maybeText, data: maybeText, user: maybeText },
  draws: ['registry', 'system_hive', 'user_hives'],
  answer: (args) => sql`
    SELECT *, ref AS record_ref, key_last_written AS datetime FROM (
      SELECT ref, host, ${KEY_COLUMNS}, fields->>'ValueName' AS value_name, fields->>'ValueType' AS value_type,
        fields->>'Details' AS data, fields->>'TargetObject' AS target_object, fields->>'User' AS "user"
      FROM records WHERE artifact = 'registry' AND ${onHost(args.host)})
    WHERE ${allOf(
      inPeriod(args, sql`ticks_of(key_last_written)`),
      args.key && isKey(args.key, args.subkeys ?? true),
      args.value_name && sql`lower(value_name) = lower(${args.value_name})`,
      args.contains && sql`has_text(concat_ws(chr(10), key_path, value_name, data), ${args.contains})`,
    )}
    ORDER BY host, lower(key_path), lower(value_name), ref`,
});
