import { z } from 'zod';
import { allOf, isOneOf, sql } from '../../store/sql';
import { CITATION, citation, inScope, maybeText, scope, text } from '../common';
import { defineTool } from '../tool';

const VIEWS = {
  processes: ['memory_process', 'memory_linux_process'],
  commands: ['memory_command_line', 'memory_linux_command_line', 'memory_shell_command'],
  connections: ['memory_connection'],
  injections: ['memory_injection'],
  libraries: ['memory_module'],
  services: ['memory_service'],
  registry: ['memory_registry'],
  other: ['memory_other'],
};
const view = z.enum(Object.keys(VIEWS) as (keyof typeof VIEWS)[]);

export const analyzeMemory = defineTool({
  name: 'analyze_memory',
  area: 'execution',
  description:
    "What did memory hold, by the Volatility 3 output that is among the case's evidence? It runs no program: " +
    'the sift_vol3 tools do.',
  input: {
    ...scope,
    view: view.optional(),
    pid: z.coerce
      .string()
      .regex(/^\d{1,10}$/)
      .optional()
      .describe('Only this process id'),
    text: text.optional().describe('Only rows whose message contains this'),
  },
  row: {
    ...citation,
    plugin: maybeText,
    pid: z.int().nullable(),
    process: maybeText,
    message: z.string(),
    source_path: z.string(),
  },
  draws: ['memory'],
  answer: (args) => sql`
    SELECT ${CITATION}, (fields->>'Plugin') AS plugin, try_cast(fields->>'Pid' AS UINTEGER) AS pid,
      (fields->>'Process') AS process, message, source_path
    FROM records
    WHERE ${allOf(
      isOneOf(sql`artifact`, args.view ? VIEWS[args.view] : Object.values(VIEWS).flat()),
      inScope(args),
      args.pid && sql`(fields->>'Pid') = ${args.pid}`,
      args.text && sql`has_text(message, ${args.text})`,
    )}
    ORDER BY ticks NULLS LAST, ref`,
});
