import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scripts } from '../../package.json';
import { commandsIn, EVERY_FLAG, undeclaredIn } from './commands';
import { GENERATED_PAGES } from './pages/list';

const read = (path) => readFileSync(path, 'utf8');
const filesUnder = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const MANUAL = filesUnder('docs', /\.md$/);
const PAGES = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...MANUAL];

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');
const linksIn = (page) => [...proseOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

/** As GitHub makes them: in lower case, without punctuation, and with a dash for each space. */
function anchorsOf(page) {
  const headings = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, text]) => text.toLowerCase());
  return headings.map((text) => text.replace(/[^\p{L}\d _-]/gu, '').replaceAll(' ', '-'));
}

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

function faultsOf(command) {
  if (command.startsWith('--')) return EVERY_FLAG.has(command) ? [] : [command];
  const [, script] = /^npm run (\S+)/.exec(command) ?? [];
  if (script) return script in scripts ? [] : [`npm run ${script}`];
  return undeclaredIn(command).map((word) => `${word} in ${command}`);
}

describe('the manual', () => {
  it.each(Object.entries(GENERATED_PAGES))('has a current %s ("npm run docs" rewrites it)', async (path, text) => {
    expect(read(path)).toBe(await text());
  });

  it('has no broken link or anchor', () => {
    const links = PAGES.flatMap((page) => linksIn(page).map((link) => [page, link]));
    expect(links.length).toBeGreaterThan(PAGES.length);
    expect(links.filter(([page, link]) => !leadsSomewhere(page, link)).map((pair) => pair.join(': '))).toEqual([]);
  });

  it('lists every page in its index', () => {
    const listed = ['README.md', ...linksIn('docs/README.md')].map((link) => join('docs', link));
    expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
  });

  it('has every page that the source names', () => {
    const sources = ['src-main', 'src-renderer', 'playbooks', 'tests'].flatMap((one) =>
      filesUnder(one, /\.(tsx?|yaml|py)$/),
    );
    const named = [...sources, 'start.mjs', 'eslint.config.mjs'].flatMap((file) =>
      [...read(file).matchAll(/\bdocs\/[a-z-]+\.md/g)].map(([page]) => [file, page]),
    );
    expect(named.filter(([, page]) => !existsSync(page)).map((pair) => pair.join(': '))).toEqual([]);
  });

  it('shows only commands, options, tools and scripts that exist', () => {
    const commands = PAGES.filter((page) => page !== 'CHANGELOG.md').flatMap((page) => commandsIn(read(page)));
    expect(commands).toContain('probative replay case.zip --evidence evidence');
    expect(commands.flatMap(faultsOf)).toEqual([]);
  });

  it.each([
    ['probative export nothing --case c', 'nothing'],
    ['probative export bundle --case c --query x', '--query'],
    ['probative call no_tool --case c', 'no_tool'],
  ])('would notice the mistake in "%s"', (command, word) => {
    expect(undeclaredIn(command)).toEqual([word]);
  });
});

it("still declares each command and option of 0.1.0's manual, or names it in the changelog", () => {
  const commands = read('tests/docs/commands-0.1.0.txt').trim().split('\n');
  const changelog = read('CHANGELOG.md');
  expect(commands.flatMap(faultsOf).filter((fault) => !changelog.includes(`\`${fault}\``))).toEqual([]);
});
