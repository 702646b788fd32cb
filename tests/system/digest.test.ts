import { expect, it } from 'vitest';
import { canonicalJson } from '../../src-main/system/digest';

// NTFS allows such a name. From its release 4, `canonicalize` throws on one, which would let a file's name stop a run.
it('writes half of a surrogate pair as an escape', () => {
  expect(canonicalJson({ name: 'a\ud800.exe' })).toBe(String.raw`{"name":"a\ud800.exe"}`);
});
