import { BlockList, isIP } from 'node:net';
import { RE2JS } from 're2js';
import { fieldsToObject } from '../../src-main/parsers/fields';
import { feedsOf } from '../../src-main/sigma/log-sources';
import { parseEntry } from '../../src-main/sigma/modifiers';
import { ANY_CHARACTER, ANY_DASH, DASHES } from '../../src-main/sigma/pattern';

const ORDERS = { lt: (a, b) => a < b, lte: (a, b) => a <= b, gt: (a, b) => a > b, gte: (a, b) => a >= b };

/** The matcher's oracle: every rule on every record, with no plan, prefilter, guard or folding of constants. */
export function referenceMatcher({ rules }) {
  const compiled = new Map();
  const once = (key, make) => compiled.get(key) ?? compiled.set(key, make()).get(key);

  function wildcards({ patterns }) {
    const escaped = (piece) =>
      piece
        .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        .replaceAll(ANY_CHARACTER, '.')
        .replaceAll(ANY_DASH, `[${DASHES}]`);
    return new RegExp(`^(?:${patterns.map((pattern) => pattern.map(escaped).join('.*')).join('|')})$`, 's');
  }

  function networks(test) {
    const list = new BlockList();
    for (const [base, bits] of test.networks.map((network) => network.split('/'))) {
      list.addSubnet(base, Number(bits), `ipv${isIP(base)}`);
    }
    return list;
  }

  function answer(test, text, other) {
    const fold = (value) => (test.cased ? value : value.toLowerCase());
    if (test.op === 'exists') return true;
    if (test.op === 'text') return once(test, () => wildcards(test)).test(fold(text));
    if (test.op === 'regex') return once(test, () => RE2JS.compile(test.source)).test(text);
    if (test.op === 'cidr') return isIP(text) > 0 && once(test, () => networks(test)).check(text, `ipv${isIP(text)}`);
    if (test.op === 'fieldref' && test.position === 'whole') return fold(text) === fold(other);
    if (test.op === 'number' && !test.part)
      return text.trim() !== '' && ORDERS[test.comparison](Number(text), test.limit);
    throw new Error(`The reference has no ${JSON.stringify(test)}`);
  }

  /** Kleene's logic, with one half for unknown. */
  function truth(node, read, absent) {
    if (node.op === 'not') return 1 - truth(node.item, read, absent);
    if (node.op === 'or') return node.items.reduce((most, item) => Math.max(most, truth(item, read, absent)), 0);
    if (node.op === 'and') {
      return node.items.reduce((least, item) => least && Math.min(least, truth(item, read, absent)), 1);
    }
    const text = read(node.field);
    const other = node.op === 'fieldref' ? read(node.other) : '';
    return text === undefined || other === undefined ? absent : Number(answer(node, text, other));
  }

  function subscribed({ event, artifact }) {
    const takes = ({ channels, ids, ...feed }) =>
      event
        ? (channels === 'any' || channels?.includes(event.channel.toLowerCase())) && (ids?.includes(event.id) ?? true)
        : feed.artifact === artifact;
    return rules.flatMap((rule) =>
      (rule.kind === 'detection' ? feedsOf(rule.logsource) : []).filter(takes).map(({ translation, when = {} }) => {
        const guards = Object.entries(when).map(([key, value]) => parseEntry(key, value));
        return { id: rule.id, translation, expression: { op: 'and', items: [...guards, rule.detection] } };
      }),
    );
  }

  return (record) => {
    const data = fieldsToObject(record.fields);
    for (const [name, value] of Object.entries(data)) {
      data[name.replaceAll(' ', '')] ??= value;
      data[name.replaceAll(' ', '_')] ??= value;
    }
    // An event's own data can hold a field of this name too.
    if (record.event) data.EventID = String(record.event.id);
    data[''] = record.fields.values.join('\n');
    const own = (name) => data[name];
    const translated = (translation) => (name) => {
      const source = name === '' || name === 'EventID' ? name : translation[name];
      return typeof source === 'string' ? own(source) : source?.(own);
    };
    return once(`${record.artifact} ${record.event?.channel} ${record.event?.id}`, () => subscribed(record))
      .filter(({ expression, translation }) =>
        translation ? truth(expression, translated(translation), 0.5) === 1 : truth(expression, own, 0) === 1,
      )
      .map(({ id }) => id);
  };
}
