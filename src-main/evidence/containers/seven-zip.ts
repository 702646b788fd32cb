/**
 * 7z archives, through 7-Zip. It writes no file: it lists the entries, and then sends all their bytes down one pipe,
 * which is cut by the listed sizes and checked against the listed CRCs.
 */
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { crc32 } from '../../system/crc32';
import { ProgramFailed, programOutput } from '../../system/programs';
import { isZoneLink, LINK } from '../mount';
import { MAX_ENTRIES } from './allowance';
import { type Container, type ContainerEntry, ContainerRefused, MAX_LINK_BYTES } from './container';
import { ArchiveLocked } from './passwords';
import { linkInto, refuseChanged, requireProgram, SECONDS_PER_PROGRAM } from './programs';

const FIELD = /^(Path|Size|Attributes|CRC|Encrypted) = (.*)$/s;
const WRONG_PASSWORD = /encrypted archive|wrong password/i;
/** Windows' attribute letters, and then a Unix mode if the archive was made there. */
const FOLDER = /^[A-Z]*D|(?:^| )d[-r][-w]/;
const SYMBOLIC_LINK = /(?:^| )l[-r][-w]/;

type Listed = { Path: string } & Partial<Record<'Size' | 'Attributes' | 'CRC' | 'Encrypted', string>>;
type SevenZip = (args: string[], onComplaint?: (line: string) => void) => AsyncGenerator<Buffer>;
type Write = (bytes: Buffer) => void;

async function list(sevenZip: SevenZip, hasPassword: boolean): Promise<Listed[]> {
  const entries: Listed[] = [];
  let isLocked = false;
  const listing = sevenZip(['l', '-slt', '-ba'], (line) => (isLocked ||= WRONG_PASSWORD.test(line)));
  const input = Readable.from(listing);
  try {
    for await (const line of createInterface(input)) {
      isLocked ||= line.startsWith('Enter password');
      const [, field, value = ''] = FIELD.exec(line) ?? [];
      if (field === 'Path') entries.push({ Path: value });
      else if (field !== undefined) Object.assign(entries.at(-1) ?? {}, { [field]: value });
      if (entries.length > MAX_ENTRIES) throw new ContainerRefused(`it holds over ${MAX_ENTRIES} entries`);
    }
  } catch (error) {
    if (!(error instanceof ProgramFailed)) throw error;
    if (isLocked) throw new ArchiveLocked(hasPassword);
    throw new ContainerRefused('it is a 7-Zip archive that is damaged, cut short or lacks a part');
  } finally {
    input.destroy();
  }
  return entries;
}

/** Returns a function that passes on the next `size` bytes of a stream, or as many as there are. */
function cutter(stream: AsyncIterator<Buffer>): (size: number, write: Write) => Promise<void> {
  let rest: Buffer = Buffer.alloc(0);
  return async (size, write) => {
    for (let left = size; left > 0;) {
      if (rest.length === 0) {
        const next = await stream.next();
        if (next.done) throw new ProgramFailed('its data ends early');
        rest = next.value;
      }
      const piece = rest.subarray(0, left);
      rest = rest.subarray(piece.length);
      left -= piece.length;
      write(piece);
    }
  };
}

export async function* sevenZipEntries(
  container: Container,
  folder: string,
  password: string | undefined,
  onPassedOver: (bytes: number, name: string) => void,
): AsyncGenerator<ContainerEntry> {
  const command = requireProgram('7-Zip', 'a 7-Zip archive');
  const [first] = container.parts.map((part, at) => linkInto(folder, `a.7z.${String(at + 1).padStart(3, '0')}`, part));
  // The password goes in by the pipe, since any user of the machine can read a program's arguments.
  const limits = { seconds: SECONDS_PER_PROGRAM, folder, input: [Buffer.from(`${password ?? ''}\n`)] };
  const sevenZip: SevenZip = (args, onComplaint) =>
    programOutput(command, [...args, '-t7z.split', '-sccUTF-8', first!], limits, onComplaint);
  const entries = await list(sevenZip, password !== undefined);
  if (password === undefined && entries.some(({ Encrypted }) => Encrypted === '+')) throw new ArchiveLocked(false);

  const stream = sevenZip(['x', '-so']);
  const cut = cutter(stream);
  let isPasswordProven = false;

  async function copy({ Size, CRC, Encrypted }: Listed, write: Write): Promise<void> {
    let crc = 0;
    try {
      await cut(Number(Size), (bytes) => {
        crc = crc32(bytes, crc);
        write(bytes);
      });
      if (CRC && crc !== parseInt(CRC, 16)) throw new ProgramFailed('its CRC is wrong');
      isPasswordProven ||= Encrypted === '+';
    } catch (error) {
      // The format has no check of the password but that the data comes out right.
      throw error instanceof ProgramFailed && Encrypted === '+' && !isPasswordProven ? new ArchiveLocked(true) : error;
    }
  }

  try {
    for (const entry of entries) {
      const { Path: name, Attributes: attributes = '' } = entry;
      const size = Number(entry.Size);
      let isTaken = false;
      const writeTo = (write: Write): Promise<void> => {
        isTaken = true;
        return copy(entry, write);
      };
      if (SYMBOLIC_LINK.test(attributes)) {
        const pieces: Buffer[] = [];
        if (isZoneLink(name) && size <= MAX_LINK_BYTES) await writeTo((bytes) => pieces.push(bytes));
        yield { name, leftOut: LINK, target: Buffer.concat(pieces).toString() };
      } else if (size > 0 || !FOLDER.test(attributes)) yield { name, writeTo };
      if (!isTaken) await cut(size, (bytes) => onPassedOver(bytes.length, name));
    }
  } finally {
    await stream.return(undefined);
  }
  refuseChanged(container);
}
