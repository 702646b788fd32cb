import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { installedCommands, OPTIONAL_PROGRAMS, type ProgramName, tooOld, versionIn } from '../system/optional-programs';
import { findProgram, ProgramFailed, programOutput } from '../system/programs';

const SECONDS = 300;

export interface ProgramState {
  name: string;
  state: 'found' | 'missing' | 'broken';
  version: string | null;
  path: string | null;
  /** What a broken one said, or that it is too old. */
  problem: string | null;
  purpose: string;
  install: string;
}

const firstCommand = (program: ProgramName): string | undefined => [...(installedCommands(program)?.values() ?? [])][0];

/** Asks an installed program for its version. */
export async function versionOf(program: ProgramName, folder: string, signal?: AbortSignal): Promise<string> {
  const command = firstCommand(program) ?? program;
  let complaints = '';
  const { args } = OPTIONAL_PROGRAMS[program].version;
  const printed = await text(
    programOutput(command, args, { seconds: SECONDS, folder, signal }, (line) => (complaints += `${line}\n`)),
  );
  const version = versionIn(program, `${printed}\n${complaints}`);
  if (version === undefined) throw new ProgramFailed(`${command} did not give a version of ${program}`);
  return version;
}

async function stateOf(name: ProgramName, folder: string): Promise<ProgramState> {
  const { purpose, install } = OPTIONAL_PROGRAMS[name];
  const command = firstCommand(name);
  const about = {
    name,
    purpose,
    install,
    path: (command && findProgram(command)) ?? null,
    version: null,
    problem: null,
  };
  if (command === undefined) return { ...about, state: 'missing' };
  try {
    const version = await versionOf(name, folder);
    const problem = tooOld(name, version) ?? null;
    return { ...about, state: problem ? 'broken' : 'found', version, problem };
  } catch (error) {
    if (!(error instanceof ProgramFailed)) throw error;
    return { ...about, state: 'broken', problem: error.message };
  }
}

/** Tries each optional program, in the same bare environment that it gets on a case. */
export async function doctor(): Promise<ProgramState[]> {
  const folder = mkdtempSync(join(tmpdir(), 'probative-doctor-'));
  try {
    return await Promise.all((Object.keys(OPTIONAL_PROGRAMS) as ProgramName[]).map((name) => stateOf(name, folder)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
