import type { Report } from '../../report/report';
import { reviewedCase, sourcesOf } from '../../report/view/reviewed';
import type { ReviewedCase } from '../../report/view/types';
import { InputError } from '../../system/errors';
import { readCase } from '../case-access';

/** The story of a case folder or a bundle, as its examiners have left it. A caller that holds its report passes it. */
export async function readReviewed(path: string, report?: Report): Promise<ReviewedCase> {
  const { reader, log } = await readCase(path);
  return reviewedCase(sourcesOf(reader, log, { report }));
}

/** The record that leads a step or an act, or the record that was named. */
export async function recordNamed(path: string, name: string): Promise<string> {
  const { incidents, left_out } = await readReviewed(path);
  const step = [...incidents.flatMap(({ steps }) => steps), ...left_out].find(({ id }) => id === name);
  return step?.record_refs[0] ?? name.replace(/#\d+$/, '');
}

/** The other findings of a line that differ from this one only in host, time and numbers. */
export async function findingsLike(path: string, id: string): Promise<string[]> {
  const line = (await readReviewed(path)).folded.findings.find(({ finding_ids }) => finding_ids.includes(id));
  if (!line) return [];
  const same = line.finding_ids.filter((_, at) => at === 0 || at > line.differing);
  if (same.includes(id)) return same.filter((other) => other !== id);
  throw new InputError(`${id} says something else than most findings of its line. Decide on it by itself.`);
}
