/** docs/detections.md, from the built-in rules and the declarations of analytics, contradictions and links. */
import { readdirSync } from 'node:fs';
import { CHECKS } from '../../../src-main/correlate/contradictions/catalogue';
import { LINK_KINDS } from '../../../src-main/correlate/links/follow';
import { readRuleFiles } from '../../../src-main/sigma/files';
import { loadRules } from '../../../src-main/sigma/rule-set';
import { LEVELS } from '../../../src-main/system/levels';
import { ANALYTICS } from '../../../src-main/tools/hunts/hunts';
import { blocks, code, codes, GENERATED, sentence, table } from './markdown';

const RULES = 'resources/rules';

async function ruleCounts(folder) {
  const { rules } = loadRules(await readRuleFiles(`${RULES}/${folder}`));
  const reported = rules.filter((rule) => rule.reported);
  return [code(folder), ...LEVELS.map((one) => reported.filter(({ level }) => level === one).length), reported.length];
}

function analyticRow({ title, level, routineLevel, description, techniques }) {
  return [title, routineLevel ? `${level} or ${routineLevel}` : level, description, techniques.join(', ')];
}

function contradictionRow({ kind, title, innocent_explanations: innocent, would_settle: settle, values }) {
  return [code(kind), sentence(title), innocent.join(' '), settle, codes(values)];
}

function linkRow({ name, direction, reason, confirmBy }) {
  return [code(name), direction, sentence(reason), confirmBy ? `Inferred. ${sentence(confirmBy)}` : 'Proven.'];
}

export async function detectionsPage() {
  const counts = await Promise.all(readdirSync(RULES).sort().map(ruleCounts));
  return `${blocks(
    '# Rules, analytics, contradictions and links',
    GENERATED,
    '## Built-in rules',
    `These are the [Sigma rules](rules.md) in each folder of ${code(RULES)}. [ATT&CK coverage](attack.md) lists their techniques.`,
    table(['folder', ...LEVELS, 'all'], counts),
    '## Analytics',
    'An analytic is a query for what Sigma cannot express. Where it has two levels, the lower is for what ordinary work could explain.',
    table(['analytic', 'level', 'raised when', 'techniques'], ANALYTICS.map(analyticRow)),
    '## Contradictions',
    "[How the story is found](incidents.md#contradictions) explains contradictions. A playbook's pivot can use their values.",
    table(['kind', 'means', 'innocent explanations', 'what would settle it', 'values'], CHECKS.map(contradictionRow)),
    '## Links',
    'A [link](incidents.md#links) leads back to a cause or forward to an effect. In its reason, "it" is the effect and "that" is the cause.',
    table(['kind', 'leads', 'reason', 'strength, and what would confirm it'], LINK_KINDS.map(linkRow)),
  )}\n`;
}
