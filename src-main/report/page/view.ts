import { type Entry, HEAD_MISSING } from '../../custody/chain';
import type { CaseReader } from '../../custody/case-reader';
import { buildCustody, type Custody } from '../custody';
import type { Sources } from '../view/account';
import { leadingIds } from '../view/leading';
import { type CaseSources, reviewedCase, sourcesOf } from '../view/reviewed';
import type { ReviewedCase } from '../view/types';

/** All that the page and the client's report show. */
export interface CaseView extends CaseSources {
  reviewed: ReviewedCase;
  /** The findings that are given in detail. */
  leading: ReadonlySet<string>;
  custody: Custody;
  /** The entries at which the case was found with no recorded head. */
  missingHeads: Entry[];
  /** Each finding's place on the page, by its id, so that paper can refer to it too. */
  numbers: ReadonlyMap<string, number>;
}

export function viewOf(reader: CaseReader, log: readonly Entry[], held?: Partial<Sources>): CaseView {
  const sources = sourcesOf(reader, log, held);
  const { report, review } = sources;
  const reviewed = reviewedCase(sources);
  return {
    ...sources,
    reviewed,
    leading: leadingIds(reviewed, sources),
    custody: buildCustody(log),
    missingHeads: log.filter(({ type }) => type === HEAD_MISSING),
    numbers: new Map([...report.findings, ...review.own_findings].map(({ id }, at) => [id, at + 1])),
  };
}
