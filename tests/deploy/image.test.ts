import { expect, it } from 'vitest';
import { OPTIONAL_PROGRAMS } from '../../src-main/system/optional-programs';
import { IMAGE } from './container';

it('installs each Debian package that `probative doctor` would ask for', () => {
  const wanted = Object.values(OPTIONAL_PROGRAMS).flatMap(
    ({ install }) => /apt install (\S+)/.exec(install)?.[1] ?? [],
  );
  expect(wanted).toContain('sleuthkit');
  expect(/apt-get install (.*)/.exec(IMAGE)[1].split(' ')).toEqual(expect.arrayContaining(wanted));
});

it('runs as a user whose number is not root’s', () => {
  expect(IMAGE.match(/^USER .*/gm).at(-1)).toMatch(/^USER [1-9]\d*:[1-9]\d*$/);
});
