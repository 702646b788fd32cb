import { z } from 'zod';
import { type Column, pluginNamed } from '../../artifacts/volatility/plugins';
import { valuesIn } from '../../artifacts/volatility/values';
import { sql } from '../../store/sql';
import type { StoreReader } from '../../store/store';
import { InputError } from '../../system/errors';
import { ProgramFailed } from '../../system/programs';
import { cachedSymbols, symbolFolders, SYMBOLS_SEPARATOR, SYMBOLS_VARIABLE } from '../../system/volatility-symbols';
import { someOf } from '../../system/words';
import { hostsNamed, maybeText, text } from '../common';
import type { Tool } from '../tool';
import { type Workspace, type EvidenceName, filesAt } from './adapter';
import { defineAdapter } from './define-adapter';

const SECONDS = 2 * 3600;
/**
 * Volatility empties and then deletes the file of a table that it fails to fetch, in the first symbol folder that it can
 * write. So the first is one in its own working folder.
 */
const OWN_SYMBOLS = 'symbols';
/** Offline, Volatility says which address it would have asked. Its parts are the PDB's name, its GUID and its age. */
const WANTED_PDB = /offline: unable to access \S+\/(\w{1,64}\.pdb)\/([0-9A-F]{32})(\d{1,10})\//i;

/** As a user's hive has them, and as SOFTWARE does, whose root is that key. */
const RUN_KEYS = ['Software\\', '', 'Wow6432Node\\'].flatMap((root) =>
  ['Run', 'RunOnce'].map((key) => `${root}Microsoft\\Windows\\CurrentVersion\\${key}`),
);

interface Question {
  name: string;
  plugin: string;
  asks: string;
  takesPid?: boolean;
  /** The plugin is run once with each. */
  options?: string[][];
}

export const VOLATILITY_QUESTIONS: readonly Question[] = [
  { name: 'pslist', plugin: 'windows.pslist.PsList', asks: "Which processes are on the Windows kernel's list?" },
  { name: 'pstree', plugin: 'windows.pstree.PsTree', asks: 'Which Windows process started which, from what file?' },
  {
    name: 'psscan',
    plugin: 'windows.psscan.PsScan',
    asks: 'Which Windows processes does a scan find, ended and unlinked ones included?',
  },
  { name: 'cmdline', plugin: 'windows.cmdline.CmdLine', asks: "What was each Windows process's command line?" },
  { name: 'netscan', plugin: 'windows.netscan.NetScan', asks: 'Which sockets did Windows hold, and for whom?' },
  {
    name: 'malfind',
    plugin: 'windows.malware.malfind.Malfind',
    asks: 'Which Windows processes have memory that may hold injected code? Just-in-time compilers have it too.',
    takesPid: true,
  },
  {
    name: 'dlllist',
    plugin: 'windows.dlllist.DllList',
    asks: 'Which libraries had each Windows process loaded?',
    takesPid: true,
  },
  { name: 'svcscan', plugin: 'windows.svcscan.SvcScan', asks: 'Which Windows services were there, in what state?' },
  {
    name: 'run_keys',
    plugin: 'windows.registry.printkey.PrintKey',
    asks: 'What did the Run and RunOnce keys of each loaded hive hold?',
    options: RUN_KEYS.map((key) => ['--key', key]),
  },
  { name: 'linux_pslist', plugin: 'linux.pslist.PsList', asks: "Which processes are on the Linux kernel's list?" },
  { name: 'linux_psaux', plugin: 'linux.psaux.PsAux', asks: "What was each Linux process's command line?" },
  { name: 'linux_bash', plugin: 'linux.bash.Bash', asks: 'Which commands did running Bash shells remember?' },
];

/** The arguments of each run of `vol` that a question takes. */
export function volatilityArguments({ plugin, options = [[]] }: Question, image: string, pid?: number): string[][] {
  const symbols = [OWN_SYMBOLS, ...symbolFolders()].join(SYMBOLS_SEPARATOR);
  return options.map((option) => [
    ...['--offline', '--quiet', '--renderer', 'jsonl', '--cache-path', '.', '--output-dir', '.'],
    ...['--symbol-dirs', symbols],
    ...['--file', image, plugin, ...option],
    ...(pid === undefined ? [] : ['--pid', String(pid)]),
  ]);
}

const input = {
  path: text.optional().describe("The image's path in the evidence; not needed if the case has only one"),
  batch: z.int().positive().optional().describe('Its batch, if two have that path'),
  host: text.optional().describe('The machine that it was taken from, if where it lies does not show that'),
};
const withPid = { ...input, pid: z.int().min(0).max(0xffffffff).optional().describe('Only this process') };

async function imageOf(store: StoreReader, workspace: Workspace, args: Partial<EvidenceName>): Promise<EvidenceName> {
  // Raw memory has no signature, so the caller may name any file that no parser read.
  const isImage = sql`(status = 'memory_image' OR (status = 'not_understood' AND path = ${args.path ?? ''}))`;
  const images = await filesAt(store, workspace, args, isImage);
  if (images.length === 1) return images[0]!;
  const named = someOf(images.map(({ batch, path }) => `${path} of batch ${batch}`));
  throw new InputError(
    images.length > 0
      ? `The case has several memory images: ${named}. Choose one with "path".`
      : `The evidence has no memory image${args.path ? ` at ${args.path}` : ''}. Give its "path" as list_evidence shows it.`,
  );
}

