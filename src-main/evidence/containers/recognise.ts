import { constants, gunzipSync } from 'node:zlib';
import type { SealedFile } from '../sealed';
import type { ContainerKind } from './container';

const HEAD_BYTES = 4096;
const TAR_MAGIC = 257;
const EWF_SEGMENT_NUMBER = 9;
const BOOT = { name: 3, table: 446, entrySize: 16, entries: 4, mark: 510 } as const;
const EXT_MAGIC = 1080;

/** Documents and packages that happen to be zips. Their parts are not evidence of their own. */
const ZIPPED_DOCUMENT = /\.((doc|xls|ppt)[xm]|od[tsp]|[jwe]ar|apk|appx|msix|nupkg|whl|xpi|epub|vsix)$/i;

const has = (head: Buffer, offset: number, signature: string): boolean =>
  head.toString('latin1', offset, offset + signature.length) === signature;

function isGzippedTar(head: Buffer): boolean {
  try {
    return has(gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }), TAR_MAGIC, 'ustar');
  } catch {
    return false;
  }
}

/** The signature by which a volume's first sector shows that it is encrypted. */
export function encryptionOf(head: Buffer): string | undefined {
  return has(head, BOOT.name, '-FVE-FS-') ? 'BitLocker' : has(head, 0, 'LUKS\xba\xbe') ? 'LUKS' : undefined;
}

function isDisk(head: Buffer, size: number): boolean {
  // `$Boot` and saved boot sectors look like a disk's start, but are tiny.
  if (size < 64 * 1024 || size % 512 !== 0) return false;
  if (encryptionOf(head) !== undefined || has(head, EXT_MAGIC, '\x53\xef')) return true;
  if (!has(head, BOOT.mark, '\x55\xaa')) return false;
  const flags = Array.from({ length: BOOT.entries }, (_, at) => head[BOOT.table + at * BOOT.entrySize]);
  const isVolume = head[0] === 0xeb || head[0] === 0xe9;
  return isVolume || flags.every((flag) => flag === 0 || flag === 0x80);
}

/** By content. Only the first part of a split image is a container. */
export function containerKindOf(source: Pick<SealedFile, 'path' | 'size' | 'read'>): ContainerKind | undefined {
  const head = source.read(0, HEAD_BYTES);
  if (has(head, 0, 'PK\x03\x04')) return ZIPPED_DOCUMENT.test(source.path) ? undefined : 'zip';
  if (has(head, 0, '\x1f\x8b\x08')) return isGzippedTar(head) ? 'tar.gz' : 'gzip';
  if (has(head, TAR_MAGIC, 'ustar')) return 'tar';
  if (has(head, 0, 'EVF\t\r\n\xff\0')) return has(head, EWF_SEGMENT_NUMBER, '\x01\0') ? 'e01' : undefined;
  return isDisk(head, source.size) ? 'raw' : undefined;
}
