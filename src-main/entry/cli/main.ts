#!/usr/bin/env node
import { CommanderError } from 'commander';
import { tuneEngine } from '../../system/engine';
import { adviceOn, codeOf, messageOf } from '../../system/errors';
import { Cancelled, EXIT, print, warn } from './output';
import { createProgram } from './program';

tuneEngine();

function fail(error: unknown): void {
  // Commander has already printed its own message, or the help that was asked for.
  const isUsage = error instanceof CommanderError;
  if (isUsage && error.exitCode === 0) return;
  if (!isUsage) warn(`probative: ${adviceOn(error)}`);
  if (process.argv.includes('--json')) {
    print({ json: true }, { error: { name: (error as Error).name, message: adviceOn(error) } }, () => []);
  }
  process.exitCode = error instanceof Cancelled ? EXIT.cancelled : EXIT.refused;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => codeOf(error) === 'EPIPE' || warn(`probative: ${messageOf(error)}`));
// Left to guess, Commander takes the script for an argument when Electron runs as Node.
createProgram().parseAsync(process.argv, { from: 'node' }).catch(fail);
