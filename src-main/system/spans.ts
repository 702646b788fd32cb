/** Unicode code points from the start of a text, end excluded. JavaScript's own indexes count UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** Converts UTF-16 indexes in `text` to code points, each in constant time after one pass. */
export function spansIn(text: string): (from: number, to: number) => Span {
  if (!/[\ud800-\udbff]/.test(text)) return (start, end) => ({ start, end });
  const points = new Uint32Array(text.length + 1);
  let unit = 0;
  let point = 0;
  for (const character of text) {
    points.fill(point, unit, unit + character.length);
    unit += character.length;
    point += 1;
  }
  points[unit] = point;
  return (from, to) => ({ start: points[from]!, end: points[to]! });
}
