import { messageOf } from '../system/errors';
import { sortedBy } from '../system/order';
import type { Analyst, ConvergenceRule } from './analyst';
import type { Artifact, PanelResult } from './artifacts';
import { converge } from './converge';
import { materialFor, textMaterial, type Material } from './material';
import type { PanelSettings } from './settings';
import { validateSubmission } from './validation';

/** Of plain JSON. What is frozen was copied here before, and is shared. */
function frozenCopy<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = frozenCopy(copy[key]);
  return Object.freeze(copy);
}

async function consult(analyst: Analyst, whole: Material): Promise<Artifact> {
  const { role } = analyst;
  const material = materialFor(role, whole);
  try {
    return validateSubmission(role, await analyst.analyse(frozenCopy(material)), material);
  } catch (error) {
    return { role, evidence: [], claims: [], rejections: [], abstention: null, failure: messageOf(error) };
  }
}

/** Gives each analyst its own part of a frozen copy of the material, all at once, then validates and converges their work. */
export async function runPanel(
  material: Material,
  analysts: Analyst[],
  settings: PanelSettings,
  rule: ConvergenceRule = converge,
): Promise<PanelResult> {
  if (material.kind === 'text') textMaterial(material.text);
  if (new Set(analysts.map(({ role }) => role)).size !== analysts.length || analysts.length < 2) {
    throw new Error('A panel needs two or more analysts, each with a role of its own.');
  }
  const seated = sortedBy(analysts, ({ role }) => role);
  const frozen = frozenCopy(material);
  const artifacts = await Promise.all(seated.map((analyst) => consult(analyst, frozen)));
  return { artifacts, convergence: rule(artifacts, settings) };
}
