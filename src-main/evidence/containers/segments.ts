/** After E99 come EAA to EZZ, then FAA. */
function ewfEnding(number: number): string {
  if (number < 100) return `E${String(number).padStart(2, '0')}`;
  const beyond = number - 100;
  const letters = [4 + Math.floor(beyond / 676), Math.floor(beyond / 26) % 26, beyond % 26];
  return String.fromCharCode(...letters.map((letter) => 'A'.charCodeAt(0) + letter));
}

/** The names of the parts that follow the first of a split image, for as long as they exist. */
export function laterSegments(first: string, exists: (name: string) => boolean): string[] {
  const [, stem, ending] = /^(.*\.)(e01|00[01])$/is.exec(first) ?? [];
  if (stem === undefined || ending === undefined) return [];
  const names: string[] = [];
  for (let step = 1; ; step++) {
    const ewf = ending.startsWith('e') ? ewfEnding(step + 1).toLowerCase() : ewfEnding(step + 1);
    const name = stem + (ending.startsWith('0') ? String(Number(ending) + step).padStart(3, '0') : ewf);
    if (!exists(name)) return names;
    names.push(name);
  }
}
