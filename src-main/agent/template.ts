import { isoFromTicks, isRealTime, spokenTime, ticksFromIso, TICKS_PER_SECOND } from '../system/ticks';

/** Looks up a value by name. */
export type Values = (name: string) => unknown;

const MAX_QUOTED_CHARACTERS = 240;
const PLACEHOLDER = /\{([\w .-]+)(?:\|([^{}]*))?\}/g;
const VARIABLE = /^\$(\w+)(?: ([+-]) (\d+)([smhd]))?$/;
const UNIT_SECONDS = { s: 1n, m: 60n, h: 3600n, d: 86_400n };
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z$/;

export function valuesOf(...rows: readonly object[]): Values {
  const values = new Map(rows.flatMap((row) => Object.entries(row) as [string, unknown][]));
  return (name) => values.get(name);
}

/** A value as it stands in a sentence: on one line, of bounded length, and a time without its fraction. */
export function spoken(value: unknown): string {
  if (Array.isArray(value)) return spoken(value.map(spoken).join(', '));
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return '';
  if (ISO_TIME.test(value)) return spokenTime(value);
  const line = value
    .slice(0, MAX_QUOTED_CHARACTERS * 8)
    .replace(/\s+/g, ' ')
    .trim();
  const characters = line.length > MAX_QUOTED_CHARACTERS ? [...line] : undefined;
  const cut = (characters?.length ?? 0) > MAX_QUOTED_CHARACTERS || value.length > MAX_QUOTED_CHARACTERS * 8;
  return (characters?.slice(0, MAX_QUOTED_CHARACTERS).join('') ?? line) + (cut ? '…' : '');
}

/** Fills `{name}` and `{name|words to use without it}`. Values are never read as templates themselves. */
export function fill(template: string, values: Values): string {
  return template.replace(PLACEHOLDER, (_, name: string, fallback?: string) => {
    const value = spoken(values(name));
    return value === '' || value === '-' ? (fallback ?? '(not recorded)') : value;
  });
}

/** The names that a template would look up. */
export function namesIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name]) => name!);
}

export function variableName(variable: string): string {
  return VARIABLE.exec(variable)?.[1] ?? variable;
}

export function isVariable(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith('$');
}

export function isWellFormedVariable(value: string): boolean {
  return VARIABLE.test(value);
}

function resolve(variable: string, values: Values): unknown {
  const [, name = '', sign, amount, unit] = VARIABLE.exec(variable) ?? [];
  const value = values(name) ?? undefined;
  if (sign === undefined) return value === '' ? undefined : value;
  const ticks = typeof value === 'string' ? ticksFromIso(value) : undefined;
  if (ticks === undefined) return undefined;
  const shifted =
    ticks + BigInt(`${sign}${amount}`) * UNIT_SECONDS[unit as keyof typeof UNIT_SECONDS] * TICKS_PER_SECOND;
  return isRealTime(shifted) ? isoFromTicks(shifted) : undefined;
}

/** Puts values for `$name` and `$time - 5m` into a call's arguments. Without one of them there is no call. */
export function bind(args: Record<string, unknown>, values: Values): Record<string, unknown> | undefined {
  const bound = Object.entries(args).map(
    ([key, value]) => [key, isVariable(value) ? resolve(value, values) : value] as const,
  );
  return bound.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(bound);
}
