/**
 * The fast way to decode a record. A record's shape is its template and those of its nested XML values. Each shape is
 * compiled once into a plan that says which value goes to which field, so decoding a record builds no tree.
 */
import { LAST_TICK } from '../../system/ticks';
import { isSubstitution, type Part, type XmlElement } from './binxml';
import type { Chunk } from './chunk';
import { flatten, joinTexts, type Layout } from './flatten';
import { readInstance, ValueTable, type FindTemplate, type Template } from './templates';
import { decodeTree, literal, MAX_FRAGMENT_DEPTH, substitute, type Decoded } from './tree-decoder';
import { renderValue, TYPE } from './values';

/** A field that is one value and nothing else. */
interface Direct {
  readonly field: number;
  readonly index: number;
  readonly optional: boolean;
  /** What it held in the plan's last record, and where. */
  type: number;
  start: number;
  size: number;
}

interface Plan {
  readonly layout: Layout;
  /** The values of its last record. Those that the templates fix never change. */
  readonly values: (string | undefined)[];
  /** The `serial` of that record's chunk. */
  chunk: number;
  readonly direct: readonly Direct[];
  readonly joined: readonly number[];
  /** The value that is `TimeCreated`. */
  readonly created: number;
}

/** One template instance of a record, after those before it. Their values lie end to end in one table. */
interface Shape {
  readonly before: Shape | undefined;
  readonly template: Template;
  /** The value that holds this instance; -1 for the record's own. */
  readonly holder: number;
  /** Where its values end in the table. */
  readonly end: number;
  readonly next: Map<Template, Shape[]>;
  /** `null` if only the tree decoder can read it. */
  plan?: Plan | null;
}

const NO_CHUNK = -1;
const MAX_SHAPES = 8192;
const shapes = new Map<Template, Shape[]>();
let shapeCount = 0;
const table = new ValueTable();

function shapeAfter(before: Shape | undefined, template: Template, holder: number): Shape {
  const next = before?.next ?? shapes;
  const known = next.get(template) ?? [];
  for (const shape of known) if (shape.holder === holder && shape.end === table.count) return shape;
  const shape = { before, template, holder, end: table.count, next: new Map(), plan: undefined };
  next.set(template, [...known, shape]);
  if (++shapeCount > MAX_SHAPES) {
    shapes.clear();
    shapeCount = 0;
  }
  return shape;
}

/** The shape's templates as one tree, whose substitutions count through the whole table. */
function assemble(last: Shape): XmlElement {
  const heldBy = new Map<number, Shape>();
  for (let shape: Shape | undefined = last; shape; shape = shape.before) heldBy.set(shape.holder, shape);
  const used = new Set<number>();
  const tree = (shape: Shape): XmlElement =>
    substitute(shape.template.root, (part) => {
      if (!isSubstitution(part)) return part;
      const index = (shape.before?.end ?? 0) + part.index;
      if (index >= shape.end || used.has(index)) throw new Error('a value is missing or used twice');
      used.add(index);
      const nested = heldBy.get(index);
      return nested ? tree(nested) : { index, optional: part.optional };
    });
  return tree(heldBy.get(-1)!);
}

function compile(shape: Shape): Plan | null {
  let layout: Layout;
  try {
    layout = flatten(assemble(shape));
  } catch {
    // The tree decoder either reads such a record or says what is wrong with it.
    return null;
  }
  const [created, ...others] = layout.created?.parts ?? [];
  if (!isSubstitution(created) || others.length > 0) return null;

  const direct: Direct[] = [];
  const joined: number[] = [];
  const values = layout.texts.map((texts, field) => {
    const parts = texts.flatMap((text) => text.parts);
    const [part] = parts;
    if (!parts.some(isSubstitution)) return joinTexts(texts, literal);
    if (texts.length === 1 && parts.length === 1 && isSubstitution(part) && !texts[0]!.loose) {
      direct.push({ field, index: part.index, optional: part.optional, type: 0, start: 0, size: 0 });
    } else joined.push(field);
    return undefined;
  });
  return { layout, values, chunk: NO_CHUNK, direct, joined, created: created.index };
}

function planOf(chunk: Chunk, start: number, end: number, find: FindTemplate): Plan | null {
  const { types, starts, sizes } = table;
  table.count = 0;
  let template = readInstance(chunk, start, end, find, table);
  if (!template) return null;
  let shape = shapeAfter(undefined, template, -1);
  for (let index = 0, nested = 0; index < table.count; index++) {
    if (types[index] !== TYPE.binaryXml || sizes[index] === 0) continue;
    template = readInstance(chunk, starts[index]!, starts[index]! + sizes[index]!, find, table);
    if (!template || ++nested > MAX_FRAGMENT_DEPTH) return null;
    shape = shapeAfter(shape, template, index);
  }
  if (shape.plan === undefined) shape.plan = compile(shape);
  return shape.plan;
}

function valueAt(chunk: Chunk, index: number, optional: boolean): string | undefined {
  const type = table.types[index]!;
  if (type === TYPE.null && optional) return undefined;
  return renderValue(chunk, type, table.starts[index]!, table.sizes[index]!);
}

/** Neighbouring records repeat most of their values, and comparing bytes is quicker than spelling them again. */
function readChanged(chunk: Chunk, plan: Plan): void {
  const { types, starts, sizes } = table;
  const isKnown = plan.chunk === chunk.serial;
  plan.chunk = NO_CHUNK;
  for (const last of plan.direct) {
    const type = types[last.index]!;
    const start = starts[last.index]!;
    const size = sizes[last.index]!;
    if (isKnown && last.type === type && last.size === size && chunk.repeats(last.start, start, size)) continue;
    plan.values[last.field] = valueAt(chunk, last.index, last.optional);
    last.type = type;
    last.start = start;
    last.size = size;
  }
  plan.chunk = chunk.serial;
}

export function decodeByPlan(chunk: Chunk, start: number, end: number, find: FindTemplate): Decoded {
  const plan = planOf(chunk, start, end, find);
  if (!plan || table.types[plan.created] !== TYPE.filetime || table.sizes[plan.created] !== 8) {
    return decodeTree(chunk, start, end, find);
  }
  const { layout } = plan;
  readChanged(chunk, plan);
  const values = plan.values.slice();
  for (const field of plan.joined) {
    values[field] = joinTexts(layout.texts[field]!, (part: Part) =>
      isSubstitution(part) ? valueAt(chunk, part.index, part.optional) : literal(part),
    );
  }
  const created = chunk.u64(table.starts[plan.created]!);
  return { layout, values, created: created <= LAST_TICK ? created : undefined };
}
