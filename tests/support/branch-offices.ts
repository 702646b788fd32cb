/** An invented company whose gateway is used to do the same to several desks, beside desks that are only maintained. */
import { writeEvtx } from './events';
import { EXPLORER, machine, NAMES, office } from './office';

export const STRUCK = ['DESK-E', 'DESK-D', 'DESK-C', 'DESK-B', 'DESK-A'];
export const SPARED = ['TILL-1', 'TILL-2', 'TILL-3', 'TILL-4', 'TILL-5'];
export const [SECRET, HIDDEN_SECRET] = ['Tr0ub4dor-Winter', 'Qu1nce-Autumn'];
/** Only the last struck desk sees this command, and only the last spared one this script. */
export const [ODD_COMMAND, ODD_SCRIPT] = ['wevtutil cl Security', 'Get-Content odd.txt'];

const LOG = 'C/Windows/System32/winevt/Logs/Security.evtx';
const HIDDEN = `net use \\\\vault\\c$ /user:keeper ${HIDDEN_SECRET}`;
const POWERSHELL = [300, 'C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe'];
const encoded = (script) => `powershell.exe -enc ${Buffer.from(script, 'utf16le').toString('base64')}`;
const SHELL = [200, 'cmd.exe'];

function struck(name, order) {
  const { logon, start, event } = machine(name);
  const [second, user, session] = [1500 + 60 * order, NAMES.victim, 0xa000 + order];
  const subject = { SubjectUserName: user, SubjectDomainName: 'OFFICE', SubjectLogonId: `0x${session.toString(16)}` };
  return [
    logon(second, user, session, 10, '10.0.0.5'),
    start(second + 5, user, session, SHELL, EXPLORER),
    start(second + 10, user, session, [204, 'vssadmin.exe'], SHELL, 'vssadmin delete shadows /all /quiet'),
    start(second + 15, user, session, [208, 'net.exe'], SHELL, `net user spare ${SECRET} /add`),
    ...(name === STRUCK.at(-1) ? [start(second + 17, user, session, POWERSHELL, SHELL, encoded(HIDDEN))] : []),
    event(4697, second + 20, { ...subject, ServiceName: 'lockd', ServiceFileName: 'C:\\ProgramData\\lockd.exe' }),
    ...(name === STRUCK.at(-1) ? [start(second + 25, user, session, [212, 'wevtutil.exe'], SHELL, ODD_COMMAND)] : []),
  ];
}

function spared(name, order) {
  const command = encoded(name === SPARED.at(-1) ? ODD_SCRIPT : 'Get-Date');
  return [machine(name).start(-90_000 - order, 'upkeep', 0xb000, POWERSHELL, [8, 'svchost.exe'], command)];
}

export function branchOffices() {
  const logs = (names, eventsOf) => names.map((name, order) => [`${name}/${LOG}`, writeEvtx(eventsOf(name, order))]);
  return { ...office(), ...Object.fromEntries([...logs(STRUCK, struck), ...logs(SPARED, spared)]) };
}
