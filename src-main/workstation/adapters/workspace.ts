import { createReadStream, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { isArtifactPlace } from '../../artifacts/catalogue';
import type { Derivation } from '../../custody/derived';
import type { ManifestLine } from '../../custody/layout';
import { type CaseReader, readInput } from '../../custody/case-reader';
import { refuseChanged } from '../../evidence/containers/programs';
import { disk } from '../../evidence/disk';
import { locationOf, type Mount } from '../../evidence/mount';
import { type RecordedBatch, recordedParts } from '../../evidence/recorded-file';
import { startPool } from '../../ingest/pool';
import { codeOf, InputError } from '../../system/errors';
import { isWithin } from '../../system/files';
import { installedCommands, OPTIONAL_PROGRAMS, tooOld, versionIn } from '../../system/optional-programs';
import { groupBy } from '../../system/order';
import { ProgramFailed, programOutput } from '../../system/programs';
import type { Adapter, Workspace } from '../../tools/adapters/adapter';
import { versionOf } from '../doctor';
import { yaraFilesIn } from '../inputs/yara-rules';

/** Of what one call prints or writes. */
const MAX_OUTPUT_CHARACTERS = 256 * 2 ** 20;

export interface WorkspaceSources {
  reader: CaseReader;
  scratch: string;
  manifest: readonly ManifestLine[];
  mount(batch: number): Promise<Mount>;
  signal?: AbortSignal;
}

/** Stages evidence in `folder`. What it returns throws if a file has been written to since it was hashed. */
async function stageFiles(
  place: WorkspaceSources,
  folder: string,
  ...[files, as]: Parameters<Workspace['stage']>
): Promise<() => void> {
  const pool = startPool(1, place.signal);
  const seal: RecordedBatch['seal'] = async (file) => {
    const survey = (await pool.run('survey', [file]))[0]!;
    if ('failure' in survey) throw new InputError(`The evidence file ${file.path} cannot be read: ${survey.failure}.`);
    return survey.seal;
  };
  const staged: Awaited<ReturnType<typeof recordedParts>> = [];
  try {
    for (const [batch, own] of groupBy([...files], ([, file]) => file.batch)) {
      const lines = new Map(place.manifest.filter((line) => line.batch === batch).map((line) => [line.path, line]));
      const paths = own.map(([, file]) => file.path);
      const parts = await recordedParts(
        { mount: await place.mount(batch), lines, isArtifactPlace, seal },
        paths,
        folder,
      );
      for (const [at, part] of parts.entries()) {
        const name = join(folder, own[at]![0]);
        try {
          if (!isWithin(name, folder)) throw new RangeError();
          mkdirSync(dirname(name), { recursive: true });
          await disk.promises[as === 'links' ? 'symlink' : 'copyFile'](locationOf(part.file), name);
        } catch (error) {
          const cause = codeOf(error) ?? 'its name cannot be used';
          throw new InputError(`${part.file.path} cannot be handed to the program (${cause}). Narrow "path".`);
        }
        staged.push(part);
      }
    }
  } finally {
    await pool.close();
  }
  return () => refuseChanged({ parts: staged });
}

/** Does `work` in a new scratch folder that is removed afterwards, and says which version of the program did it. */
export async function inWorkspace<T>(
  place: WorkspaceSources,
  { program, seconds }: Pick<Adapter, 'program' | 'seconds'>,
  setting: Derivation['setting'],
  work: (workspace: Workspace) => Promise<T>,
): Promise<T & { version: string }> {
  const commands = installedCommands(program);
  if (!commands)
    throw new InputError(`${program} is not installed. To install it: ${OPTIONAL_PROGRAMS[program].install}`);
  const folder = realpathSync(mkdtempSync(join(place.scratch, 'program-')));
  const checks: (() => void)[] = [];
  let secondsLeft = seconds;
  let room = MAX_OUTPUT_CHARACTERS;
  let version: string | undefined;
  const stopper = new AbortController();
  const cancel = (): void => stopper.abort(place.signal?.reason);
  if (place.signal?.aborted) cancel();
  place.signal?.addEventListener('abort', cancel);

  /** Volatility is slow to start, and says its version on every run before it does any work. */
  function hearVersion(line: string): void {
    if (program !== 'Volatility' || version !== undefined) return;
    version = versionIn(program, line);
    const problem = version && tooOld(program, version);
    if (problem) stopper.abort(new InputError(`${program} cannot be used: ${problem}`));
  }

  async function* linesIn(input: Readable): AsyncIterable<string> {
    try {
      for await (const line of createInterface({ input, crlfDelay: Infinity })) {
        if ((room -= line.length + 1) < 0) {
          throw new InputError(`${program} gave over ${MAX_OUTPUT_CHARACTERS / 2 ** 20} MB. Ask a narrower question.`);
        }
        yield line;
      }
    } finally {
      input.destroy();
    }
  }

  const workspace: Workspace = {
    setting,
    folder,
    yaraRules: () => (setting.yara ? yaraFilesIn(readInput(place.reader, setting.yara)) : []),
    stage: async (...args) => void checks.push(await stageFiles(place, folder, ...args)),
    write: (name, text) => writeFileSync(join(folder, name), text),
    linesOf: (name) => linesIn(createReadStream(join(folder, name))),
    async *run(command, args, onComplaint) {
      const started = Date.now();
      const limits = { seconds: Math.max(1, Math.round(secondsLeft)), folder, signal: stopper.signal };
      const output = programOutput(commands.get(command)!, args, limits, (line) => {
        hearVersion(line);
        onComplaint?.(line);
      });
      yield* linesIn(Readable.from(output));
      secondsLeft -= (Date.now() - started) / 1000;
    },
  };
  try {
    const done = await work(workspace);
    for (const check of checks) check();
    return { ...done, version: version ?? (await versionOf(program, folder, stopper.signal)) };
  } catch (error) {
    throw error instanceof ProgramFailed ? new InputError(`${program} failed: ${error.message}`) : error;
  } finally {
    place.signal?.removeEventListener('abort', cancel);
    rmSync(folder, { recursive: true, force: true });
  }
}
