import { z } from 'zod';
import { buildReview } from '../report/review';
import { lazyReader } from '../store/store';
import { withMarks } from '../tools/case/labels';
import { TOOLS } from '../tools/catalogue';
import { createRegistry, toolNamed } from '../tools/registry';
import { resultSchema, type Tool, type ToolResult } from '../tools/tool';
import { type CallControls, programsFor } from './adapters/derive';
import { withCase } from './case-access';

export interface ToolDescription {
  name: string;
  area: string;
  description: string;
  input_schema: Record<string, unknown>;
  output_schema: Record<string, unknown>;
}

/** The registry as every host presents it. */
export function describeTools(tools: readonly Tool[] = TOOLS): ToolDescription[] {
  return tools.map(({ name, area, description, input, row, adapter }) => ({
    name,
    area,
    description,
    input_schema: z.toJSONSchema(input, { io: 'input' }),
    output_schema: z.toJSONSchema(resultSchema(row, adapter !== undefined)),
  }));
}

export function describeTool(name: string): ToolDescription {
  return describeTools([toolNamed(name)])[0]!;
}

export interface CallRequest {
  case: string;
  tool: string;
  args: unknown;
  caller: string;
  evidence?: readonly string[];
}

/** One logged call on a case that is not open. */
export function callTool(request: CallRequest, controls: CallControls = {}): Promise<ToolResult> {
  return withCase(request, controls, (folder, store) => {
    const programs = programsFor(folder, request.evidence, controls);
    // Opened on the first query, so that a refused call is logged even when the evidence is away.
    const reader = lazyReader(() => {
      controls.signal?.throwIfAborted();
      return store();
    });
    const marked = withMarks(reader, () => buildReview(folder.log.entries).records);
    const registry = createRegistry(marked, folder, programs);
    return registry.call({ kind: 'browsing', name: request.caller }, request.tool, request.args);
  });
}
