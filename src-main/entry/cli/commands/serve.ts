import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { repeated } from '../options';
import { type JsonOption, print, subcommand } from '../output';

const DEFAULT_PORT = 7413;
const MAX_PORT = 65_535;

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MAX_PORT) throw new InvalidArgumentError(`Give 0 to ${MAX_PORT}.`);
  return Number(text);
}

export function addServe(program: Command): void {
  subcommand(program, 'serve', 'serve the app and its API to this machine only, for a browser or a program')
    .option('--port <n>', 'the port on 127.0.0.1; 0 takes a free one', portNumber, DEFAULT_PORT)
    .option('--evidence <dir>', 'a folder that clients may read under: evidence, rules, bundles; repeatable', repeated)
    .option('--cases <dir>', 'the folder for cases, keys and exports', join(homedir(), 'Probative cases'))
    .option('--metrics', 'answer Prometheus at /metrics, without the token; they hold no case data')
    .action(async (options: JsonOption & { port: number; evidence?: string[]; cases: string; metrics?: boolean }) => {
      const { serve } = await import('../../http/server');
      const serving = await serve({ ...options, evidence: options.evidence ?? [] });
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => void serving.close());

      const { origin, token, folders } = serving;
      // A browser never sends the fragment, and the page takes it out of the address bar.
      const url = `${origin}/#token=${token}`;
      const { port } = new URL(origin);
      print(options, { url, origin, token, evidence: folders.evidence, cases: folders.cases }, () => [
        `Open    ${url}`,
        `Reads   ${folders.evidence.join(', ') || 'no evidence folder: name one with --evidence'}`,
        `Writes  ${folders.cases}`,
        `From another machine, first run: ssh -N -L ${port}:127.0.0.1:${port} THIS-MACHINE`,
        'Whoever has the token can use these folders. Ctrl+C stops the server.',
      ]);
    });
}
