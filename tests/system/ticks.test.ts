import { expect, it } from 'vitest';
import { isoFromTicks, isRealTime, LAST_TICK, ticksFromIso } from '../../src-main/system/ticks';

// From `date -u -d @1600000000`, plus the 11,644,473,600 seconds between the two epochs.
const TICKS = 132_444_736_001_234_567n;
const ISO = '2020-09-13T12:26:40.1234567Z';

it('keeps all seven fractional digits in both directions', () => {
  expect(isoFromTicks(TICKS)).toBe(ISO);
  expect(ticksFromIso(ISO)).toBe(TICKS);
});

it('holds the years 1601 and 9999', () => {
  expect(isoFromTicks(1n)).toBe('1601-01-01T00:00:00.0000001Z');
  expect(isoFromTicks(LAST_TICK)).toBe('9999-12-31T23:59:59.9999999Z');
  expect([0n, 1n, LAST_TICK + 1n].map(isRealTime)).toEqual([false, true, false]);
});

it.each(['2020-09-13 12:26:40.1234567', '2020-09-13T14:26:40.123456789+02:00', '2020-09-13t07:26:40,1234567-0500'])(
  'reads %s',
  (text) => expect(ticksFromIso(text)).toBe(TICKS),
);

it.each([
  '13/09/2020',
  '2021-02-30',
  '2021-13-01',
  '2020-09-13T25:00',
  '2020-09-13T24:01',
  '2020-09-13T12:60',
  '2020-09-13T12:00:60',
  '2020-09-13T12:00+24:00',
  '',
])('refuses "%s"', (text) => expect(ticksFromIso(text)).toBeUndefined());

it('reads every time of day, in any zone, as Date does', () => {
  const offsets = ['Z', '+05:30', '-11:00', '+23:59'];
  for (let at = 0, milliseconds = -1e13; milliseconds < 2e14; milliseconds += 9_999_999_937) {
    const text = new Date(milliseconds).toISOString().replace('Z', offsets[at++ % offsets.length]);
    expect(ticksFromIso(text), text).toBe(BigInt(Date.parse(text)) * 10_000n + 116_444_736_000_000_000n);
  }
});

it('spells every time of day, on days before and after 1970, as Date does', () => {
  for (let milliseconds = -1e13; milliseconds < 2e14; milliseconds += 9_999_999_937) {
    const ticks = BigInt(milliseconds) * 10_000n + 116_444_736_000_000_000n;
    expect(isoFromTicks(ticks)).toBe(new Date(milliseconds).toISOString().replace('Z', '0000Z'));
  }
});
