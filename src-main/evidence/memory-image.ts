import { containerKindOf } from './containers/recognise';
import type { SealedFile } from './sealed';

const PAGE = 4096;
const SMALLEST_RAW = 16 * 2 ** 20;

/** By its first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^PAGEDU(?:MP|64)/, 'a Windows crash dump'],
  [/^EMiL[^]{28}/, 'a LiME capture of Linux memory'],
  [/^AVML[^]{28}/, 'an AVML capture of Linux memory'],
  [/^[\xd0\xd2\xd3]\xbe[\xd2\xd3]\xbe|^\xd1\xba\xd1\xba/, 'a VMware snapshot'],
  [/^QEVM\0\0\0/, 'a QEMU snapshot'],
  [/^[^]ELF[^]*(?:VBCORE|QEMU|VMCOREINFO)\0/, 'a core dump of a whole machine'],
];
const ELF_TYPE = 16;
const ELF_CORE = 4;

/** Raw memory has no signature. */
const RAW_NAME =
  /\.(?:v?mem|lime|raw)$|(?:^|[^a-z])(?:(?:phys)?mem(?:ory|dump)?|ram)(?:[^a-z/][^/]*)?\.(?:dmp|dump|img|bin|dd)$/i;

/** What kind of memory image a file is, in words. */
export function memoryImageKindOf(source: Pick<SealedFile, 'path' | 'size' | 'read'>): string | undefined {
  if (source.size < PAGE) return undefined;
  const head = source.read(0, PAGE);
  const text = head.toString('latin1');
  if (text.startsWith('MDMP') || (text.startsWith('\x7fELF') && head[ELF_TYPE] !== ELF_CORE)) return undefined;
  const signed = SIGNATURES.find(([signature]) => signature.test(text))?.[1];
  const mayBeRaw = source.size >= SMALLEST_RAW && source.size % 512 === 0 && RAW_NAME.test(source.path);
  return signed ?? (mayBeRaw && !containerKindOf(source) ? 'raw memory, by its name and size' : undefined);
}
