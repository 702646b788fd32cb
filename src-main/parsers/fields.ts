import type { Fields } from './parser';

type Value = string | number | bigint | boolean | null | undefined;

/** Fields from a literal, for parsers off the hot path. `null` and `undefined` are absent fields. */
export function fieldsOf(values: Record<string, Value>): Fields {
  return {
    names: Object.keys(values),
    values: Object.values(values).map((value) => value?.toString()),
  };
}

export function fieldValue(fields: Fields, name: string): string | undefined {
  return fields.values[fields.names.indexOf(name)];
}

export function fieldsToObject({ names, values }: Fields): Record<string, string> {
  return Object.fromEntries(names.flatMap((name, at) => (values[at] === undefined ? [] : [[name, values[at]]])));
}

/** For parsers on the hot path: every record shares one list of names. */
export function shapeOf<const Name extends string>(
  names: readonly Name[],
): (values: Partial<Record<Name, string>>) => Fields {
  return (values) => ({ names, values: names.map((name) => values[name]) });
}
