/** What the rules have matched while the evidence is still being read. Nothing here is judged, stored or reported. */
import type { RuleCatalogue } from '../sigma/rule';
import { type Level, levelRank, reaches } from '../system/levels';
import { sortedBy } from '../system/order';
import type { ParseJob, ParseResult } from './parse-job';

const LEAST_LEVEL = 'medium';
const MOST_SHOWN = 8;

export interface EarlyMatch {
  title: string;
  level: Level;
  /** Copies of a record count too, since they are found only afterwards. */
  count: number;
  /** The file of the first match. */
  path: string;
}

/** Takes the hits of each task, and gives the gravest rules so far. */
export function tallyMatches({ rules }: RuleCatalogue): (jobs: ParseJob[], hits: ParseResult['hits']) => EarlyMatch[] {
  const notable = new Map(
    rules.flatMap((rule) => (rule.reported && reaches(rule.level, LEAST_LEVEL) ? [[rule.id, rule]] : [])),
  );
  const matches = new Map<string, EarlyMatch>();
  return (jobs, hits) => {
    for (const { rule_id, ref } of hits) {
      const rule = notable.get(rule_id);
      if (!rule) continue;
      const path = matches.get(rule_id)?.path ?? jobs.find(({ source }) => ref.startsWith(source))!.evidence.file.path;
      matches.set(rule_id, {
        title: rule.title,
        level: rule.level,
        count: (matches.get(rule_id)?.count ?? 0) + 1,
        path,
      });
    }
    return sortedBy(matches.values(), ({ level }) => -levelRank(level)).slice(0, MOST_SHOWN);
  };
}
