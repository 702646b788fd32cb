import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { anyTimeInPeriod, CITATION, citation, maybeText, onHost, scope, text } from '../common';
import { defineTool } from '../tool';

/** The group's name depends on the language of Windows. */
const ADMINISTRATORS = 'S-1-5-32-544';

export const listAccounts = defineTool({
  name: 'list_accounts',
  area: 'configuration',
  description:
    'The local accounts in SAM, with their groups and last use. Domain accounts are not there. A period matches any ' +
    "of an account's times.",
  input: {
    ...scope,
    name: text.optional().describe("An account's name or SID"),
    administrators_only: z.boolean().optional(),
  },
  row: {
    ...citation,
    name: maybeText,
    full_name: maybeText,
    comment: maybeText,
    rid: z.int(),
    sid: maybeText,
    groups: z.array(z.string()),
    is_administrator: z.boolean().describe('A direct member of the local Administrators group'),
    disabled: z.boolean(),
    password_not_required: z.boolean(),
    password_never_expires: z.boolean(),
    logon_count: z.int(),
    failed_logon_count: z.int(),
    created: maybeText.describe('A rename or a Windows upgrade also sets it'),
    last_logon: maybeText,
    password_last_set: maybeText,
    last_failed_logon: maybeText,
    source_path: z.string(),
  },
  draws: ['sam'],
  answer: (args) => sql`
    SELECT ${CITATION}, fields->>'Name' AS name, fields->>'FullName' AS full_name, fields->>'Comment' AS comment,
      try_cast(fields->>'Rid' AS BIGINT) AS rid, fields->>'Sid' AS sid,
      coalesce(string_split(fields->>'Groups', ', '), []) AS groups,
      coalesce(list_contains(string_split(fields->>'GroupSids', ', '), ${ADMINISTRATORS}), false) AS is_administrator,
      (fields->>'Disabled') = 'true' AS disabled, (fields->>'PasswordNotRequired') = 'true' AS password_not_required,
      (fields->>'PasswordNeverExpires') = 'true' AS password_never_expires,
      try_cast(fields->>'LogonCount' AS BIGINT) AS logon_count,
      try_cast(fields->>'FailedLogonCount' AS BIGINT) AS failed_logon_count,
      fields->>'Created' AS created, fields->>'LastLogon' AS last_logon,
      fields->>'PasswordLastSet' AS password_last_set, fields->>'LastFailedLogon' AS last_failed_logon, source_path
    FROM records
    WHERE ${allOf(
      sql`artifact = 'sam_account'`,
      onHost(args.host),
      anyTimeInPeriod(args),
      args.name && sql`lower(name) = account_key(${args.name}) OR sid = upper(${args.name})`,
      args.administrators_only && sql`is_administrator`,
    )}
    ORDER BY host, rid, ref`,
});
