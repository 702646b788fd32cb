import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { indentedJson } from '../../system/digest';
import { writeWhole } from '../../system/files';
import { makeFolder } from '../../system/sync';

export interface Remembered<T> {
  get(): T;
  set(change: Partial<T>): void;
}

/** Preferences in a JSON file. One that is absent or damaged gives the schema's defaults: no case depends on it. */
export function remembered<S extends z.ZodObject>(file: string, schema: S): Remembered<z.output<S>> {
  let value: z.output<S>;
  try {
    value = schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    value = schema.parse({});
  }
  return {
    get: () => value,
    set(change) {
      value = { ...value, ...change };
      makeFolder(dirname(file));
      writeWhole(file, indentedJson(value));
    },
  };
}
