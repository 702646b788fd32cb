import { z } from 'zod';
import { isOneOf, recordsWhere, sql } from '../../store/sql';
import { CITATION, citation, text } from '../common';
import { defineTool } from '../tool';

const NAMING = recordsWhere(
  sql`artifact = 'sam_account'`,
  sql`channel = 'Security' AND ${isOneOf(sql`event_id`, [4624, 4720, 4722, 4724, 4725, 4726, 4728, 4732, 4738, 4756, 4798])}`,
);

export const resolveSids = defineTool({
  name: 'resolve_sids',
  area: 'event logs',
  description: 'Which account is behind each SID? The name from the latest record that gives both.',
  input: { sids: z.array(text).max(1000) },
  row: { sid: z.string(), account: z.string(), ...citation },
  draws: ['security_log', 'sam'],
  answer: (args) => sql`
    WITH named AS (
      SELECT ref, host, ticks, unnest([
        {'sid': coalesce(fields->>'TargetUserSid', fields->>'TargetSid'), 'account': fields->>'TargetUserName'},
        {'sid': fields->>'SubjectUserSid', 'account': fields->>'SubjectUserName'},
        {'sid': fields->>'Sid', 'account': fields->>'Name'}
      ], recursive := true)
      FROM ${NAMING}
    )
    SELECT sid, account, ${CITATION} FROM named
    WHERE ${isOneOf(sql`sid`, args.sids)} AND account NOT IN ('', '-')
    QUALIFY row_number() OVER (PARTITION BY sid ORDER BY ticks DESC NULLS LAST, ref, account) = 1
    ORDER BY sid`,
});
