import { requireCodePage } from '../../artifacts/shared/code-page';
import { withRulePacks } from '../../ingest/rule-packs';
import { checkYear } from '../../ingest/years';
import { checkZone } from '../../ingest/zones';
import { sortedUnique } from '../../system/order';
import { parseIndicatorList } from './indicator-list';
import { modeOptions } from '../run/live';
import {
  budgetOf,
  indicatorInput,
  listedIndicators,
  mappingInput,
  type PlanRequest,
  rulesInput,
  rulesOf,
} from './plan';
import type { RunPlan } from './run-plan';
import { playbookOf, readPlaybook } from './playbook';
import { yaraInput } from './yara-rules';

/** The earlier list with another's indicators added. It stays as it was if the other brings none. */
function withIndicators(plan: RunPlan, path: string): RunPlan['inputs'][string] {
  const given = indicatorInput(path, playbookOf(plan));
  const earlier = listedIndicators(plan);
  if (!earlier) return given;
  const all = sortedUnique([...earlier, ...parseIndicatorList(given.content, path)]);
  if (all.length === earlier.length) return plan.inputs.iocs!;
  const content = ['indicator', ...all].map((value) => `"${value.replaceAll('"', '""')}"\n`).join('');
  parseIndicatorList(content, `${path}, with those that the case has,`);
  return { ...given, content };
}

/** The plan of a case's next run: every input of the last, whatever its role, with what the request adds or replaces. */
export async function nextPlan(last: RunPlan, request: PlanRequest): Promise<RunPlan> {
  const { timezone = last.options.timezone, year = last.options.year, maxIterations } = request;
  if (request.timezone !== undefined) checkZone(request.timezone);
  if (request.year !== undefined) checkYear(request.year);
  const codepage = request.codepage === undefined ? last.options.codepage : requireCodePage(request.codepage);
  const inputs = { ...last.inputs };
  let budget = budgetOf(last.options);
  if (request.playbook !== undefined) {
    delete inputs.base_playbook;
    const chosen = readPlaybook(request.playbook);
    Object.assign(inputs, chosen.inputs);
    budget = budgetOf(chosen.playbook.stop);
  }
  // Live mode is never carried over: nothing leaves the machine unless the analyst asks again.
  const options = {
    ...modeOptions(request),
    ...budgetOf(budget, maxIterations),
    timezone,
    ...(year !== undefined && { year }),
    ...(codepage !== undefined && { codepage }),
  };
  const plan = { subject: last.subject, options, inputs };
  if (request.iocs !== undefined) inputs.iocs = withIndicators(plan, request.iocs);
  if (request.yara?.length) inputs.yara = yaraInput(request.yara, last.inputs.yara?.content);
  if (request.mapping !== undefined) inputs.mapping = mappingInput(request.mapping);
  if (request.rules?.length) inputs.rules = await rulesInput(await withRulePacks(await rulesOf(last), request.rules));
  return plan;
}
