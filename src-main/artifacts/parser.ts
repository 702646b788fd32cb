import type { ParsedRecord } from '../store/record';
import type { FileMapping } from './imports/mapping';
import type { DecodeAnsi } from './shared/code-page';

export type { EventHeader, Fields, ParsedRecord, Timestamp } from '../store/record';

/** One evidence file. A parser never learns where its bytes come from. */
export interface Source {
  /** Relative to the evidence root, with forward slashes. */
  readonly path: string;
  readonly size: number;
  /** Gives fewer bytes only at the end of the file. The buffer is the caller's own, or a part of the `room` that it lends. */
  read(offset: number, length: number, room?: Buffer): Buffer;
}

const HEAD_BYTES = 4096;

/** The bytes by which a file is recognised. */
export function headOf(source: Source): Buffer {
  return source.read(0, HEAD_BYTES);
}

/** A record before it is given its place in the file. */
export type Content = Omit<ParsedRecord, 'offset' | 'length'>;

export interface Sink {
  record(record: ParsedRecord): void;
  /** Damage or doubt that the analyst should know of. It reaches the report with the path and offset. */
  warn(offset: number, message: string): void;
}

export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

/** What a log that writes no year shows of its dates. Days are `MM-DD`, and years are those of its first line. */
export interface Calendar {
  readonly lastDay: string;
  /** How often the year changes between its first line and its last. */
  readonly newYears: number;
  /** By lines that do have a year, and by dates inside messages. */
  readonly stated?: number;
  readonly mentioned?: number;
}

export interface ParseInput {
  readonly source: Source;
  /** One of `slices`, or the whole file. */
  readonly range: ByteRange;
  /** The companion files that exist, by the suffix that the parser declared. */
  readonly companions: ReadonlyMap<string, Source>;
  /** The zone of times written without one: an IANA name or `UTC+5:30`. Meaningful only with `localTime`. */
  readonly zone: string;
  /** Reads text that is in the host's ANSI code page. */
  readonly ansi: DecodeAnsi;
  /** The year of the first line, for a file that has a `calendar`, if anything gives it. */
  readonly firstYear?: number;
  /** What the analyst says of a table that another tool wrote. */
  readonly mapping?: FileMapping;
}

export interface Parser {
  readonly name: string;
  /** Decides by content. `head` is `headOf(source)`; read more only where a format has no signature. */
  recognises(head: Buffer, source: Source): boolean;
  /**
   * Files beside this one that belong to it: a suffix of its name, such as `.LOG1` or `-wal`, or a slash and a whole name.
   * Letter case is ignored.
   */
  readonly companions?: readonly string[];
  /** More companions, whose names follow from this file's path. */
  companionsOf?(path: string): readonly string[];
  /** Its records name their host and never draw on the file's path, so a byte-identical copy adds nothing. */
  readonly selfContained?: boolean;
  /** The tool whose output it reads. Its records are that tool's account of evidence that is not at hand. */
  readonly secondHand?: string;
  /** It writes local times, so it is parsed once the host's zone is known. */
  readonly localTime?: boolean;
  /** For a file with times that lack a year. It is parsed last, when its neighbours can give one. */
  calendar?(source: Source): Calendar | undefined;
  /** The host's ANSI code page, if the file states it. It is asked before any file is parsed. */
  codePage?(source: Source): string | undefined;
  /** Ranges that workers can parse independently, in file order. Without it the file is one job. */
  slices?(source: Source): ByteRange[];
  /** Reports damage through `sink.warn` and goes on. A throw ends only this range, and becomes a warning. */
  parse(input: ParseInput, sink: Sink): void | Promise<void>;
}
