import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { techniqueOf } from '../system/attack';
import { installed } from '../system/install';
import { validatedYaml } from '../system/validate';

export const idSchema = z.string().regex(/^[a-z0-9-]+$/);
export const weightSchema = z.number().gt(0).max(1);
export const techniquesSchema = z
  .array(z.string().refine((id) => techniqueOf(id) !== undefined, 'not an ATT&CK technique'))
  .default([]);

/** The text of each file of `playbooks/analysts/`, by its name there. */
export const knowledgeSchema = z.record(z.string(), z.string());
export type Knowledge = z.infer<typeof knowledgeSchema>;

let shipped: Knowledge | undefined;
let inForce: Knowledge | undefined;

export function shippedKnowledge(): Knowledge {
  const folder = installed('playbooks', 'analysts');
  const names = (): string[] =>
    ['finding', 'text'].flatMap((kind) =>
      readdirSync(join(folder, kind))
        .sort()
        .map((file) => `${kind}/${file}`),
    );
  return (shipped ??= Object.fromEntries(names().map((name) => [name, readFileSync(join(folder, name), 'utf8')])));
}

/** Runs `work`, which must be synchronous, with a case's pinned knowledge in place of the product's. */
export function knowing<T>(knowledge: Knowledge, work: () => T): T {
  inForce = knowledge;
  try {
    return work();
  } finally {
    inForce = undefined;
  }
}

/** A file of the knowledge in force, checked when it is first needed, and again if the file that it `uses` differs. */
export function knowledgeFile<S extends z.ZodType>(name: string, schema: S, uses = name): () => z.output<S> {
  let last: { text: string; used?: string; value: z.output<S> } | undefined;
  return () => {
    const { [name]: text = '', [uses]: used } = inForce ?? shippedKnowledge();
    if (last?.text !== text || last.used !== used) last = { text, used, value: validatedYaml(schema, text, name) };
    return last.value;
  };
}
