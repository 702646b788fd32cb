/** A pattern that matches this text and nothing else, in JavaScript and in RE2. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
