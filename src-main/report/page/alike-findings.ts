/** Findings that the page gives in a row each: those that another speaks for, and those past the page's limit. */
import { counted, figure, someOf } from '../../system/words';
import type { ReportFinding } from '../report';
import type { FindingLine } from '../view/types';
import { examinersView } from './examiner';
import { aside, code, type Content, folding, html, lines, period, table, when } from './html';
import type { CaseView } from './view';

/** Whether examiners have said something of a finding that they have not said of the one that speaks for it. */
function reviewedApart({ review }: CaseView, lead: string | undefined): (finding: ReportFinding) => boolean {
  const words = new Map(
    review.findings.map(({ finding_id, decisions, notes, caveat }) => [
      finding_id,
      JSON.stringify([caveat, [...decisions, ...notes].map(({ examiner, note }) => [examiner, note])]),
    ]),
  );
  return ({ id }) => words.has(id) && words.get(id) !== words.get(lead ?? '');
}

interface Listing {
  /** Links to a finding past this many lead to the line that counts the rest. */
  most: number;
  withSummaries: boolean;
  /** The finding that speaks for them. */
  lead?: string;
}

export function findingRows(view: CaseView, findings: readonly ReportFinding[], listing: Listing): Content {
  const { most, withSummaries, lead } = listing;
  const isApart = reviewedApart(view, lead);
  const isListed = (finding: ReportFinding, at: number): boolean => at < most || isApart(finding);
  const rest = findings.filter((finding, at) => !isListed(finding, at));
  const rows = findings.flatMap((finding, at) => {
    const { id, host, first_seen, title, summary } = finding;
    if (!isListed(finding, at)) return [];
    const what = lines(
      [withSummaries && `${title}. ${summary}`, code(id), isApart(finding) && examinersView(view, id)].filter(Boolean),
    );
    return [[html`<b class="whole" id="${id}">${view.numbers.get(id)}</b>`, host, when(first_seen), what]];
  });
  return [
    table(['No.', 'Host', 'First seen (UTC)', 'Finding'], rows),
    rest.length > 0 &&
      aside([
        rest.map(({ id }) => html`<i id="${id}"></i>`),
        `${figure(rest.length)} more are in report.json, and `,
        code('probative findings --all'),
        ' lists them.',
      ]),
  ];
}

const MOST_LISTED = 50;
const MOST_NAMED = 50;
/** So few are shown at once. */
const FEW = 3;

/** Under the finding that speaks for a line: its hosts, those that read otherwise, and the others folded away. */
export function othersOf(view: CaseView, line: FindingLine, others: readonly ReportFinding[]): Content {
  if (others.length === 0) return null;
  const [lead] = line.finding_ids;
  const [differing, same] = [others.slice(0, line.differing), others.slice(line.differing)];
  // What an examiner wrote must be on paper too.
  const isApart = reviewedApart(view, lead);
  return html`<div class="alike">
    <p>
      <b>${counted(others.length + 1, 'such finding')} on ${counted(line.hosts.length, 'host')}</b>,
      ${period(line.first_seen, line.last_seen)}: ${someOf(line.hosts, MOST_NAMED)}. What follows is of the one above.
    </p>
    ${
      differing.length > 0 &&
      folding(
        `${figure(differing.length)} with other accounts, sources, programs or words, the rarest first`,
        findingRows(view, differing, { most: MOST_LISTED, withSummaries: true, lead }),
        differing.length <= FEW || differing.some(isApart),
      )
    }
    ${
      same.length > 0 &&
      folding(
        `${figure(same.length)} that differ only in host, time or numbers`,
        findingRows(view, same, { most: MOST_LISTED, withSummaries: false, lead }),
        same.some(isApart),
      )
    }
  </div>`;
}
