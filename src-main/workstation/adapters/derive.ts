import { type Derivation, derivationSchema, type ProgramCall, programCallsIn, questionOf } from '../../custody/derived';
import type { CaseFolder } from '../../custody/case-folder';
import { CASE_FOLDERS, derivedPath } from '../../custody/layout';
import { readDerived, readManifest } from '../../custody/case-reader';
import type { Mount } from '../../evidence/mount';
import { readRun } from '../../report/run-record';
import type { StoreReader } from '../../store/store';
import { canonicalJson, sha256 } from '../../system/digest';
import { correctedPlaces } from '../../ingest/zones';
import { InputError } from '../../system/errors';
import { installedCommands } from '../../system/optional-programs';
import { sortedBy } from '../../system/order';
import { type Programs, toolNamed } from '../../tools/registry';
import { mountBatches } from '../run/case-store';
import type { Controls } from '../run/controls';
import { type WorkspaceSources, inWorkspace } from './workspace';

/** Each is named in the call's entry. */
const MAX_OUTPUTS = 2000;

export interface CallControls extends Controls {
  /** Hears the name of an outside program that the call is about to run. */
  onProgram?: (program: string) => void;
}

/** Runs the program behind a call. It keeps nothing: `contents` has each output's bytes by their digest. */
export async function derive(
  place: WorkspaceSources,
  store: StoreReader,
  { tool, args, setting }: Pick<ProgramCall, 'tool' | 'args' | 'setting'>,
): Promise<{ derivation: Derivation; contents: Map<string, Buffer> }> {
  const { adapter, input } = toolNamed(tool);
  if (!adapter) throw new InputError(`${tool} runs no program.`);
  const checked = input.parse(args);
  const { products, notes, version } = await inWorkspace(place, adapter, setting, (workspace) =>
    adapter.produce(checked, store, workspace),
  );
  if (products.length > MAX_OUTPUTS) {
    throw new InputError(
      `${tool} has output for ${products.length} files, and one call keeps ${MAX_OUTPUTS}. Narrow "path".`,
    );
  }
  const contents = new Map<string, Buffer>();
  const outputs = products.map(({ from: { batch, path }, name, lines, host }) => {
    const bytes = Buffer.from(lines.map((line) => `${line}\n`).join(''));
    const file = {
      path: `${CASE_FOLDERS.derived}/${batch}/${path}/${name}`,
      size: bytes.length,
      sha256: sha256(bytes),
    };
    contents.set(file.sha256, bytes);
    return { ...file, made_from: { batch, path }, ...(host !== undefined && { host }) };
  });
  const { program } = adapter;
  return { derivation: { program, version, setting, notes, outputs: sortedBy(outputs, ({ path }) => path) }, contents };
}

/** The programs as an examiner reaches them, on the evidence of the case's last run. */
export function programsFor(
  folder: CaseFolder,
  moved: readonly string[] = [],
  { signal, onProgram }: CallControls = {},
): Programs {
  return {
    read: (digest) => readDerived(folder, digest),
    async run(tool, args, store, isNextPage) {
      const { inputs, options } = readRun(folder, folder.log.entries).start;
      if (!inputs.manifest) throw new InputError(`The case ${folder.location} has no evidence for ${tool.name}.`);
      const batches = folder.meta.evidence;
      const zones = await correctedPlaces(store);
      const setting = {
        batches: batches.length,
        timezone: options.timezone,
        yara: inputs.yara ?? null,
        ...(options.codepage && { codepage: options.codepage }),
        ...(Object.keys(zones).length > 0 && { zones }),
      };
      const call = { tool: tool.name, args, setting };
      const earlier = programCallsIn(folder.log.entries).find(
        (other) => questionOf(other) === questionOf(call) && canonicalJson(other.setting) === canonicalJson(setting),
      );
      if (earlier && (isNextPage || !installedCommands(tool.adapter!.program))) {
        return { ...derivationSchema.parse(earlier), ran: false };
      }
      const manifest = readManifest(folder, inputs.manifest);
      const mount = async (batch: number): Promise<Mount> =>
        (await mountBatches(batches.slice(batch - 1, batch), manifest, moved))[0]!;
      const place = { reader: folder, scratch: folder.scratch, manifest, signal, mount };
      onProgram?.(tool.adapter!.program);
      const { derivation, contents } = await derive(place, store, call);
      signal?.throwIfAborted();
      for (const [digest, bytes] of contents) {
        // A file that is there is never written again, so that an altered one stays for `verify` to find.
        if (!folder.read(derivedPath(digest))) folder.write(derivedPath(digest), bytes);
      }
      return { ...derivation, ran: true };
    },
  };
}
