import { expect, it } from 'vitest';
import { commandInBrief, shortened } from '../../src-main/system/words';

it.each([
  ['abc', 'abc'],
  ['abcd', 'ab…'],
  ['😀😀😀', '😀😀😀'],
  ['😀😀😀😀', '😀😀…'],
])('shortens %s to three characters as %s', (text, short) => {
  expect(shortened(text, 3)).toBe(short);
});

it('shows the arguments that padding would push out of sight', () => {
  expect(commandInBrief('cmd.exe', `${' \r\n'.repeat(400)}/c whoami`)).toBe('cmd.exe /c whoami');
});
