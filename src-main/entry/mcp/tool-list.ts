import type { Tool as ListedTool, ToolAnnotations } from '@modelcontextprotocol/server';
import { briefInputSchema, type ToolSet, toolsIn } from '../../tools/for-models';
import { describeTools } from '../../workstation/tools';

export interface Listing {
  tools?: ToolSet;
  /** With every bound of the arguments, and the result's schema, as `probative tools --json` has them. */
  fullSchemas?: boolean;
}

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };
/** An adapter adds derived evidence to the case, and a repeated call runs its program again. */
const ADDS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: false,
};

export function listedTools({ tools, fullSchemas }: Listing): ListedTool[] {
  return toolsIn(tools).map((tool) => {
    const [full] = fullSchemas ? describeTools([tool]) : [];
    return {
      name: tool.name,
      description: tool.description,
      inputSchema: (full?.input_schema ?? briefInputSchema(tool)) as ListedTool['inputSchema'],
      ...(full && { outputSchema: full.output_schema }),
      annotations: tool.adapter ? ADDS : READS,
    };
  });
}
