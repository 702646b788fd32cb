/** The other triage tools: how each is run, and how to read what it found. */
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'csv-parse/sync';

const one = { type: 'string' };
const many = { type: 'string', multiple: true, default: [] };

const OPTIONS = {
  evidence: one,
  rules: many,
  hayabusa: one,
  'hayabusa-rules': one,
  chainsaw: one,
  'chainsaw-mapping': one,
  zircolite: one,
  'zircolite-python': { ...one, default: 'python3' },
  'zircolite-rules': many,
};

const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1].replaceAll(',', ''));
const linesOf = (file) => readFileSync(file, 'utf8').split('\n').filter(Boolean);
const detection = (title, file, record) => ({ title, file: basename(file ?? ''), record: String(record) });

/** `command` has each tool's fastest documented settings that leave out no rule or event. `out` is a file to write. */
const PEERS = [
  {
    name: 'Hayabusa',
    needs: ['hayabusa', 'hayabusa-rules'],
    command: (given, out, { naming }) => [
      ...[given.hayabusa, 'dfir-timeline', '--directory', given.evidence, '--output', out],
      ...['--rules', given['hayabusa-rules'], '--rules-config', join(given['hayabusa-rules'], 'config')],
      ...['--no-wizard', '--quiet', '--quiet-errors', '--no-color', '--no-summary', '--enable-noisy-rules'],
      ...['--profile', naming ? 'verbose' : 'minimal'],
    ],
    rules: (printed) => numberIn(printed, /Total detection rules: (?:\W\[0m)?([\d,]+)/),
    detections: (out) =>
      parse(readFileSync(out), { columns: true }).map((row) => detection(row.RuleTitle, row.EvtxFile, row.RecordID)),
  },
  {
    name: 'Chainsaw',
    needs: ['chainsaw', 'chainsaw-mapping'],
    command: (given, out) => [
      ...[given.chainsaw, 'hunt', given.evidence, '--mapping', given['chainsaw-mapping'], '--extension', 'evtx'],
      ...given.rules.flatMap((folder) => ['--sigma', folder]),
      ...['--preprocess', '--skip-errors', '--jsonl', '--output', out],
    ],
    rules: (printed) => numberIn(printed, /Loaded (\d+) detection rules/),
    detections: (out) =>
      linesOf(out).flatMap((line) => {
        const { name, document, documents = [document] } = JSON.parse(line);
        return documents.map(({ path, data }) => detection(name, path, data.Event.System.EventRecordID));
      }),
  },
  {
    name: 'Zircolite',
    needs: ['zircolite', 'zircolite-rules'],
    command: (given, out) => [
      ...[given['zircolite-python'], given.zircolite, '--evtx', given.evidence, '--outfile', out],
      ...['--config', join(dirname(given.zircolite), 'config', 'config.yaml'), '--logfile', `${out}.log`],
      ...['--ruleset', ...given['zircolite-rules']],
    ],
    rules: (printed) => numberIn(printed, /([\d,]+) rules loaded/),
    detections: (out) =>
      JSON.parse(readFileSync(out, 'utf8')).flatMap(({ title, matches }) =>
        matches.map((match) => detection(title, match.OriginalLogfile, match.EventRecordID)),
      ),
  },
];

/** The command line of a benchmark against the peers, and which of them it names. */
export function readCommandLine(more = {}) {
  const { values: given } = parseArgs({ options: { ...OPTIONS, ...more } });
  const present = PEERS.filter(({ needs }) => needs.every((option) => given[option]?.length));
  if (!given.evidence || given.rules.length === 0 || !present.some(({ name }) => name !== 'Zircolite')) {
    throw new Error('Give --evidence, --rules, and Hayabusa or Chainsaw. docs/performance.md lists the options.');
  }
  given.evidence = resolve(given.evidence);
  return { given, present, absent: PEERS.filter((peer) => !present.includes(peer)) };
}
