import { DateTime } from 'luxon';
import type { Level } from './api';

/** Most severe first. */
export const LEVELS: readonly Level[] = ['critical', 'high', 'medium', 'low', 'informational'];

export function gravestFirst<T extends { severity: Level }>(findings: Iterable<T>): T[] {
  return [...findings].sort((a, b) => LEVELS.indexOf(a.severity) - LEVELS.indexOf(b.severity));
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function formatSize(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power === 0 ? 0 : 1)} ${units[power]}`;
}

/** To the second, or with the stored fraction, which is copied as text: a `Date` would lose four of its digits. */
export function formatTime(iso: string, zone: string, precise = false): string {
  const whole = DateTime.fromISO(iso, { zone, locale: 'en-US' }).toFormat('yyyy-MM-dd HH:mm:ss');
  return precise ? `${whole}${/\.\d+/.exec(iso)?.[0] ?? ''}` : whole;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `absent_artifact` as "Absent artifact". */
export function words(name: string): string {
  return capitalised(name.replace(/[_-]/g, ' '));
}

export function compare<T extends string | number>(a: T, b: T): number {
  return Number(a > b) - Number(a < b);
}
