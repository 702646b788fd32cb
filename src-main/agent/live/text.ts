import type { PanelResult } from '../../panel/artifacts';
import { checkText } from '../../panel/live/verdicts';
import type { TextMaterial } from '../../panel/material';
import type { PanelSettings } from '../../panel/settings';
import { judgeText } from '../../panel/verdicts';
import { recordPanels } from '../judge';
import type { Outcome } from '../results';
import type { Run } from '../run';
import { type Live, liveOutcome, livePanel, modelGap, recordSecondPanels } from './policy';

export interface TextHearing {
  run: Run;
  material: TextMaterial;
  settings: PanelSettings;
  offline: PanelResult;
}

/** Logs the model's verdict on a text, and then that verdict as the offline panel's check leaves it. */
export async function judgeTextLive(
  live: Live,
  { run, material, settings, offline }: TextHearing,
): Promise<Pick<Outcome, 'model' | 'gaps'>> {
  const panel = await livePanel(live, 'the text', material, settings);
  await recordPanels(run, [{ finding_id: null, ...panel }]);
  recordSecondPanels(run, [{ finding_id: null, ...offline }]);
  const verdict = judgeText(panel);
  run.record('verdict', { verdict, hosts: [] });
  run.record('verdict', { verdict: checkText(verdict, offline.convergence.label), hosts: [] });
  const failed = panel.artifacts.filter(({ failure }) => failure !== null);
  return liveOutcome(
    live,
    failed.map(({ role, failure }) => modelGap(`The ${role} analyst gave no opinion. ${failure}`)),
  );
}
