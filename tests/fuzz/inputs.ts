import { randomFrom } from './mutate';
import { targetNamed } from './targets';

/** A seed larger than this is chosen less often, in proportion, so that each takes about the same share of the time. */
const FULL_WEIGHT_BYTES = 4096;

/** One input of a series. It is the same whichever inputs ran before it. */
export function inputAt({ name, seeds, series }, index) {
  const random = randomFrom(`${name} ${series} ${index}`);
  const weights = seeds.map(({ bytes, companions = {} }) => {
    const size = Object.values(companions).reduce((sum, { length }) => sum + length, bytes.length);
    return 1 / Math.max(size, FULL_WEIGHT_BYTES);
  });
  let left = (random.below(2 ** 30) / 2 ** 30) * weights.reduce((sum, weight) => sum + weight);
  return targetNamed(name).input(seeds.find((_, at) => (left -= weights[at]) < 0) ?? seeds[0], random);
}
