import canonicalize from 'canonicalize';
import { expect, it } from 'vitest';
import { canonicalBytes, canonicalJson } from '../../src-main/system/digest';

// NTFS allows such a name, and a file's name must not stop a run.
it('writes half of a surrogate pair as an escape', () => {
  expect(canonicalJson({ name: 'a\ud800.exe' })).toBe(String.raw`{"name":"a\ud800.exe"}`);
});

it('spells a value as another implementation of RFC 8785 does', () => {
  const names = ['10', '9', 'b', 'B', '', '\r', '\u20ac', '\ufb33', '\u{1f600}', '__proto__', 'toJSON', 'length'];
  const few = Object.fromEntries(names.map((name) => [name, `"${name}\\\0\u007f`]));
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${names[at % 12]}${at * 7}`, at]));
  const value = {
    few,
    many,
    numbers: [-0, 1e21, 1e-7, 0.1 + 0.2, 2 ** 53],
    gaps: [undefined, null],
    absent: undefined,
  };
  expect(canonicalJson(value)).toBe(canonicalize(value));
  for (const any of [value, few, many, [few, undefined, [1]], { rows: [], none: undefined }, {}, 'text', null]) {
    expect(canonicalBytes(any).toString()).toBe(canonicalize(any));
  }
});

it('refuses a number that JSON cannot spell', () => {
  expect(() => canonicalJson({ count: NaN })).toThrow();
});
