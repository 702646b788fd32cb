import { load } from 'js-yaml';
import { z } from 'zod';
import { InputError, messageOf } from './errors';

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Parses `value`, or refuses it in one line that names `what` and the first faults. */
export function validated<S extends z.ZodType>(schema: S, value: unknown, what: string): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const keys = schema instanceof z.ZodObject ? ` (it takes ${Object.keys(schema.shape).join(', ')})` : '';
  const faults = result.error.issues.slice(0, 3).map(({ code, path, message }) => {
    if (path.length > 0) return `${path.join('.')}: ${message}`;
    return code === 'unrecognized_keys' ? message + keys : message;
  });
  throw new InputError(`${what} is not valid: ${faults.join('; ')}`);
}

export function validatedYaml<S extends z.ZodType>(schema: S, text: string, what: string): z.output<S> {
  let value: unknown;
  try {
    value = load(text, { maxAliases: 200 });
  } catch (error) {
    throw new InputError(`${what} is not valid YAML: ${messageOf(error).split('\n')[0]}`);
  }
  return validated(schema, value, what);
}
