/** How a report differs from the truth of a generated fleet. Empty if it is right. */
export function fleetFaults({ hosts, incidents, coverage }, truth) {
  const outside = (names, others) => names.filter((name) => !others.includes(name));
  const accused = hosts.filter(({ verdict }) => verdict.label === 'MALICIOUS').map(({ name }) => name);
  const standing = incidents.filter(({ verdict }) => verdict.label !== 'BENIGN');
  const told = standing[0]?.hosts ?? [];
  const lists = {
    'accused, but clean': outside(accused, truth.compromised),
    'compromised, but not accused': outside(truth.compromised, accused),
    'in the incident, but clean': outside(told, truth.compromised),
    'compromised, but not in the incident': outside(truth.compromised, told),
    'cut short': coverage.gaps.filter(({ kind }) => kind === 'cut_short').map(({ subject }) => subject),
  };
  const first = standing[0]?.steps[0].host;
  return [
    ...(hosts.length === truth.hosts ? [] : [`${hosts.length} hosts, not ${truth.hosts}`]),
    ...(standing.length === 1 ? [] : [`${standing.length} incidents`]),
    ...(first === truth.first_host ? [] : [`the story starts on ${first}, not ${truth.first_host}`]),
    ...Object.entries(lists).flatMap(([fault, names]) => (names.length > 0 ? `${fault}: ${names.join(', ')}` : [])),
  ];
}
