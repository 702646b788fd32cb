import { z } from 'zod';
import { CLOUD_COVERAGE } from '../../artifacts/catalogue';
import { ACT_KINDS, OUTCOMES } from '../../acts/observation';
import { actIdsOf } from '../../correlate/act';
import { allOf, sql, textsOf } from '../../store/sql';
import { inScope, isFile, recordRefs, scope, text } from '../common';
import { defineTool } from '../tool';
import { actRow, describedActs, witnessedActs } from './rows';

export const listActs = defineTool({
  name: 'list_acts',
  area: 'acts',
  description:
    'What happened, each act once however many records witness it, in time order. Give `session` for all that one logon did.',
  input: {
    ...scope,
    kind: z.enum(ACT_KINDS).optional(),
    action: text.optional().describe('Such as start, install or log_cleared'),
    outcome: z.enum(OUTCOMES).optional(),
    account: text.optional(),
    session: text.optional().describe("An act's `session`"),
    path: text.optional().describe('A full path in any spelling, or a file name'),
    remote_address: text.optional(),
    record_refs: recordRefs.optional().describe('Only the acts that these records witness'),
  },
  row: actRow,
  draws: ['logon_events', 'process_events', ...CLOUD_COVERAGE],
  answer(args, store) {
    const { kind, action, outcome, account, session, path, remote_address, record_refs } = args;
    if (record_refs && Object.keys(args).length === 1) return witnessedActs(store, record_refs);
    const wanted = allOf(
      inScope(args),
      kind && sql`kind = ${kind}`,
      action && sql`action = ${action}`,
      outcome && sql`outcome = ${outcome}`,
      account && sql`account_key(actor) = account_key(${account})`,
      session && sql`session = ${session}`,
      path && isFile(path),
      remote_address && sql`remote_address = lower(${remote_address})`,
      record_refs && sql`id IN (SELECT id FROM ${actIdsOf(textsOf(record_refs))})`,
    );
    return async (start, limit) => {
      const page = await store.rows<{ id: string; total: number }>(sql`
        SELECT id, count(*) OVER () AS total FROM acts WHERE ${wanted} ORDER BY ticks, id LIMIT ${limit} OFFSET ${start}`);
      const acts = await describedActs(
        store,
        page.map(({ id }) => id),
      );
      return { rows: [...acts.values()], total: page[0]?.total ?? start };
    };
  },
});
