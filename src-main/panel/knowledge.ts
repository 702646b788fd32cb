import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { techniqueOf } from '../system/attack';
import { installed } from '../system/install';
import { validatedYaml } from '../system/validate';

export const idSchema = z.string().regex(/^[a-z0-9-]+$/);
export const weightSchema = z.number().gt(0).max(1);
export const techniquesSchema = z
  .array(z.string().refine((id) => techniqueOf(id) !== undefined, 'not an ATT&CK technique'))
  .default([]);

/** Reads and checks a file of `playbooks/analysts/` when it is first needed. */
export function knowledgeFile<S extends z.ZodType>(name: string, schema: S): () => z.output<S> {
  let knowledge: z.output<S> | undefined;
  return () => {
    knowledge ??= validatedYaml(schema, readFileSync(installed('playbooks', 'analysts', name), 'utf8'), name);
    return knowledge;
  };
}
