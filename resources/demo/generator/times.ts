import { type Ticks, ticksFromIso } from '../../../src-main/system/ticks';

export function ticksOf(time: string): Ticks {
  const ticks = ticksFromIso(time);
  if (ticks === undefined) throw new Error(`"${time}" is not an ISO 8601 time.`);
  return ticks;
}
