import type { Command } from 'commander';
import { InputError } from '../../../system/errors';
import { counted } from '../../../system/words';
import { userName } from '../../../system/user';
import { countersign, type CountersignRequest } from '../../../workstation/export/countersign';
import { exportBundle } from '../../../workstation/export/bundle';
import { EXPORTS, exportTable, formatsOf, isTimeline } from '../../../workstation/export/tables';
import { generateKey } from '../../../workstation/export/keys';
import { refuseExisting } from '../../../workstation/refusals';
import { MOVED_EVIDENCE, repeated, parsedJson } from '../options';
import { type JsonOption, print, subcommand, terminalControls } from '../output';
import { signerLines } from './checks';
import { addClientReport } from './client-report';

const PASSPHRASE = 'PROBATIVE_KEY_PASSPHRASE';

const DESCRIPTIONS = {
  timeline: 'every timestamp of every record, in time order',
  timesketch: 'the timeline as Timesketch imports it, with detections as tags',
  partitions: 'the timeline as a folder of Parquet files, by host and day',
  detections: 'each record that each rule matched',
  steps: 'each step of the reviewed story',
  hosts: 'each host, with its verdict and attacker activity after the review',
  rebuild: 'the compromised machines in the order that they were entered, with what to remove from each',
  iocs: 'the indicators of the steps and findings that stand',
  navigator: 'an ATT&CK Navigator layer of the findings that stand',
};

interface ExportOptions extends JsonOption {
  case: string;
  out: string;
  evidence?: string[];
}

async function askPassphrase(isNew: boolean): Promise<string> {
  const given = process.env[PASSPHRASE];
  if (given !== undefined) return given;
  if (!process.stdin.isTTY) throw new InputError(`There is no terminal to ask for the passphrase. Set ${PASSPHRASE}.`);
  const { default: password } = await import('@inquirer/password');
  const ask = (message: string): Promise<string> => password({ message }, { output: process.stderr });
  const passphrase = await ask('Passphrase of the key:');
  if (isNew && (await ask('The same again:')) !== passphrase) throw new InputError('The two passphrases differ.');
  return passphrase;
}

function exportCommand(parent: Command, name: string, description: string, file: string): Command {
  return subcommand(parent, name, description)
    .requiredOption('--case <dir>', 'the case folder')
    .requiredOption('--out <file>', `a new ${file}, outside the evidence`)
    .option(...MOVED_EVIDENCE)
    .option('--examiner <name>', "who exports it; the case's examiner unless given");
}

export function addExport(program: Command): void {
  subcommand(program, 'keygen', `make a signing key, encrypted with ${PASSPHRASE} or a passphrase that is asked for`)
    .requiredOption('--out <file>', 'a new file for the private key; the public key goes to FILE.pub')
    .action(async (options: JsonOption & { out: string }) => {
      refuseExisting(options.out);
      const key = generateKey({ out: options.out, passphrase: await askPassphrase(true) });
      print(options, key, () => [
        `Private key: ${key.private_key}`,
        `Public key:  ${key.public_key}`,
        `Fingerprint: ${key.fingerprint}`,
      ]);
    });

  subcommand(program, 'countersign <bundle>', 'verify a bundle, and write a copy with your signature added')
    .requiredOption('--key <file>', 'your private key from "probative keygen"')
    .requiredOption('--out <file>', 'a new .zip file')
    .option('--name <name>', 'who countersigns; the login name unless given')
    .option('--note <text>', 'what you vouch for, such as a replay')
    .option('--signer <public.pem>', 'a public key that must have signed it already; may be repeated', repeated)
    .option(...MOVED_EVIDENCE)
    .action(async (bundle: string, options: JsonOption & Omit<CountersignRequest, 'name'> & { name?: string }) => {
      const name = options.name ?? userName();
      const request = { ...options, bundle, name, passphrase: await askPassphrase(false) };
      const done = await countersign(request, terminalControls());
      print(options, done, () => [
        `Bundle:  ${done.file}`,
        `SHA-256: ${done.sha256}`,
        ...done.signers.flatMap((signer) => signerLines(signer)),
        ...done.notes,
      ]);
    });

  const exporting = program
    .command('export')
    .description('write a signed bundle, a report for the client, a table or a Navigator layer');
  exportCommand(exporting, 'bundle', 'the case, signed, for a reviewer', '.zip file')
    .requiredOption('--key <file>', 'the private key from "probative keygen"')
    .action(async (options: ExportOptions & { key: string }) => {
      const passphrase = await askPassphrase(false);
      const bundle = await exportBundle({ ...options, passphrase }, terminalControls());
      print(options, bundle, () => [
        `Bundle:  ${bundle.file}`,
        `SHA-256: ${bundle.sha256}`,
        `Signer:  ${bundle.fingerprint}`,
        ...bundle.notes,
      ]);
    });

  addClientReport(exporting);

  for (const what of EXPORTS) {
    const endings = what === 'partitions' ? 'folder' : `${formatsOf(what).join(', ')} file`;
    const command = exportCommand(exporting, what, DESCRIPTIONS[what], endings);
    if (isTimeline(what)) {
      command.option('--query <search>', "only the rows that this search finds, such as 'EventID:4624 NOT Tag:benign'");
      command.option('--filter <json>', "search_timeline's filter arguments", parsedJson);
    }
    command.action(async (options: ExportOptions) => {
      const table = await exportTable({ ...options, what }, terminalControls());
      print(options, table, () => [
        `Wrote ${counted(table.rows, 'row')} to ${table.file}`,
        `SHA-256: ${table.sha256}`,
        ...(table.note ? [table.note] : []),
      ]);
    });
  }
}
