import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, DEMO } from '../support/cli';
import { output } from '../support/programs';
import { scratch } from '../support/scratch';
import { commandsIn } from './commands';

const TUTORIAL = readFileSync('docs/tutorial.md', 'utf8');
const blocksOf = (language) => [...TUTORIAL.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))];

it("runs the tutorial's commands, which print what it quotes", () => {
  const cwd = scratch();
  cpSync(DEMO, join(cwd, 'evidence'), { recursive: true });
  const commands = blocksOf('sh').flatMap(([block]) => commandsIn(block));
  const script = ['probative() { "$NODE" "$CLI" "$@"; }', ...commands].join('\n');
  const env = { ...process.env, NODE: process.execPath, CLI, PROBATIVE_KEY_PASSPHRASE: 'a passphrase for this test' };
  const printed = output('sh', ['-ec', script], { cwd, env });

  const quoted = blocksOf('text').flatMap(([, text]) => text.split('\n').map((line) => line.replace(' …', '').trim()));
  const promised = [...quoted, 'The bundle is intact, signed by the trusted key.', 'Replay: identical', 'client.docx'];
  expect(promised.filter((line) => !printed.includes(line))).toEqual([]);
});
