import { recordPanels } from '../../agent/judge';
import type { Outcome } from '../../agent/results';
import { createRun } from '../../agent/run';
import type { CaseFolder } from '../../custody/case-folder';
import { pinnedAnalysts } from '../../panel/analysts';
import { textMaterial } from '../../panel/material';
import { runPanel } from '../../panel/orchestrator';
import { judgeText } from '../../panel/verdicts';
import { publish } from '../publish';
import type { Report } from '../../report/report';
import { readText } from '../../system/files';
import { type CaseRequest, beginCase } from './begin-case';
import { beginLive, connectModel, type LiveRequest, modeOptions } from './live';
import type { RunPlan } from '../inputs/run-plan';
import { playbookOf, readPlaybook } from '../inputs/playbook';
import { finishRun, type RunRequest, startRun } from './run';
import type { Controls } from './controls';

/** Room for the longest text that the panel takes, at four bytes a character. */
const MAX_FILE_BYTES = 2_000_000;

/** The incident text is a `file`, or pasted `text`. */
export type AnalyzeRequest = CaseRequest & LiveRequest & { playbook?: string } & ({ file: string } | { text: string });

export interface Analysis {
  /** The case folder. */
  case: string;
  report: Report;
}

export function readIncidentText(file: string): string {
  return readText(file, 'The incident text', MAX_FILE_BYTES);
}

/** One whole run on an incident text. An analysis and its replay both go through here. */
export async function executeTextRun(
  folder: CaseFolder,
  number: number,
  plan: RunPlan,
  controls: Controls & Pick<RunRequest, 'replies'>,
): Promise<Report> {
  const { panel: settings } = playbookOf(plan);
  startRun(folder, number, plan);
  const run = createRun(folder);
  const material = textMaterial(plan.inputs.text!.content);
  const offline = await runPanel(material, pinnedAnalysts(plan.inputs.analysts!.content), settings);
  let ending: Pick<Outcome, 'model' | 'gaps'> = { gaps: [] };
  if (plan.options.live) {
    const { judgeTextLive } = await import('../../agent/live/text');
    const live = await beginLive(plan.options.live, { ...controls, folder });
    ending = await judgeTextLive(live, { run, material, settings, offline });
  } else {
    await recordPanels(run, [{ finding_id: null, ...offline }]);
    run.record('verdict', { verdict: judgeText(offline), hosts: [] });
  }
  run.record('outcome', { iterations: 0, stopped: 'exhausted', pivots_not_run: 0, ...ending });
  return finishRun(folder, number).report;
}

/** Has the panel judge an incident text, in a new case that is verified, replayed and signed like any other. */
export async function analyze(request: AnalyzeRequest, controls: Controls = {}): Promise<Analysis> {
  const { text } =
    'file' in request
      ? textMaterial(readIncidentText(request.file), request.file)
      : // Pasted text can hold half of a surrogate pair, which its stored copy could not.
        textMaterial(Buffer.from(request.text).toString());
  const { playbook, inputs } = readPlaybook(request.playbook);
  inputs.text = { name: 'incident.txt', content: text };
  const options = { ...modeOptions(request), max_iterations: playbook.stop.max_iterations, timezone: null };
  const plan: RunPlan = { subject: 'text', options, inputs };
  const replies = await connectModel(plan, request, controls.signal);
  const folder = beginCase(request, []);
  try {
    publish(folder);
    return { case: folder.location, report: await executeTextRun(folder, 1, plan, { ...controls, replies }) };
  } finally {
    folder.close();
  }
}
