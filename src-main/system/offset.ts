const UNITS = { d: 86_400, h: 3600, m: 60, s: 1 };
const MAX_SECONDS = 100 * 365 * UNITS.d;
const IN_UNITS = /^([+-]?)(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m(?:in)?)?(?:(\d+)s)?$/i;
const AS_CLOCK = /^([+-]?)()(\d+):([0-5]\d)(?::([0-5]\d))?$/;

/** The seconds in an offset such as `-1h30m`, `+2d` or `-01:30:00`, of up to a century. */
export function offsetSeconds(text: string): number | undefined {
  const plain = text.replace(/\s/g, '').replace('\u2212', '-');
  const [, sign, ...amounts] = IN_UNITS.exec(plain) ?? AS_CLOCK.exec(plain) ?? [];
  if (!amounts.some(Boolean)) return undefined;
  const seconds = Object.values(UNITS).reduce((sum, unit, at) => sum + unit * Number(amounts[at] ?? 0), 0);
  return seconds > MAX_SECONDS ? undefined : sign === '-' ? 0 - seconds : seconds;
}

export function spokenOffset(seconds: number): string {
  let left = Math.abs(seconds);
  const parts = Object.entries(UNITS).map(([letter, unit]) => {
    const amount = Math.floor(left / unit);
    left %= unit;
    return amount > 0 ? `${amount}${letter}` : '';
  });
  return `${seconds < 0 ? '-' : '+'}${parts.join('') || '0s'}`;
}
