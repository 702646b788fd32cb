import { z } from 'zod';
import { resumeCase } from '../report/publish';
import { lazyReader } from '../store/store';
import { TOOLS } from '../tools/catalogue';
import { createRegistry } from '../tools/registry';
import { resultSchema, type ToolResult } from '../tools/tool';
import { programsFor } from './adapters/derive';
import { openCaseStore } from './case-store';
import type { Controls } from './run';

export interface ToolDescription {
  name: string;
  area: string;
  description: string;
  input_schema: Record<string, unknown>;
  output_schema: Record<string, unknown>;
}

/** The registry as every host presents it. */
export function describeTools(): ToolDescription[] {
  return TOOLS.map(({ name, area, description, input, row, adapter }) => ({
    name,
    area,
    description,
    input_schema: z.toJSONSchema(input, { io: 'input' }),
    output_schema: z.toJSONSchema(resultSchema(row, adapter !== undefined)),
  }));
}

export interface CallRequest {
  case: string;
  tool: string;
  args: unknown;
  caller: string;
  evidence?: readonly string[];
}

/** One logged call on a case that is not open. */
export async function callTool(request: CallRequest, controls: Controls = {}): Promise<ToolResult> {
  const folder = resumeCase(request.case);
  let opening: ReturnType<typeof openCaseStore> | undefined;
  // Opened on the first query, so that a refused call is logged even when the evidence is away.
  const store = lazyReader(() => (opening ??= openCaseStore(folder, { ...controls, evidence: request.evidence })));
  try {
    return await createRegistry(store, folder, programsFor(folder, request.evidence, controls.signal)).call(
      { kind: 'browsing', name: request.caller },
      request.tool,
      request.args,
    );
  } finally {
    (await opening?.catch(() => undefined))?.close();
    folder.close();
  }
}
