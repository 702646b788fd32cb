import { expect, it } from 'vitest';
import { Automaton } from '../../src-main/sigma/automaton';
import { randomFrom } from '../fuzz/mutate';

function holds(whole, { text, atStart, atEnd }) {
  if (atStart) return atEnd ? whole === text : whole.startsWith(text);
  return atEnd ? whole.endsWith(text) : whole.includes(text);
}

const SETS = ['anywhere', 'start', 'end', 'mixed'].flatMap((place) => [300, 4].map((count) => [place, count]));

it.each(SETS)('finds just the literals that a text holds: %s, of %i', (place, count) => {
  const { below, pick } = randomFrom(place);
  const word = (length, letters) => Array.from({ length }, () => pick([...letters])).join('');
  const literals = Array.from({ length: count }, () => ({
    text: word(1 + below(7), 'abk\\'),
    atStart: place === 'start' || (place === 'mixed' && below(3) === 0),
    atEnd: place === 'end' || (place === 'mixed' && below(3) === 0),
  }));
  const automaton = new Automaton(literals.map((literal, at) => [literal, at]));
  for (let round = 0; round < 500; round++) {
    const text = word(below(round % 2 ? 8 : 80), round % 5 ? 'abkAB\\' : 'ab\\é\u212a');
    const found = [];
    automaton.search(text, found);
    const expected = [...literals.keys()].filter((at) => holds(text.toLowerCase(), literals[at]));
    expect(
      found.flat().sort((a, b) => a - b),
      text,
    ).toEqual(expected);
  }
});
