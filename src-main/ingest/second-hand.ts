/** What sets other tools' output apart from evidence that Probative reads itself. */
import { CLOUD_PARSERS } from '../artifacts/catalogue';
import { TABLE_PARSERS } from '../artifacts/imports';
import { LOCAL } from '../artifacts/imports/format';
import type { FileMapping, Mapping } from '../artifacts/imports/mapping';
import { InputError } from '../system/errors';
import { collectionOf } from './collection';
import { HASH_LIST } from './sources';
import type { PlannedSource } from './planned-source';
import { parserNamed } from './survey';

const TABLE = TABLE_PARSERS[0]!.name;
const OWN_FILE = "a table among a machine's own files is imported only if a mapping names it";

/** A pattern is a file's name or the end of its path, in any letter case. `*` stands for any text. */
function matcherOf(files: string): RegExp {
  const pattern = files
    .replaceAll('\\', '/')
    .replace(/[^\w*]/g, '\\$&')
    .replace(/\*+/g, '.*');
  return new RegExp(`(?:^|/)${pattern}$`, 'is');
}

/** A cloud's logs are first-hand, but are tables too, whose dates may need an order. */
const takesMapping = (parser: string | undefined): boolean =>
  parserNamed(parser)?.secondHand !== undefined || CLOUD_PARSERS.some(({ name }) => name === parser);

function withMapping(source: PlannedSource, mapping: FileMapping | undefined): PlannedSource {
  const { work, path, status } = source;
  let { parser } = source;
  if (!work || (status !== 'not_understood' && !takesMapping(parser))) return source;
  // A collector's list of hashes has times too, but they are the collection's.
  if (!mapping && source.hash_check) return { ...source, parser: undefined, status: 'companion', note: HASH_LIST };
  // A user's spreadsheet or a program's settings are no account of the machine.
  if (!mapping && parser?.startsWith(TABLE) && collectionOf(path).isMachine) {
    return { ...source, parser: undefined, status: 'not_understood', note: OWN_FILE };
  }
  if (mapping?.time || mapping?.event) parser = TABLE + LOCAL;
  if (mapping?.timezone) parser = parser?.replace(LOCAL, '');
  if (parser === undefined) return source;
  const slices = [{ start: 0, end: source.size! }];
  const { secondHand } = parserNamed(parser)!;
  return {
    ...source,
    parser,
    status: 'parsed',
    note: undefined,
    second_hand: secondHand,
    work: { ...work, slices, mapping },
  };
}

export function refuseIdleMapping(sources: readonly PlannedSource[], mapping: Mapping = []): void {
  for (const { files } of mapping) {
    const matcher = matcherOf(files);
    if (sources.some(({ path }) => matcher.test(path))) continue;
    throw new InputError(`The mapping names "${files}", but no file in the evidence matches it.`);
  }
}

/** Marks other tools' output, and gives each file what the analyst says of it. A later entry overrides an earlier. */
export function planImports(sources: readonly PlannedSource[], mapping: Mapping = []): PlannedSource[] {
  const entries = mapping.map(({ files, ...said }) => ({ said, matcher: matcherOf(files) }));
  return sources.map((source) => {
    const own = entries.filter(({ matcher }) => matcher.test(source.path));
    return withMapping(source, own.length > 0 ? own.reduce((all, { said }) => ({ ...all, ...said }), {}) : undefined);
  });
}
