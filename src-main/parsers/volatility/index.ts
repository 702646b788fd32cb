import { z } from 'zod';
import { isoFromTicks, isRealTime, ticksFromIso } from '../../system/ticks';
import { fieldsOf } from '../fields';
import { linesOfHead, MAX_VALUE_LENGTH, placeOf, summaryOf } from '../log-lines';
import type { ParsedRecord, Parser, Source, Timestamp } from '../parser';
import { jsonOf } from '../stored-values';
import { type Column, type ColumnType, type Plugin, PLUGINS, type Values } from './plugins';
import { type Row, rowsOf } from './rows';

const MAX_BYTES = 256 * 2 ** 20;
/** Keys are sorted, so the one that marks the format comes last, perhaps after a long command line. */
const PROBE_BYTES = 128 * 1024;
const CHILDREN = '__children';
const BANNER = /^(?:Volatility 3 Framework|Progress:)/;
const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/;
const Cells = z.record(z.string(), z.unknown());

interface Layout {
  plugin: Plugin | undefined;
  /** Absent where several plugins write these columns and the file's name does not say which did. */
  name: string | undefined;
  columns: [key: string, column: Column][];
  doubt?: string;
}

/** The last that the path names, as a word of its own: `host.psscan.json`, or `psscan/host.json`. */
function namedIn(path: string, plugins: readonly Plugin[]): Plugin | undefined {
  const byWord = new Map(plugins.map((plugin) => [plugin.name.split('.').at(-1), plugin]));
  const words = path.toLowerCase().split(/[^a-z]+/);
  return words.flatMap((word) => byWord.get(word) ?? []).at(-1);
}

function layoutOf(cells: Record<string, unknown>, path: string): Layout {
  const keys = Object.keys(cells).filter((key) => key !== CHILDREN);
  const present = new Set(keys.map((key) => key.toLowerCase()));
  const first = PLUGINS.find(({ marks }) => marks.every((mark) => present.has(mark.toLowerCase())));
  if (!first) return { plugin: undefined, name: undefined, columns: keys.map((key) => [key, [key, 'text']]) };
  const alike = PLUGINS.filter(({ marks }) => marks === first.marks);
  const plugin = alike.length === 1 ? first : namedIn(path, alike);
  const keyOf = new Map(keys.map((key) => [key.toLowerCase(), key]));
  const columns = Object.entries(first.columns).flatMap(([name, column]): Layout['columns'] => {
    const key = keyOf.get(name.toLowerCase());
    return key === undefined ? [] : [[key, column]];
  });
  const names = alike.map(({ name }) => name).join(' and ');
  const doubt = plugin ? undefined : `${names} write the same columns. Put the plugin's name in the file's name.`;
  return { plugin: first, name: plugin?.name, columns, doubt };
}

function textOf(cell: unknown, type: ColumnType): string | undefined {
  if (cell === null || cell === undefined || cell === '' || cell === 'N/A') return undefined;
  const text = (typeof cell === 'string' ? cell : JSON.stringify(cell)).slice(0, MAX_VALUE_LENGTH);
  if (type === 'address' && /^\d+$/.test(text)) return `0x${BigInt(text).toString(16)}`;
  return type === 'quoted' ? text.replace(/^"(.*)"$/s, '$1') : text;
}

function recordOf(row: Row, cells: Record<string, unknown>, { plugin, name, columns }: Layout): ParsedRecord {
  const values: Values = {};
  const times: Timestamp[] = [];
  for (const [key, [field, type, meaning = field]] of columns) {
    const text = textOf(cells[key], type);
    // Volatility's times are UTC. Early releases leave the offset out.
    const isTime = text !== undefined && (plugin ? type === 'time' : ISO_TIME.test(text));
    const ticks = isTime ? ticksFromIso(text) : undefined;
    const isDated = ticks !== undefined && isRealTime(ticks);
    if (isDated) times.push({ ticks, meaning });
    values[field] = isDated ? isoFromTicks(ticks) : text;
  }
  const listed = (): string =>
    Object.entries(values)
      .flatMap(([field, value]) => (value === undefined ? [] : `${field}: ${value}`))
      .join(', ');
  return {
    artifact: plugin?.artifact ?? 'memory_other',
    ...placeOf(row),
    times,
    message: summaryOf(plugin?.message(values) ?? listed()).trim(),
    path: plugin?.path && values[plugin.path],
    fields: fieldsOf({ ...values, Plugin: name, Depth: name === 'windows.pstree' ? row.depth : undefined }),
  };
}

function opensWithRow(source: Source): boolean {
  const closed = rowsOf(source.read(0, PROBE_BYTES)).find(({ json }) => json !== undefined);
  return Array.isArray(jsonOf(Cells, closed?.json)?.[CHILDREN]);
}

/** The output of Volatility 3 under `-r json` or `-r jsonl`. */
export const volatilityParser: Parser = {
  name: 'volatility',
  recognises(head, source) {
    const start = linesOfHead(head).filter((line) => !BANNER.test(line.trimStart()));
    // A plugin that finds nothing prints an empty line or an empty list.
    const isBare = head.length === source.size && /^(?:\[\])?$/.test(start.join(''));
    if (isBare) return namedIn(source.path, PLUGINS) !== undefined;
    return start.slice(0, 3).some((line) => /^\s*\[?\s*\{/.test(line)) && opensWithRow(source);
  },
  parse({ source }, sink) {
    if (source.size > MAX_BYTES) sink.warn(MAX_BYTES, 'Only the first 256 MB of Volatility output are read.');
    const layouts = new Map<string, Layout>();
    for (const row of rowsOf(source.read(0, MAX_BYTES))) {
      const cells = jsonOf(Cells, row.json);
      if (!cells) {
        sink.warn(row.start, 'This row is cut off or is not JSON, and was left out.');
        continue;
      }
      const shape = Object.keys(cells).join('\n');
      let layout = layouts.get(shape);
      if (!layout) {
        layouts.set(shape, (layout = layoutOf(cells, source.path)));
        if (layout.doubt) sink.warn(row.start, layout.doubt);
      }
      sink.record(recordOf(row, cells, layout));
    }
  },
};
