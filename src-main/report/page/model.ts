import type { Contradiction, Quote } from '../../agent/results';
import type { PanelResult } from '../../panel/artifacts';
import { counted } from '../../system/words';
import type { Report } from '../report';
import { aside, clipped, code, type Content, html, lines } from './html';
import { panelOf } from './panel';

const MAX_QUOTE_CHARACTERS = 300;

export const MODEL_WRITTEN = html`<span class="badge uncertain">model-written</span>`;

export function quotesOf(quotes: readonly Quote[]): Content {
  return lines(
    quotes.map(({ quote, field, record_ref }) => [
      code(clipped(quote, MAX_QUOTE_CHARACTERS)),
      ` in ${field} of ${record_ref}`,
    ]),
  );
}

export function answerOf({ model_answer: answer }: Contradiction): Content {
  if (!answer) return null;
  const position = answer.position === 'stands' ? 'It stands.' : 'It offers an explanation, for an examiner to weigh.';
  return [MODEL_WRITTEN, ` ${position} ${answer.statement}`, quotesOf(answer.quotes)];
}

export function secondOpinion(panel: PanelResult | undefined): Content {
  if (!panel) return null;
  return [
    html`<h5>The language model’s analysts</h5>`,
    aside(`Written by ${panel.model}. This opinion can put a clearance in doubt, and decides nothing else.`),
    panelOf(panel),
  ];
}

export function modelUse({ options: { live }, outcome: { model } }: Report): Content {
  if (!live || !model) return null;
  const used = `${counted(model.requests, 'request')} and ${counted(model.tokens.total, 'token')}`;
  const failure = model.failure === null ? '' : ` Its ${model.failure}`;
  return `The language model ${live.model} at ${live.base_url} was consulted: ${used}.${failure}`;
}
