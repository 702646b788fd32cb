import { expect, it } from 'vitest';
import { shortName } from '../../src-main/system/machine-names';

it.each([
  ['Ws1.corp.example', 'Ws1'],
  ['WS1', 'WS1'],
  ['10.0.0.5', '10.0.0.5'],
])('shortens %s to %s', (name, short) => expect(shortName(name)).toBe(short));
