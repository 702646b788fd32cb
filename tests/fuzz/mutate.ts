/** Seeded damage. An input depends only on its seed bytes and its `random`, so any one can be made again alone. */
import { createHash } from 'node:crypto';

/** A xorshift generator, started from the digest of a label. */
export function randomFrom(label) {
  let state = createHash('sha256').update(label).digest().readInt32LE() || 1;
  const below = (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const EDGES = [0, 1, 2, 7, 8, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0x8000, 0xffff, 0x7fffffff, 0x80000000, 0xfffffffe, -1];
// prettier-ignore
export const TOKENS = [
  '\0', '\r', '\n', '\t', ' ', '"', "'", '\\', '/', '%', '%zz', '=', ':', ',', '-', '.', '#', '*', '?', '|', '(', ')', '[',
  ']', '{', '}', '<', '>', '&', '&#x0;', '$&', '-1', '0', '99', '1e309', '0x', '9'.repeat(20), '9'.repeat(400),
  '__proto__', 'constructor', 'null', '\x01', '\x02', '\x1b[2J', '\u202e', '\ufeff', '\u0130', '\u{1f600}',
];

const filledPlaces = new WeakMap();

/** Most of a page or a chunk is padding, so damage is aimed at the eight-byte words that hold something. */
function placesIn(seed) {
  if (!filledPlaces.has(seed)) {
    const words = new Set();
    seed.forEach((byte, at) => byte !== 0 && words.add(at & ~7));
    filledPlaces.set(seed, [0, ...words]);
  }
  return filledPlaces.get(seed);
}

function putNumber(bytes, at, { below, pick }, change) {
  const width = pick([1, 2, 4, 4]);
  const start = below(4) > 0 ? at - (at % width) : at;
  if (start + width > bytes.length) return bytes;
  const order = below(4) > 0 ? 'LE' : 'BE';
  bytes[`writeUInt${order}`]((change(bytes[`readUInt${order}`](start, width)) >>> 0) % 256 ** width, start, width);
  return bytes;
}

const spliced = (bytes, at, length, insert = '') =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(insert), bytes.subarray(at + length)]);

const randomByte = (bytes, at, { below }) => bytes.fill(below(256), at, at + 1);
const copyOver = (bytes, at, { pick }, other) => {
  bytes.copy(bytes, at & ~3, other & ~3, (other & ~3) + pick([4, 4, 8, 64, 512]));
  return bytes;
};

/** These keep every offset as it was. A copied pointer, or a place's own offset, is what makes a cycle. */
const IN_PLACE = [
  randomByte,
  copyOver,
  (bytes, at, { below }) => bytes.fill(bytes[at] ^ (1 << below(8)), at, at + 1),
  (bytes, at, { pick }) => bytes.fill(pick([0, 0xff]), at, Math.min(bytes.length, at + pick([2, 8, 8, 64]))),
  (bytes, at, random) => putNumber(bytes, at, random, () => random.pick(EDGES)),
  (bytes, at, random) => putNumber(bytes, at, random, (was) => was + random.below(33) - 16),
  (bytes, at, random, other) => putNumber(bytes, at, random, () => random.pick([at, other, bytes.length]) % 0x10000),
];

const SHIFTING = [
  randomByte,
  (bytes, at, { below, pick }) => spliced(bytes, at, below(3), pick(TOKENS)),
  (bytes, at, { below }) => spliced(bytes, at, 1 + below(24)),
  (bytes, at, { below }, other) => spliced(bytes, at, 0, bytes.subarray(other, other + below(80))),
  // A whole word or number, so that the line keeps its form and only a value is wrong.
  (bytes, at, { pick }) => {
    const word = /\w+/.exec(bytes.toString('latin1', at, at + 80));
    return word ? spliced(bytes, at + word.index, word[0].length, pick(TOKENS)) : bytes;
  },
  (bytes, at, { below }) => {
    const digit = bytes.toString('latin1', at, at + 80).search(/\d/);
    return digit < 0 ? bytes : spliced(bytes, at + digit, 1, String(below(10)));
  },
];

/** A long run of a short piece shows deep recursion, and an expression that takes quadratic time. */
function stretched(bytes, at, { below, pick }) {
  const piece = below(2) ? Buffer.from(pick(TOKENS)) : bytes.subarray(at, at + 1 + below(12));
  return spliced(bytes, at, 0, Buffer.alloc(piece.length * Math.floor(pick([3000, 120_000]) / piece.length), piece));
}

/** A damaged copy. One in eight is also cut short. */
export function mutated(seed, random, isText = false) {
  const { below, pick } = random;
  let bytes = Buffer.from(seed);
  const place = () => Math.min(bytes.length - 1, pick(placesIn(seed)) + below(8));
  for (let left = pick([1, 1, 2, 3, 5, 8, 16]); left > 0 && bytes.length > 0; left--) {
    bytes = pick(isText || below(50) === 0 ? SHIFTING : IN_PLACE)(bytes, place(), random, place());
  }
  if (bytes.length > 0 && below(isText ? 30 : 500) === 0) bytes = stretched(bytes, place(), random);
  return below(8) === 0 ? bytes.subarray(0, place() + 1) : bytes;
}

const OTHER_VALUES = [null, true, '', 0, -1, 1.5, 1e300, [], {}, [[]], [null], [{}], { a: null }, ...TOKENS];

/** A copy of a JSON value in which a few parts are dropped, renamed, moved or of another type. */
export function mutatedValue(seed, { below, pick }, words = TOKENS) {
  const root = { value: structuredClone(seed) };
  for (let left = 1 + below(3); left > 0; left--) {
    const slots = [[root, 'value']];
    for (const [holder, key] of slots) {
      const part = holder[key];
      if (typeof part === 'object' && part) for (const name of Object.keys(part)) slots.push([part, name]);
    }
    const [holder, key] = pick(slots.length > 1 ? slots.slice(1) : slots);
    const [donor, name] = pick(slots);
    const was = holder[key];
    const other = structuredClone(pick([pick(OTHER_VALUES), donor[name], [was], `${JSON.stringify(was)}`]));
    const kind = below(5);
    if (kind < 2) delete holder[key];
    if (kind === 1) holder[key + pick(words)] = was;
    if (kind === 2 && typeof was === 'string') holder[key] = was + pick(words);
    else if (kind >= 2) holder[key] = other;
  }
  return root.value ?? null;
}
