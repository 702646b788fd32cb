import type { Translation } from './translations';

/** One kind of record on which the rules of a log source run. */
export interface Feed {
  /** Windows events, by lower-case channel and, if given, event id. */
  channels?: readonly string[] | 'any';
  ids?: readonly number[];
  /** Other records, by `artifact`. */
  artifact?: string;
  /** Absent when the rules were written for these very records. */
  translation?: Translation;
  /** The records show what exists, not that something happened. `evidence` is the field a match must rest on. */
  state?: { evidence: string };
  /** A field on which a rule's exclusions cannot be trusted, so that each is taken to apply. */
  unexcludable?: string;
  /** A Sigma selection that the record must also satisfy. */
  when?: Record<string, string | string[]>;
}

/** All the records of some artifacts, with their own fields. */
export function artifactFeeds(...artifacts: string[]): Feed[] {
  return artifacts.map((artifact) => ({ artifact }));
}
