/** Scales a real $MFT to any number of records. Each pass has its own entries, folders, names and times. */
import { closeSync, mkdirSync, openSync, readFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { mix } from './vary';

const SIZE = 1024;
const SECTOR = 512;
const ROOT = 5;
const FIRST_USER_ENTRY = 24;
const DAY = 864_000_000_000n;

/** Swaps each sector's last two bytes with the stamp or with their saved copy. */
function fixups(record, restore) {
  const saved = record.readUInt16LE(4);
  for (const sector of [1, 2]) {
    const tail = sector * SECTOR - 2;
    if (!restore) record.copy(record, saved + 2 * sector, tail, tail + 2);
    record.copy(record, tail, saved + (restore ? 2 * sector : 0), saved + (restore ? 2 * sector : 0) + 2);
  }
}

function vary(record, { first, shift, salt }) {
  const renumber = (at) => {
    if (record.readUInt32LE(at) > ROOT) record.writeUInt32LE(record.readUInt32LE(at) + first, at);
  };
  const shiftTimes = (start) => {
    for (let at = start; at < start + 32; at += 8) record.writeBigUInt64LE(record.readBigUInt64LE(at) + shift, at);
  };
  fixups(record, true);
  for (const at of [0x20, 0x2c]) renumber(at);
  for (let at = record.readUInt16LE(0x14); record.readInt32LE(at) > 0; at += record.readUInt32LE(at + 4)) {
    const [type, value] = [record.readUInt32LE(at), at + record.readUInt16LE(at + 0x14)];
    if (type === 0x10) shiftTimes(value);
    if (type !== 0x30) continue;
    renumber(value);
    shiftTimes(value + 8);
    const name = record.toString('utf16le', value + 0x42, value + 0x42 + 2 * record[value + 0x40]);
    const letters = mix(salt, name).toString(36).padEnd(3, '0');
    record.write(letters.slice(0, Math.min(3, name.length)), value + 0x42, 'utf16le');
  }
  fixups(record, false);
}

export function scaleMft(real, out, total, seed) {
  const original = readFileSync(real);
  const entries = original.length / SIZE;
  mkdirSync(dirname(out), { recursive: true });
  const handle = openSync(out, 'w');
  for (let first = 0; first < total; first += entries) {
    const copy = Buffer.from(original.subarray(0, Math.min(entries, total - first) * SIZE));
    const salt = mix(seed, String(first));
    const pass = { first, salt, shift: BigInt(first / entries) * DAY + BigInt(salt) };
    for (let at = 0; first > 0 && at < copy.length; at += SIZE) {
      // A volume has one set of system files, so a later pass puts another ordinary file in each of their slots.
      const from = at < FIRST_USER_ENTRY * SIZE ? original.length - SIZE - at : at;
      const record = copy.subarray(at, at + SIZE).fill(original.subarray(from, from + SIZE));
      if (record.toString('latin1', 0, 4) !== 'FILE') continue;
      vary(record, pass);
      record.writeUInt32LE(first + at / SIZE, 0x2c);
    }
    writeSync(handle, copy);
  }
  closeSync(handle);
}