async function soleHostNamed(store: StoreReader, host: string): Promise<string> {
  const named = await hostsNamed(store, host);
  if (named.length === 1) return named[0]!;
  throw new InputError(`The case has ${named.length || 'no'} machines named ${host}. list_hosts gives their names.`);
}

/** VMware keeps the layout of a `.vmem` in a file beside it, which Volatility finds by its ending. */
async function stageImage(store: StoreReader, workspace: Workspace, image: EvidenceName): Promise<string> {
  const stem = /^(.*)\.vmem$/is.exec(image.path)?.[1];
  const files = new Map([[stem === undefined ? 'image' : 'image.vmem', image]]);
  for (const ending of stem === undefined ? [] : ['vmss', 'vmsn']) {
    const isBeside = sql`lower(path) = lower(${`${stem}.${ending}`})`;
    const [layout] = await filesAt(store, workspace, { batch: image.batch }, isBeside);
    if (layout) files.set(`image.${ending}`, layout);
  }
  await workspace.stage(files, 'links');
  return [...files.keys()][0]!;
}

/** The Windows symbol table that a line of Volatility's complaints says is missing, and how to make it. */
function missingTableIn(line: string): string | undefined {
  const [, pdb, guid, age] = WANTED_PDB.exec(line) ?? [];
  if (!pdb) return undefined;
  const file = `${guid}-${age}.json.xz`;
  return (
    `${pdb} with GUID ${guid} and age ${age}. On a machine with a network, make it with "python3 -m ` +
    `volatility3.framework.symbols.windows.pdbconv -p ${pdb} -g ${guid}${age} -o ${file}". ` +
    `Carry it in as windows/${pdb}/${file}`
  );
}

function explained(error: unknown, image: EvidenceName, missingTable: string | undefined): unknown {
  if (!(error instanceof ProgramFailed)) return error;
  const where = `under ${cachedSymbols()}, or under a folder that ${SYMBOLS_VARIABLE} names`;
  if (missingTable) {
    return new InputError(`To read ${image.path}, Volatility needs the symbol table of ${missingTable} ${where}.`);
  }
  if (!error.message.includes('Unable to validate the plugin')) return error;
  return new InputError(
    `Volatility found no kernel that it knows in ${image.path}. Either that is no memory image of this operating ` +
      `system, or its kernel's symbol table is missing. Volatility is kept offline, so fetch or make the table ` +
      `elsewhere, and put it ${where}.`,
  );
}

const columnName = ([field]: Column): string => field.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
const COLUMN_TYPES: Partial<Record<Column[1], z.ZodType>> = {
  count: z.number().nullable(),
  flag: z.boolean().nullable(),
};

function cellOf([, type]: Column, value: string | undefined): unknown {
  if (value === undefined) return null;
  if (type === 'count') return Number.isFinite(Number(value)) ? Number(value) : null;
  return type === 'flag' ? value === 'true' : value;
}

function toolFor(question: Question): Tool {
  const plugin = pluginNamed(question.plugin.replace(/\.\w+$/, ''));
  const columns = [...new Map(Object.values(plugin.columns).map((column) => [columnName(column), column]))];
  return defineAdapter({
    name: `sift_vol3_${question.name}`,
    description: `${question.asks} Runs Volatility 3's ${plugin.name} on a memory image, offline.`,
    input: (question.takesPid ? withPid : input) as typeof withPid,
    row: Object.fromEntries(columns.map(([name, [, type]]) => [name, COLUMN_TYPES[type] ?? maybeText])),
    program: 'Volatility',
    seconds: SECONDS,
    async produce(args, store, workspace) {
      const from = await imageOf(store, workspace, args);
      const host = args.host && (await soleHostNamed(store, args.host));
      const lines: string[] = [];
      let missingTable: string | undefined;
      const hear = (line: string): void => void (missingTable ??= missingTableIn(line));
      try {
        for (const given of volatilityArguments(question, await stageImage(store, workspace, from), args.pid)) {
          for await (const line of workspace.run('vol', given, hear)) if (line !== '') lines.push(line);
        }
      } catch (error) {
        throw explained(error, from, missingTable);
      }
      const name = `${plugin.name}${args.pid === undefined ? '' : `.pid-${args.pid}`}.jsonl`;
      return { products: [{ from, name, lines, host }], notes: [] };
    },
    rowsOf: (output, { path }) =>
      [...valuesIn(output, path)].map(({ values }) => {
        if (!values) throw new InputError(`Volatility printed a row that is cut off or is not JSON, for ${path}.`);
        return Object.fromEntries(columns.map(([name, column]) => [name, cellOf(column, values[column[0]])]));
      }),
  });
}

export const VOLATILITY_TOOLS: readonly Tool[] = VOLATILITY_QUESTIONS.map(toolFor);
