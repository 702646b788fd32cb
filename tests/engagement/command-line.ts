import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PASSPHRASE } from '../support/cases';
import { CLI } from '../support/cli';

/** Each step of an engagement, as it is typed. */
export function commandLine(home) {
  const folder = join(home, 'case');
  async function run(...args) {
    const options = { maxBuffer: 2 ** 30, env: { ...process.env, PROBATIVE_KEY_PASSPHRASE: PASSPHRASE } };
    return (await promisify(execFile)(process.execPath, [CLI, ...args], options)).stdout;
  }
  const inCase = (...args) => run(...args, '--case', folder);
  return {
    folder: () => folder,
    investigate: (evidence) => inCase('investigate', '--evidence', evidence),
    annotate: (finding, note) => inCase('review', 'annotate', finding.id, note),
    addEvidence: (evidence) => inCase('add', '--evidence', evidence),
    addIndicators: (file) => inCase('add', '--iocs', file),
    except: (finding, reason) => inCase('except', finding.id, '--reason', reason),
    correctClock: (host, offset, reason) => inCase('correct', 'clock', host, '--offset', offset, '--reason', reason),
    hosts: () => inCase('hosts'),
    conclude: (text) => inCase('review', 'conclude', text),
    export: (key, out) => inCase('export', 'bundle', '--key', key, '--out', out),
    countersign: (bundle, key, out) => run('countersign', bundle, '--key', key, '--out', out),
    verify: (bundle, publicKey) => run('verify', bundle, '--key', publicKey),
    replay: (bundle, number) => run('replay', bundle, '--run', String(number)),
  };
}
