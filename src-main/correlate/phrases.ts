/** Parts of the sentences that tell acts. */
import { commandInBrief } from '../system/words';

export const brief = (text: string | null): string => commandInBrief(text ?? '');

/** Some words and a value, with a space before them; or nothing, without the value. */
export const after = (words: string, value: string | null | undefined): string =>
  value ? ` ${words} ${brief(value)}` : '';
