/** docs/attack.md, from the built-in rules and the analytics. */
import { readRuleFiles } from '../../../src-main/sigma/files';
import { loadRules } from '../../../src-main/sigma/rule-set';
import { ATTACK_VERSION, TACTICS, techniqueOf } from '../../../src-main/system/attack';
import { levelRank } from '../../../src-main/system/levels';
import { groupBy, sortedBy, sortedUnique } from '../../../src-main/system/order';
import { ANALYTICS } from '../../../src-main/tools/hunts/hunts';
import { GENERATED } from './markdown';

const INTRODUCTION = `# ATT&CK coverage

${GENERATED}

These are the techniques of Enterprise ATT&CK v${ATTACK_VERSION} that a built-in rule or [analytic](detections.md#analytics) is tagged with, each under
the first of its tactics that a rule names. A tag means that one way of doing the technique is detected, not every way.
[Sigma rules](rules.md#log-sources) gives the events behind each log source.

An added rule may carry an id that ATT&CK has revoked. Its finding keeps that id, and the Navigator layer and the report's
matrix show the successor.`;

function row(id, uses) {
  const [{ level }] = sortedBy(uses, (use) => -levelRank(use.level));
  const sources = sortedUnique(uses.flatMap((use) => use.sources));
  return `| ${id} | ${techniqueOf(id).name} | ${level} | ${sources.join(', ')} |`;
}

export async function attackPage() {
  const { rules } = loadRules(await readRuleFiles('resources/rules'));
  const sourcesOf = ({ correlation, logsource }) =>
    correlation?.inputs.flatMap(({ rule }) => sourcesOf(rules.find(({ id }) => id === rule))) ?? [`\`${logsource}\``];
  const uses = [
    ...rules.filter(({ reported }) => reported).map((rule) => ({ ...rule, sources: sourcesOf(rule) })),
    ...ANALYTICS.map((analytic) => ({ ...analytic, sources: ['analytic'] })),
  ].flatMap((use) => use.techniques.map((technique) => ({ ...use, technique })));
  const techniques = sortedBy(
    groupBy(uses, ({ technique }) => technique),
    ([id]) => id,
  );
  const byTactic = groupBy(techniques, ([id, own]) => {
    const { tactics } = techniqueOf(id);
    return tactics.find((tactic) => own.some((use) => use.tactics.includes(tactic))) ?? tactics[0];
  });
  const sections = TACTICS.filter(({ id }) => byTactic.has(id)).map(({ id, name }) =>
    [
      `## ${name}\n`,
      '| id | technique | highest level | log sources |',
      '| --- | --- | --- | --- |',
      ...byTactic.get(id).map(([technique, own]) => row(technique, own)),
    ].join('\n'),
  );
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
