import type { Notebook } from '../notebook';
import type { Reading } from './reading';

const TAKEN_ON_TRUST = 0.9;

/** An examiner's exception is a fact that the records cannot test, so each analyst accepts it and says that it did. */
export function acceptException({ facts, subject }: Reading, { claim }: Notebook): void {
  const statement = "Every record lies within an examiner's exception. I take it as given, and have not tested it.";
  claim('benign', TAKEN_ON_TRUST, statement, [...facts('exception'), ...subject]);
}
