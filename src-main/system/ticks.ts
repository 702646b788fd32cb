/** Time is a count of 100 ns since 1601-01-01 UTC, as Windows keeps it. A `Date` would lose four digits. */
export type Ticks = bigint;

export const TICKS_PER_MILLISECOND = 10_000n;
export const TICKS_PER_SECOND = 10_000_000n;
export const UNIX_EPOCH: Ticks = 116_444_736_000_000_000n;
/** The last tick of the year 9999. */
export const LAST_TICK: Ticks = 2_650_467_743_999_999_999n;

/** False for zero, which formats use for "never", and for values that no calendar shows. */
export function isRealTime(ticks: Ticks): boolean {
  return ticks > 0n && ticks <= LAST_TICK;
}

export function ticksFromUnixMilliseconds(milliseconds: number): Ticks {
  return BigInt(Math.round(milliseconds)) * TICKS_PER_MILLISECOND + UNIX_EPOCH;
}

const UNIX_EPOCH_SECONDS = Number(UNIX_EPOCH / TICKS_PER_SECOND);
const DAY_SECONDS = 86_400;
const MAX_KNOWN_DAYS = 20_000;
const TWO_DIGITS = Array.from({ length: 60 }, (_, value) => String(value).padStart(2, '0'));
const knownDays = new Map<number, string>();
let lastSecond = NaN;
let lastSecondText = '';

/** `Date` is slow to spell a time, so it spells each day once. */
function secondText(unixSecond: number): string {
  const day = Math.floor(unixSecond / DAY_SECONDS);
  let date = knownDays.get(day);
  if (date === undefined) {
    if (knownDays.size >= MAX_KNOWN_DAYS) knownDays.clear();
    knownDays.set(day, (date = new Date(day * DAY_SECONDS * 1000).toISOString().slice(0, -13)));
  }
  const second = unixSecond - day * DAY_SECONDS;
  const minute = Math.floor(second / 60);
  return `${date}${TWO_DIGITS[Math.floor(minute / 60)]}:${TWO_DIGITS[minute % 60]}:${TWO_DIGITS[second % 60]}.`;
}

/** ISO 8601 in UTC with seven fractional digits, which sorts as text. Records come in bursts, so a second is cached. */
export function isoFromTicks(ticks: Ticks): string {
  const second = Number(ticks / TICKS_PER_SECOND);
  if (second !== lastSecond) {
    lastSecondText = secondText(second - UNIX_EPOCH_SECONDS);
    lastSecond = second;
  }
  return `${lastSecondText}${String(ticks % TICKS_PER_SECOND).padStart(7, '0')}Z`;
}

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?:(:\d\d)(?:[.,](\d+))?)?)? ?(Z|[+-]\d\d:?\d\d)?$/i;

let lastDay = '';
let lastMidnight = NaN;

/** In Unix seconds, or NaN. `Date` is slow to read a time, so it reads a day once for all that follow in it. */
function midnightOf(day: string): number {
  if (day !== lastDay) {
    const date = new Date(`${day}T00:00Z`);
    // Date rolls 30 February over into March.
    lastMidnight = date.getUTCDate() === Number(day.slice(8)) ? date.getTime() / 1000 : NaN;
    lastDay = day;
  }
  return lastMidnight;
}

const twoDigitsAt = (text: string, at: number): number =>
  (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;

/** The seconds of `hh:mm` or `hhmm`, or NaN. */
function clockSeconds(text: string, mostHours: number): number {
  const [hours, minutes] = [twoDigitsAt(text, 0), twoDigitsAt(text, text.length - 2)];
  return hours <= mostHours && minutes < 60 ? hours * 3600 + minutes * 60 : NaN;
}

/** Reads an ISO 8601 date or time to 100 ns. Text with no offset is UTC. Anything else gives `undefined`. */
export function ticksFromIso(text: string): Ticks | undefined {
  const match = ISO.exec(text.trim());
  if (!match) return undefined;
  const { 1: day, 2: minute = '00:00', 3: second = ':00', 4: fraction = '', 5: offset = 'Z' } = match;
  const seconds = twoDigitsAt(second, 1);
  const ofDay = clockSeconds(minute, 24) + seconds;
  const ahead = offset.length === 1 ? 0 : clockSeconds(offset.slice(1), 23) * (offset[0] === '-' ? -1 : 1);
  const whole = midnightOf(day!) + ofDay - ahead + UNIX_EPOCH_SECONDS;
  if (Number.isNaN(whole) || seconds > 59 || ofDay > DAY_SECONDS) return undefined;
  return (
    BigInt(whole) * TICKS_PER_SECOND + BigInt(Number(fraction.slice(0, 7)) * 10 ** Math.max(0, 7 - fraction.length))
  );
}

/** The last tick of the day, minute, second or part of a second that an ISO time names: where a period "to" it ends. */
export function lastTickOfIso(text: string): Ticks | undefined {
  const first = ticksFromIso(text);
  if (first === undefined) return undefined;
  const [, , minute, second, fraction] = ISO.exec(text.trim())!;
  if (fraction) return first + 10n ** BigInt(Math.max(0, 7 - fraction.length)) - 1n;
  return first + BigInt(second ? 1 : minute ? 60 : DAY_SECONDS) * TICKS_PER_SECOND - 1n;
}

/** An ISO time as it stands in a sentence: to the second. */
export function spokenTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 19)} UTC`;
}
