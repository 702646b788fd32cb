import { z } from 'zod';
import { type Playbook } from '../../agent/playbook';
import type { RunStart } from '../../agent/results';
import { type CaseReader, parseJsonLines, readInput } from '../../custody/case-reader';
import { readRulePacks } from '../../ingest/rule-packs';
import { checkYear } from '../../ingest/years';
import { checkZone } from '../../ingest/zones';
import { type Mapping, mappingSchema } from '../../artifacts/imports/mapping';
import { requireCodePage } from '../../artifacts/shared/code-page';
import type { RuleFile } from '../../sigma/files';
import { mapInTurns } from '../../system/concurrency';
import { jsonLines } from '../../system/digest';
import { InputError } from '../../system/errors';
import { readText } from '../../system/files';
import { validatedYaml } from '../../system/validate';
import { parseIndicatorList } from './indicator-list';
import { type LiveRequest, modeOptions } from '../run/live';
import { readPlaybook } from './playbook';
import type { RunPlan } from './run-plan';
import { yaraInput } from './yara-rules';

const MAX_MAPPING_BYTES = 1_000_000;
const MAX_INDICATOR_LIST_BYTES = 32_000_000;

export interface PlanRequest extends LiveRequest {
  rules?: readonly string[];
  /** A file, or the name of a playbook that ships with the product. */
  playbook?: string;
  /** A file of indicators to sweep for. */
  iocs?: string;
  /** Files or folders of YARA rules, for `sift_yara_scan`. */
  yara?: readonly string[];
  /** A file that says how to read other tools' tables. */
  mapping?: string;
  timezone?: string;
  year?: number;
  codepage?: string;
}

const knownRules = new WeakMap<object, readonly RuleFile[]>();

export async function rulesOf({ inputs }: RunPlan): Promise<readonly RuleFile[]> {
  const ruleFile = z.object({ path: z.string(), text: z.string() });
  const known = knownRules.get(inputs.rules!);
  return (
    known ?? (await mapInTurns(inputs.rules!.content.split('\n'), (line) => parseJsonLines(ruleFile, line))).flat()
  );
}

export async function rulesInput(files: readonly RuleFile[]): Promise<RunPlan['inputs'][string]> {
  const input = { name: 'rules.jsonl', content: (await mapInTurns(files, (file) => jsonLines([file]))).join('') };
  knownRules.set(input, files);
  return input;
}

export function listedIndicators({ inputs }: RunPlan): string[] | undefined {
  return inputs.iocs && parseIndicatorList(inputs.iocs.content, 'of this case');
}

export function indicatorInput(path: string, { phases }: Playbook): RunPlan['inputs'][string] {
  const content = readText(path, 'The indicator list', MAX_INDICATOR_LIST_BYTES);
  parseIndicatorList(content, path);
  const calls = phases.flatMap((phase) => (phase.required ? phase.calls : []));
  if (!calls.some((step) => Object.values(step.with).includes('$indicators'))) {
    throw new InputError('No required call of the playbook takes $indicators, so the list would not be used. Add one.');
  }
  return { name: 'iocs.txt', content };
}

export function mappingOf({ inputs }: RunPlan): Mapping | undefined {
  return inputs.mapping && validatedYaml(mappingSchema, inputs.mapping.content, 'The mapping of this case');
}

export function mappingInput(path: string): RunPlan['inputs'][string] {
  const content = readText(path, 'The mapping', MAX_MAPPING_BYTES);
  for (const { timezone } of validatedYaml(mappingSchema, content, `The mapping ${path}`))
    if (timezone) checkZone(timezone);
  return { name: 'mapping.yaml', content };
}

type Budget = Pick<RunPlan['options'], 'max_iterations' | 'iterations_per_host'>;

/** A cap that the examiner sets is the whole cap, however many hosts the case has. */
export function budgetOf({ max_iterations, iterations_per_host }: Budget, cap?: number): Budget {
  if (cap !== undefined) return { max_iterations: cap };
  return iterations_per_host ? { max_iterations, iterations_per_host } : { max_iterations };
}

/** Reads and checks every input, so that a bad one is refused before a case is made. `rules` are its own, if read. */
export async function planRun(request: PlanRequest, rules?: readonly RuleFile[]): Promise<RunPlan> {
  if (request.timezone !== undefined) checkZone(request.timezone);
  if (request.year !== undefined) checkYear(request.year);
  const codepage = request.codepage === undefined ? undefined : requireCodePage(request.codepage);
  const { playbook, inputs } = readPlaybook(request.playbook);
  if (request.iocs !== undefined) inputs.iocs = indicatorInput(request.iocs, playbook);
  if (request.yara?.length) inputs.yara = yaraInput(request.yara);
  if (request.mapping !== undefined) inputs.mapping = mappingInput(request.mapping);
  inputs.rules = await rulesInput(rules ?? (await readRulePacks(request.rules ?? [])));
  return {
    subject: 'evidence',
    options: {
      ...modeOptions(request),
      ...budgetOf(playbook.stop, request.maxIterations),
      timezone: request.timezone ?? null,
      ...(request.year !== undefined && { year: request.year }),
      ...(codepage !== undefined && { codepage }),
    },
    inputs,
  };
}

/** Some of a run's inputs, by role. */
export function pinnedInputs(reader: CaseReader, { inputs }: RunStart, ...roles: string[]): RunPlan['inputs'] {
  return Object.fromEntries(
    Object.entries(inputs)
      .filter(([role]) => roles.includes(role))
      .map(([role, input]) => [role, { name: input.name, content: readInput(reader, input) }]),
  );
}

/** The plan that a logged run followed. Its manifest is left out: a run makes its own from the evidence. */
export function pinnedPlan(reader: CaseReader, start: RunStart): RunPlan {
  const roles = Object.keys(start.inputs).filter((role) => role !== 'manifest');
  return { subject: start.subject, options: start.options, inputs: pinnedInputs(reader, start, ...roles) };
}
