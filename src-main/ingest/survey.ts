import type { ContainerKind } from '../evidence/containers/container';
import { containerKindOf } from '../evidence/containers/recognise';
import { memoryImageKindOf } from '../evidence/memory-image';
import { type EvidenceFile, failureOf } from '../evidence/mount';
import { EvidenceChanged, type Seal, type SealedFile, sealFile, withSealed } from '../evidence/sealed';
import { SHUT_CONTAINER, unreadFormatOf } from '../evidence/unread-formats';
import { PARSERS } from '../artifacts/catalogue';
import { type ByteRange, type Calendar, headOf, type Parser } from '../artifacts/parser';

export interface SealedEvidence {
  file: EvidenceFile;
  seal: Seal;
}

export interface Identity {
  parser?: string;
  slices: ByteRange[];
  calendar?: Calendar;
  codePage?: string;
  /** What kind of archive or disk image it is, if no parser reads it. */
  container?: ContainerKind;
  /** What kind of memory image it is. No parser reads one. */
  memory?: string;
  /** What it is, if nothing reads it and that can be told. */
  format?: string;
}

export type Survey = (SealedEvidence & Identity) | { file: EvidenceFile; failure: string };

export function parserNamed(name: string | undefined): Parser | undefined {
  return PARSERS.find((parser) => parser.name === name);
}

function identify(source: SealedFile): Identity {
  const memory = memoryImageKindOf(source);
  if (memory !== undefined) return { memory, slices: [] };
  const head = headOf(source);
  for (const parser of source.size > 0 ? PARSERS : []) {
    try {
      if (!parser.recognises(head, source)) continue;
      return {
        parser: parser.name,
        slices: parser.slices?.(source) ?? [{ start: 0, end: source.size }],
        calendar: parser.calendar?.(source),
        codePage: parser.codePage?.(source),
      };
    } catch (error) {
      // A file that defeats a parser's probe is not in its format, and must not end the run. A failed read is ours.
      if (error instanceof EvidenceChanged || (error as NodeJS.ErrnoException).syscall !== undefined) throw error;
    }
  }
  const container = containerKindOf(source);
  return { container, format: container ? SHUT_CONTAINER : unreadFormatOf(source), slices: [] };
}

/** Hashes a file, and finds out by its content which parser reads it. */
export function surveyFile(file: EvidenceFile): Survey {
  let seal: Seal;
  try {
    seal = sealFile(file);
  } catch (error) {
    if (error instanceof EvidenceChanged) throw error;
    return { file, failure: `it could not be read (${failureOf(error)})` };
  }
  return { file, seal, ...withSealed(file, seal, identify) };
}
