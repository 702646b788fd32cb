/** The tools as a language model is told of them. Every word of a list costs it context on every request. */
import { z } from 'zod';
import { TOOLS } from './catalogue';
import { scope } from './common';
import { paging, type Tool } from './tool';

export const TOOL_SETS = ['all', 'core'] as const;
export type ToolSet = (typeof TOOL_SETS)[number];

/** Enough to go from a detection along acts and links to the records, on any platform. */
export const CORE_TOOLS: readonly string[] = [
  'list_hosts',
  'get_coverage',
  'match_sigma_rules',
  'list_acts',
  'follow_links',
  'get_baseline',
  'find_contradictions',
  'search_timeline',
  'get_record',
];

export function toolsIn(set: ToolSet = 'all'): readonly Tool[] {
  return set === 'all' ? TOOLS : TOOLS.filter(({ name }) => CORE_TOOLS.includes(name));
}

/** Said once, in place of the same descriptions in every tool. */
export const SHARED_ARGUMENTS =
  'In any tool, host is a machine by its name or an earlier one, and from and to are ISO 8601 times, in UTC unless ' +
  'they have an offset. For more rows, repeat a call with its next_cursor as cursor.';

const SHARED_DESCRIPTIONS = new Set(Object.values({ ...scope, ...paging }).map(({ description }) => description));
const SIZE_BOUNDS = ['minLength', 'maxLength', 'maxItems'] as const;

/** A tool's arguments, without the bounds that only guard against abuse. The registry still enforces those. */
export function briefInputSchema({ input }: Tool): Record<string, unknown> {
  const schema = z.toJSONSchema(input, {
    io: 'input',
    override({ jsonSchema: part }) {
      for (const bound of SIZE_BOUNDS) delete part[bound];
      // llama.cpp makes a grammar of the schemas, and knows no class such as \d.
      delete part.pattern;
      if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
      if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
      if (part.additionalProperties === false) delete part.additionalProperties;
      if (SHARED_DESCRIPTIONS.has(part.description)) delete part.description;
    },
  });
  delete schema.$schema;
  return schema;
}
