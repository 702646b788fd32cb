/** Numbers and lists as they stand in a sentence, whatever the machine's locale. */
export function figure(value: number): string {
  return value.toLocaleString('en-US');
}

/** A number with its noun: "1 rule", "2,000 rules". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(names: string[]): string {
  const distinct = [...new Set(names)];
  return distinct.length < 2 ? distinct.join('') : `${distinct.slice(0, -1).join(', ')} and ${distinct.at(-1)}`;
}
