import { z } from 'zod';
import { allOf, sql } from '../../store/sql';
import { levelRank, LEVELS } from '../../system/levels';
import { CITATION, citation, inScope, scope, text } from '../common';
import { defineTool } from '../tool';
import { exceptionLookUp, ruledDetections } from './exceptions';

export const matchSigmaRules = defineTool({
  name: 'match_sigma_rules',
  area: 'case',
  description: "Each detection, in time order: one row for each record that each of the case's Sigma rules matched.",
  input: {
    ...scope,
    min_level: z.enum(LEVELS).optional(),
    rule_id: text.optional(),
    record_ref: text.optional(),
    technique: text.optional().describe('An ATT&CK id; its sub-techniques are included'),
  },
  row: {
    rule_id: z.string(),
    rule_title: z.string(),
    level: z.enum(LEVELS),
    ...citation,
    artifact: z.string(),
    source_path: z.string(),
    recovered: z.boolean(),
    techniques: z.array(z.string()),
    tactics: z.array(z.string()),
    rule_author: z.string().nullable(),
    exception_id: z.string().nullable().describe("The examiner's exception that explains it"),
  },
  draws: ['security_log', 'system_log', 'sysmon_log', 'powershell_log'],
  answer: async (args, store) => sql`
    SELECT rule_id, title AS rule_title, level, ${CITATION}, artifact, source_path, recovered, techniques, tactics,
      author AS rule_author, exception_id
    FROM ${ruledDetections(await exceptionLookUp(store))}
    WHERE ${allOf(
      inScope(args),
      args.min_level && sql`level_rank >= ${levelRank(args.min_level)}`,
      args.rule_id && sql`rule_id = ${args.rule_id}`,
      args.record_ref && sql`ref = ${args.record_ref}`,
      args.technique && sql`len([id FOR id IN techniques IF starts_with(id, upper(${args.technique}))]) > 0`,
    )}
    ORDER BY ticks, ref, rule_id`,
});
