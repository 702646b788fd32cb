import type { Direction, PanelResult } from '../../panel/artifacts';
import { aside, type Content, html } from './html';

const BITS: Record<Direction, number> = { neutral: 1, malicious: 2, benign: 4 };

function markOf(bits: number): string {
  if (bits & BITS.malicious) return bits & BITS.benign ? 'disputed' : 'malicious';
  return bits & BITS.benign ? 'benign' : bits ? 'neutral' : '';
}

/** The incident text, with each quote marked by the direction of the claims that cite it. */
export function markedText(text: string, { artifacts }: PanelResult): Content {
  const characters = [...text];
  const bits = new Uint8Array(characters.length);
  for (const { evidence, claims } of artifacts) {
    const cited = new Map<string, number>();
    for (const { cites, direction } of claims)
      for (const id of cites) cited.set(id, (cited.get(id) ?? 0) | BITS[direction]);
    for (const { id, type, span } of evidence) {
      // A concession cites the explanations that it found wanting, and they are explanations still.
      const bit = type === 'explanation' ? BITS.benign : (cited.get(id) ?? BITS.neutral);
      for (let at = span.start; at < Math.min(span.end, bits.length); at++) bits[at]! |= bit;
    }
  }
  const pieces: Content[] = [];
  for (let start = 0, end = 1; end <= characters.length; end++) {
    const mark = markOf(bits[start]!);
    // A line end stays in one piece, or its carriage return would be shown as a hidden character.
    const goesOn = end < characters.length && (markOf(bits[end]!) === mark || characters[end - 1] === '\r');
    if (goesOn) continue;
    const piece = characters.slice(start, end).join('');
    pieces.push(mark ? html`<mark class="${mark}">${piece}</mark>` : piece);
    start = end;
  }
  return [
    aside(
      html`Quoted as <mark class="malicious">pointing to attack</mark>, as <mark class="benign">an explanation</mark>,
        <mark class="disputed">both ways</mark>, or as <mark>a doubt or an indicator</mark>.`,
    ),
    html`<pre>${pieces}</pre>`,
  ];
}
