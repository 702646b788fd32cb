/** Control characters, and the invisible ones that reorder or hide text. Tabs and line ends are left to the caller. */
export const HIDDEN = /(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** Evidence as a person should see it: each hidden character is shown by its code, such as `<U+202E>`. */
export function visible(text: string): string {
  const code = (character: string): string => character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return text.replaceAll('\r\n', '\n').replace(HIDDEN, (character) => `<U+${code(character)}>`);
}
