import { z } from 'zod';

const side = z.object({ claim: z.string(), record_refs: z.array(z.string()) });

/** Two sets of records that cannot both be taken at face value. Correlation only raises them; it decides nothing. */
export const contradictionRow = {
  id: z.string(),
  kind: z.string(),
  host: z.string(),
  status: z.literal('UNRESOLVED'),
  title: z.string(),
  summary: z.string(),
  datetime: z.string().nullable().describe('When the matter in dispute happened'),
  sides: z.array(side).length(2),
  record_refs: z.array(z.string()),
  innocent_explanations: z.array(z.string()),
  would_settle: z.string().describe('The pivot that would tell the explanations apart'),
  values: z.record(z.string(), z.string()).describe("What a playbook's pivots can use, such as path, from and to"),
};
export type RaisedContradiction = z.output<z.ZodObject<typeof contradictionRow>>;
