import type { Analyst, Submission } from './analyst';
import { openNotebook, type Notebook } from './notebook';
import { argueBenign } from './text/benign';
import { argueMalicious } from './text/malicious';
import { isEnglish } from './text/mood';
import { read, type Reading } from './text/reading';
import { argueSkeptic } from './text/skeptic';

function analyseText(
  text: string,
  argue: (reading: Reading, notebook: Notebook) => void,
  notebook: Notebook,
): Submission {
  const reading = read(text);
  const english = isEnglish(text);
  // A negation in another language would go unread, so not even a quoted command is judged there.
  if (english) argue(reading, notebook);
  reading.indicators.forEach(notebook.note);
  if (notebook.submission.claims.length > 0) return notebook.submission;
  return { ...notebook.submission, abstention: english ? 'NOTHING_RELEVANT' : 'UNSUPPORTED_LANGUAGE' };
}

const SEATS = [
  { role: 'benign', onText: argueBenign },
  { role: 'malicious', onText: argueMalicious },
  { role: 'skeptic', onText: argueSkeptic },
];

/** The three analysts that need no model. Their knowledge is in `playbooks/analysts/`. */
export const OFFLINE_ANALYSTS: Analyst[] = SEATS.map(({ role, onText }) => ({
  role,
  analyse(material) {
    const notebook = openNotebook(role);
    return material.kind === 'text' ? analyseText(material.text, onText, notebook) : notebook.submission;
  },
}));
