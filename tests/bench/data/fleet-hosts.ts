/** The machines and people of a made-up company. What host N is depends only on N and the seed. */
import { mix } from './vary';

export const DOMAIN = { name: 'CORP', dns: 'corp.example.com', sid: 'S-1-5-21-2000000001-2000000002-2000000003' };
export const [CONTROLLER, DEPLOYER, JUMP_HOST, FIRST_WORKSTATION, FILE_SERVER] = [1, 2, 3, 4, 5];
export const ADMINISTRATORS = ['adm-ops1', 'adm-ops2', 'adm-desk1', 'adm-desk2'];
export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
export const DAYS = 2;

const FIXED_ROLES = [undefined, 'dc', 'deploy', 'jump', 'ws', 'file'];
const SERVER_ROLES = ['file', 'sql', 'web', 'app'];
const DEPARTMENTS = ['finance', 'sales', 'design', 'dev', 'legal', 'support'];

/** A stream of random choices that its name and the seed decide. */
export function chanceOf(seed, name) {
  let state = mix(seed, name);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    between: (least, most) => least + next() * (most - least),
    is: (share) => next() < share,
    pick: (list) => list[below(list.length)],
    some: (list, share) => list.filter(() => next() < share),
    hex: (digits) => Array.from({ length: digits }, () => below(16).toString(16)).join(''),
  };
}

export function hostOf(number, seed) {
  const chance = chanceOf(seed, `host ${number}`);
  const role = FIXED_ROLES[number] ?? (chance.is(0.14) ? chance.pick(SERVER_ROLES) : 'ws');
  const department = chance.pick(DEPARTMENTS);
  return {
    number,
    role,
    department,
    name: `${role.toUpperCase()}-${String(number).padStart(4, '0')}`,
    address: `10.${role === 'ws' ? 20 : 10}.${Math.floor(number / 200)}.${10 + (number % 200)}`,
    user: role === 'ws' ? `${department}${number}` : undefined,
    hasSysmon: chance.is(0.5) || number === FIRST_WORKSTATION,
  };
}

/** When administrators come to a host from the jump host, and how. Both ends log it. */
export function visitsTo(host, seed) {
  if (host.number === JUMP_HOST) return [];
  const chance = chanceOf(seed, `visits ${host.number}`);
  const isServer = host.role !== 'ws';
  return Array.from({ length: DAYS * 2 }, (_, halfDay) => ({
    at: (halfDay >> 1) * DAY + (halfDay % 2 ? 13 : 9) * HOUR + chance.between(0, 3 * HOUR),
    account: chance.pick(isServer ? ADMINISTRATORS.slice(0, 2) : ADMINISTRATORS),
    by: chance.pick(['rdp', 'rdp', 'rdp', 'winrm', 'winrm', 'psexec']),
  })).filter(() => chance.is(isServer ? 0.5 : 0.08));
}
