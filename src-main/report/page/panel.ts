import { type Artifact, type Claim, type Direction, type PanelResult, REASONS } from '../../panel/artifacts';
import { counted } from '../../system/words';
import { aside, bullets, clipped, code, type Content, html, label } from './html';

const MAX_QUOTES = 2;
const MAX_QUOTE_CHARACTERS = 140;

const LEANINGS: Record<Direction, string> = { malicious: 'Points to attack', benign: 'Explains', neutral: 'Doubt' };

/** `shown` holds what this analyst has quoted already, which is not repeated. */
function claimOf(claim: Claim, { evidence }: Artifact, shown: Set<string>): Content {
  const { direction, confidence, statement, cites, settled_by } = claim;
  const items = evidence.filter(({ id }) => cites.includes(id));
  // What the evidence itself says comes before what is known about it.
  const direct = items.filter(({ record_ref, field }) => record_ref !== null || field === 'text');
  const quotes = [...new Set((direct.length > 0 ? direct : items).map(({ quote }) => quote))]
    .filter((quote) => !shown.has(quote))
    .slice(0, MAX_QUOTES);
  for (const quote of quotes) shown.add(quote);
  return html`<span class="leans ${direction}">${LEANINGS[direction]}, weight ${confidence.toFixed(2)}.</span>
    ${statement} ${quotes.map((quote) => code(clipped(quote, MAX_QUOTE_CHARACTERS)))}
    ${settled_by && aside(`Would be settled by: ${settled_by}`)}`;
}

function analystOf(artifact: Artifact, { convergence }: PanelResult): Content {
  const { role, claims, failure, abstention, rejections } = artifact;
  const standing = convergence.analysts.find((analyst) => analyst.role === role);
  const silence = abstention ? REASONS[abstention] : 'It made no claim.';
  const shown = new Set<string>();
  const argued = bullets(claims.map((claim) => claimOf(claim, artifact, shown))) || aside(silence);
  return html`<div class="analyst">
    <p class="role"><b>${role} analyst</b> ${standing && label(standing.label)}</p>
    ${failure === null ? argued : aside(`It failed: ${failure}`)}
    ${rejections.length > 0 && aside(`${counted(rejections.length, 'item')} failed validation and did not count.`)}
  </div>`;
}

export const ABOUT_THE_PANEL =
  'Three automated analysts judge apart: the benign one looks for an innocent explanation, the malicious one for an ' +
  'attack, and the skeptic for what is not proven. Any of them may conclude against its stance. The label is ' +
  'arithmetic on their claims, and is UNCERTAIN unless they agree enough.';

/** The analysts' cases side by side, and the arithmetic that joined them. */
export function panelOf(panel: PanelResult): Content {
  const { label: verdict, confidence, residual_disagreement, overlap, reason_codes } = panel.convergence;
  const figures = [
    ...(verdict === 'UNCERTAIN' ? [] : [`confidence ${confidence.toFixed(2)}`]),
    `residual disagreement ${residual_disagreement.toFixed(2)}`,
    `shared evidence ${overlap.toFixed(2)}`,
  ];
  return html`<div class="columns">${panel.artifacts.map((artifact) => analystOf(artifact, panel))}</div>
    ${aside([label(verdict), ' ', reason_codes.map((reason) => `${REASONS[reason]} `), `(${figures.join(', ')})`])}`;
}
