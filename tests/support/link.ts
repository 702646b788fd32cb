/** Shortcuts and jump lists, laid out from [MS-SHLLINK] and [MS-CFB] with none of the parsers' tables. */
import { ticksFromIso } from '../../src-main/system/ticks';

const u32 = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const u64 = (iso) => Buffer.from(BigUint64Array.of(iso ? ticksFromIso(iso) : 0n).buffer);
const ansi = (text) => Buffer.from(`${text}\0`, 'latin1');
const counted = (text) => Buffer.concat([u32(text.length).subarray(0, 2), Buffer.from(text, 'utf16le')]);
const padded = (bytes, size) => Buffer.concat([bytes], size);
const LINK_CLASS = Buffer.from('0114020000000000c000000000000046', 'hex');
/** A version 1 UUID that ends in the address 00:1c:42:0a:0b:0c. */
const OBJECT_ID = Buffer.from('112233445566ee118000001c420a0b0c', 'hex');

function linkInfo({ path, share, driveType = 3 }) {
  const place = share
    ? Buffer.concat([u32(21 + share.length, 0, 20, 0, 0), ansi(share)])
    : Buffer.concat([u32(21, driveType, 0x1234abcd, 16), ansi('DATA')]);
  const after = 28 + place.length;
  const pointers = share ? [2, 0, 0, 28, after] : [1, 28, after, 0, after + path.length];
  return Buffer.concat([u32(after + path.length + 1, 28, ...pointers), place, ansi(path)]);
}

export function link({ args = '/open', created, modified, machine = 'ws-07', ...place }) {
  const header = [u32(76), LINK_CLASS, u32(0xa2, 0x20), u64(created), u64(), u64(modified), u32(4096, 0, 7, 0, 0, 0)];
  const volumeId = Buffer.alloc(16);
  const tracker = [u32(96, 0xa0000003, 88, 0), padded(ansi(machine), 16), volumeId, OBJECT_ID, volumeId, OBJECT_ID];
  return Buffer.concat([...header, linkInfo(place), counted(args), ...tracker, u32(0)]);
}

export function customDestinations(category, links) {
  const entries = links.flatMap((bytes) => [LINK_CLASS, bytes]);
  return Buffer.concat([u32(2, 1, 0, 0), counted(category), u32(links.length), ...entries, u32(0xbabffbab)]);
}

const END = 0xfffffffe;

function directoryEntry(name, type, start, length) {
  const entry = padded(Buffer.from(name, 'utf16le'), 128);
  entry[66] = type;
  u32(start, length).copy(entry, 116);
  return entry;
}

/** One entry. Sectors: the table, the directory, the mini table, then the link and the DestList. */
export function automaticDestinations({ path, lastUsed, version = 4 }) {
  const entry = [Buffer.alloc(88), u32(1, 0, 0), u64(lastUsed), u32(0, 0, 5, 0, 0), counted(path), u32(0)];
  const list = Buffer.concat([padded(u32(version, 1), 32), ...entry]);
  const shortcut = link({ path });
  const header = padded(Buffer.from('d0cf11e0a1b11ae1', 'hex'), 512);
  header[30] = 9;
  u32(1, 1, 0, 4096, 2, 1, END, 0, 0).copy(header, 44);
  const directory = Buffer.concat([
    directoryEntry('Root Entry', 5, 3, 1024),
    directoryEntry('1', 2, 0, shortcut.length),
    directoryEntry('DestList', 2, 8, list.length),
  ]);
  const miniTable = u32(...Array.from({ length: 16 }, (_, at) => (at % 8 === 7 ? END : at + 1)));
  const sectors = [u32(0xfffffffd, END, END, 4, END), directory, miniTable, shortcut, list];
  return Buffer.concat([header, ...sectors.map((sector) => padded(sector, 512))]);
}
