/** The malicious analyst's own evidence: where a matter leads, and the stages of an attack that it reaches. */
import type { Fact } from '../../panel/material';
import { orderedTactics, tacticName } from '../../system/attack';
import { reaches } from '../../system/levels';
import { groupBy } from '../../system/order';
import { listed } from '../../system/words';
import { followLinks } from '../../tools/acts/follow-links';
import type { RowOf } from '../../tools/tool';
import { type Casefile, inCalls } from '../casefile';
import type { Run } from '../run';
import { spoken } from '../template';
import type { Matter } from './matter';

type Link = RowOf<typeof followLinks>;

/** The links that need no baseline to mean something. */
const DIRECT_LINKS = ['parent', 'written', 'downloaded', 'installed', 'child', 'ran', 'hop', 'usual_hop'];
/** Of each finding, the first acts are followed. */
const ACTS_FOLLOWED = 3;

function stageFacts({ findings }: Matter): Fact[] {
  const significant = findings.filter(({ severity }) => reaches(severity, 'medium'));
  const stages = orderedTactics(significant.flatMap(({ tactics }) => tactics.slice(0, 1))).map(tacticName);
  const text = `Its findings reach ${listed(stages)}.`;
  return stages.length > 1 ? [{ kind: 'stages', value: stages.join(), text, stages: stages.length }] : [];
}

export function maliciousFacts(run: Run, file: Casefile): (matters: readonly Matter[]) => Promise<Fact[][]> {
  const known = new Map<string, Link[]>();
  const actsOf = ({ findings: [finding] }: Matter): string[] =>
    reaches(finding!.severity, 'medium')
      ? finding!.record_refs.slice(0, ACTS_FOLLOWED).flatMap((ref) => file.actOf.get(ref)?.id ?? [])
      : [];

  function linkFacts(matter: Matter): Fact[] {
    const own = new Set(matter.findings[0]!.rules.map(({ id }) => id));
    const leadsOn = ({ act }: Link): boolean =>
      act.matches.some(({ rule_id, level, built_in }) => built_in && reaches(level, 'medium') && !own.has(rule_id));
    return actsOf(matter)
      .flatMap((id) => known.get(id)!)
      .filter(leadsOn)
      .map(({ act, direction }) => ({
        kind: 'link',
        value: act.id,
        text: `It ${direction === 'back' ? 'follows from' : 'leads to'} "${act.matches[0]!.title}": ${spoken(`${act.doer} ${act.deed}`)} (record ${act.record_refs[0]}).`,
      }));
  }

  return async (matters) => {
    for (const acts of inCalls(matters.flatMap(actsOf).filter((id) => !known.has(id)))) {
      const links = groupBy(
        await run.all(followLinks, { acts, kinds: DIRECT_LINKS, only_suspicious: true }, 'malicious'),
        ({ asked }) => asked,
      );
      for (const id of acts) known.set(id, links.get(id) ?? []);
    }
    return matters.map((matter) => [...linkFacts(matter), ...stageFacts(matter)]);
  };
}
