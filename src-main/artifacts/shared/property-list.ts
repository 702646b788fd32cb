import type { Element } from '@xmldom/xmldom';
import { messageOf } from '../../system/errors';
import { decodeText } from '../../system/text';
import { hasSignature } from './binary';
import type { Sink, Source } from '../parser';

export const isBinaryPlist = (bytes: Buffer): boolean => hasSignature(bytes, 0, 'bplist00');

const childrenOf = (element: Element): Element[] =>
  [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

function dictionaryOf(children: readonly Element[]): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  for (let at = 0; at < children.length; at += 2) {
    const [key, value] = [children[at]!, children[at + 1]];
    if (key.nodeName !== 'key') throw new Error('a value in a dictionary has no key');
    entries.push([key.textContent ?? '', value ? valueOf(value) : '']);
  }
  return Object.fromEntries(entries);
}

/** The elements of Apple's PropertyList-1.0.dtd. */
function valueOf(element: Element): unknown {
  switch (element.nodeName) {
    case 'dict':
      return dictionaryOf(childrenOf(element));
    case 'array':
      return childrenOf(element).map(valueOf);
    case 'string':
      return element.textContent ?? '';
    case 'integer':
    case 'real':
      return Number(element.textContent);
    case 'true':
    case 'false':
      return element.nodeName === 'true';
    case 'date':
      return new Date(inUtc(element.textContent ?? ''));
    case 'data':
      return Buffer.from(element.textContent ?? '', 'base64');
    default:
      throw new Error(`<${element.nodeName}> stands where a value should`);
  }
}

/** A property list's times are in UTC. JavaScript would read one that lacks its `Z` in this machine's zone. */
const inUtc = (time: string): string => time.trim().replace(/(T[\d:.]+)$/, '$1Z');

/** Not through `plist`, whose XML reader prints what it cannot parse, terminal escapes and all. */
async function parseXml(text: string): Promise<unknown> {
  const { DOMParser } = await import('@xmldom/xmldom');
  const parser = new DOMParser({
    // What cannot be read past is thrown.
    onError: () => undefined,
    // As XML 1.0 has it. The default is 1.1, which also rewrites U+0085 and U+2028.
    normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
  });
  const root = parser.parseFromString(text, 'text/xml').documentElement;
  const [top] = root?.nodeName === 'plist' ? childrenOf(root) : [];
  if (!top) throw new Error('it has no <plist> with a value');
  return valueOf(top);
}

/** A binary or XML property list, or nothing and a warning. A binary one can share its parts, so never walk it whole. */
export async function readPropertyList(source: Source, sink: Sink): Promise<unknown> {
  const bytes = source.read(0, source.size);
  try {
    return isBinaryPlist(bytes) ? (await import('plist')).parseBinary(bytes) : await parseXml(decodeText(bytes).trim());
  } catch (error) {
    const isOverrun = error instanceof RangeError || error instanceof TypeError;
    const reason = isOverrun ? 'it is malformed, or nests too deep' : messageOf(error).slice(0, 200);
    sink.warn(0, `The property list cannot be read: ${reason}`);
    return undefined;
  }
}
