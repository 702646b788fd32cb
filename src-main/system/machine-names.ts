/** A machine's name without its domain, or its whole address. Letter case is kept. */
export function shortName(name: string): string {
  return /^[\d.]+$/.test(name) ? name : name.replace(/\..*/s, '');
}

/** The machine with this name, or else the only one that once had it. */
export function machineNamed<M extends { host: string; aliases: string[] }>(
  machines: readonly M[],
  wanted: string,
): M | undefined {
  const upper = wanted.toUpperCase();
  const earlier = machines.filter(({ aliases }) => aliases.includes(upper));
  return machines.find(({ host }) => host.toUpperCase() === upper) ?? (earlier.length === 1 ? earlier[0] : undefined);
}
