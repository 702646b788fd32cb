import { type Seed, seedSchema } from '../../agent/incidents/examiners-seeds';
import { type CaseReader, parseJsonLines, readInput } from '../../custody/case-reader';
import type { Entry } from '../../custody/chain';
import { citedRecords } from '../cited';
import { readReport } from '../report';
import { buildReview } from '../review';
import { accountOf, type Sources } from './account';
import { indicatorsInText, indicatorsOf } from './indicators';
import { rebuildList } from './rebuild';
import type { Account, ReviewedCase } from './types';
import { toCollect } from './to-collect';
import { unknownsOf } from './unknowns';

export interface CaseSources extends Sources {
  seeds: Seed[];
  /** The subject of a case about an incident text. */
  text: string | null;
}

/** What the view is made from, as it stands after these entries. A caller that holds a part already passes it. */
export function sourcesOf(reader: CaseReader, log: readonly Entry[], held: Partial<Sources> = {}): CaseSources {
  const report = held.report ?? readReport(reader, log);
  const { seeds, text } = report.inputs;
  return {
    report,
    review: held.review ?? buildReview(log),
    records: held.records ?? citedRecords(reader, log),
    seeds: seeds ? parseJsonLines(seedSchema, readInput(reader, seeds)) : [],
    text: text ? readInput(reader, text) : null,
  };
}

function machinesAccount(sources: Sources): Account {
  const { label, statement, first_seen, last_seen, incidents, hosts, apart, folded } = accountOf({
    ...sources,
    review: buildReview([]),
    is_unseeded: true,
  });
  return { label, statement, first_seen, last_seen, incidents, hosts, apart, folded };
}

export function reviewedCase(sources: CaseSources): ReviewedCase {
  const { report, review, seeds, text } = sources;
  const { is_changed, ...account } = accountOf(sources);
  const rebuild = rebuildList(account, report);
  return {
    ...account,
    indicators: text === null ? indicatorsOf(account, sources) : indicatorsInText(report, text),
    rebuild,
    first_host: rebuild.length > 1 && rebuild[0]!.entered !== null ? rebuild[0]!.name : null,
    unknowns: unknownsOf(account, report),
    to_collect: toCollect(account, report),
    machine: is_changed ? machinesAccount(sources) : null,
    cuts: review.cuts ?? [],
    seeds,
  };
}
