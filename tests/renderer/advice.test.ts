import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { validated } from '../../src-main/system/validate';
import { CONTRACT } from '../../src-main/workstation/contract';
import { inAppWords } from '../../src-renderer/advice';

/** Files whose words no screen shows: the other entry points, the written reports, parts, and a check of flags themselves. */
const UNSEEN =
  /^(entry|report\/(page|client))\/|^custody\/bundle\.ts$|^workstation\/(run\/(live|join-parts)|doctor)\.ts$|^ingest\/parts\//;
/** What an analyst must do with another program is rightly told in that program's flags. */
const COMMAND_LINE = /[a-z'](?<!cryptsetup open) --[a-z]|"probative [a-z]/;

it('leaves no flag or command in any message of the engine', () => {
  const advising = readdirSync('src-main', { recursive: true })
    .filter((path) => path.endsWith('.ts') && !UNSEEN.test(path))
    .flatMap((path) => readFileSync(join('src-main', path), 'utf8').split('\n'))
    .filter((line) => COMMAND_LINE.test(line) && !/^\s*(\/?\*|\/\/)/.test(line));
  expect(advising.length).toBeGreaterThan(10);
  expect(advising.map(inAppWords).filter((line) => COMMAND_LINE.test(line))).toEqual([]);
});

function refusalOf(name, input) {
  try {
    validated(CONTRACT[name].input, input, `The call to ${name}`);
  } catch (error) {
    return inAppWords(error.message);
  }
}

it.each([
  ['saveSettings', { examiner: ' ' }, /^Examiner: fill this in\.$/],
  [
    'saveSettings',
    { examiner: 'x'.repeat(201), display_zone: '' },
    /^Examiner: give at most 200 characters\. Display zone: fill/,
  ],
  [
    'review',
    { command: { action: 'describe_batch', batch: 1, details: { collected: 'last week' } } },
    /^Collected: give /,
  ],
  ['addToCase', { exception: { reason: '' } }, /^Reason: give the reason\.$/],
])('names the field of a refused %s, and not its path', (name, input, wording) => {
  expect(refusalOf(name, input)).toMatch(wording);
});

it("keeps the path of a fault in the analyst's own file", () => {
  const message = 'The playbook own.yaml is not valid: phases.0.name: expected string';
  expect(inAppWords(message)).toBe(message);
});
