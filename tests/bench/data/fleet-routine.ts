/** Two ordinary days of a generated host: its people, its software, its administrators and the deployment tool. */
import {
  ADMINISTRATORS,
  chanceOf,
  DAY,
  DAYS,
  DEPLOYER,
  HOUR,
  hostOf,
  JUMP_HOST,
  MINUTE,
  visitsTo,
} from './fleet-hosts';
import { CMD, encoded, POWERSHELL, SVCHOST, SYSTEM32 } from './fleet-log';

export const OFFICE = 'C:\\Program Files\\Microsoft Office\\root\\Office16';
/** Servers see this many of the company's hosts, whether or not those were collected. */
const NEIGHBOURS = 300;

const installed = (path) => `C:\\Program Files\\${path}`;
const EVERYONES = [
  `${OFFICE}\\EXCEL.EXE`,
  `${OFFICE}\\WINWORD.EXE`,
  installed('Google\\Chrome\\Application\\chrome.exe'),
];
const BY_DEPARTMENT = {
  finance: ['Ledgerline\\ledger.exe', 'Payrun\\payrun.exe', 'Adobe\\Acrobat DC\\Acrobat\\Acrobat.exe'],
  sales: ['Zoom\\bin\\Zoom.exe', 'Quotemaker\\quotes.exe', 'Mozilla Firefox\\firefox.exe'],
  design: ['Inkscape\\bin\\inkscape.exe', 'Blender\\blender.exe', 'GIMP 2\\bin\\gimp-2.10.exe'],
  dev: ['Git\\cmd\\git.exe', 'nodejs\\node.exe', 'Microsoft VS Code\\Code.exe', 'Python312\\python.exe'],
  legal: ['Adobe\\Acrobat DC\\Acrobat\\Acrobat.exe', 'Casebook\\casebook.exe'],
  support: ['PuTTY\\putty.exe', 'Helpline\\agent.exe', 'Notepad++\\notepad++.exe'],
};
const BY_ROLE = {
  sql: 'Microsoft SQL Server\\MSSQL15.MSSQLSERVER\\MSSQL\\Binn\\SQLAGENT.EXE',
  web: 'Sitehost\\sitehost.exe',
  app: 'Orderflow\\bin\\orderflow.exe',
  file: 'Vaultcopy\\vaultcopy.exe',
  deploy: 'Rollout\\rolloutserver.exe',
};
const PACKAGES = ['7-Zip', 'Printlink', 'Vpnclient', 'Assetscan', 'Screenshare', 'Diskwatch', 'Labelmaker', 'Scanhub'];
const BACKGROUND = [
  'taskhostw.exe',
  'backgroundTaskHost.exe -ServerName:App',
  'wbem\\WmiPrvSE.exe -secured -Embedding',
  'dllhost.exe /Processid:{AB8902B4-09CA-4BB6-B78D-A8F59079A8D5}',
  'RuntimeBroker.exe -Embedding',
  'usoclient.exe StartScan',
];
const SERVICES = ['Windows Update', 'Windows Modules Installer', 'Software Protection', 'WMI Performance Adapter'];
const CHORES = [
  'ipconfig.exe /all',
  'whoami.exe /groups',
  'gpupdate.exe /force',
  'sc.exe query spooler',
  'net.exe localgroup administrators',
  'systeminfo.exe',
  'tasklist.exe /svc',
  'netstat.exe -ano',
  'vssadmin.exe list shadows',
  'chkdsk.exe C:',
];

const officeHour = (chance, day = chance.below(DAYS)) => day * DAY + chance.between(9 * HOUR, 16.5 * HOUR);
const anyHour = (chance) => chance.between(0, DAYS * DAY);

function workdays(log, account, isAdmin) {
  const { chance } = log;
  return Array.from({ length: DAYS }, (_, day) => {
    const at = day * DAY + chance.between(7.5 * HOUR, 8.8 * HOUR);
    if (chance.is(0.15)) log.mistype(at - 9, account);
    const shell = log.desktop(at, account, { isAdmin });
    log.logoff(at + chance.between(9.3 * HOUR, 10 * HOUR), shell.session);
    return { shell, mail: log.start(at + 40, shell, `${OFFICE}\\OUTLOOK.EXE`) };
  });
}

function receiveVisit(log, { at, account, by }, from) {
  const chores = (parent) =>
    log.chance.some(CHORES, 0.25).forEach((line, order) => log.command(at + 20 + order * 6, parent, line));
  if (by === 'psexec') {
    const { service } = log.pushService(at, account, from, 'PSEXESVC', 'PSEXESVC.exe');
    return chores(log.start(at + 1, service, CMD));
  }
  if (by === 'winrm') {
    const session = log.logon(at, account, 3, { from, isAdmin: true });
    chores(log.start(at + 1, log.launcher, `${SYSTEM32}\\wsmprovhost.exe`, '-Embedding', session));
    return log.logoff(at + 5 * MINUTE, session);
  }
  const shell = log.desktop(at, account, { from, isAdmin: true });
  log.command(at + 9, shell, `mmc.exe ${log.chance.pick(['services', 'eventvwr', 'compmgmt'])}.msc`);
  chores(log.start(at + 15, shell, CMD));
  log.logoff(at + log.chance.between(5, 40) * MINUTE, shell.session);
}

function payVisits(log, neighbours, seed) {
  const days = new Map(ADMINISTRATORS.map((account) => [account, workdays(log, account, true)]));
  for (const target of neighbours) {
    for (const { at, account, by } of visitsTo(target, seed)) {
      const [image, given, port] = {
        rdp: [`${SYSTEM32}\\mstsc.exe`, `/v:${target.name}`, 3389],
        winrm: [POWERSHELL, `-Command Enter-PSSession ${target.name}`, 5985],
        psexec: ['C:\\Tools\\PsExec.exe', `\\\\${target.name} -s cmd`, 445],
      }[by];
      const client = log.start(at - 6, days.get(account)[Math.floor(at / DAY)].shell, image, given);
      log.connect(at - 2.5, client, target.address, port);
    }
  }
}

/** Each night the deployment tool takes an inventory, and installs what the host is due. */
function receiveDeployments(log, packages, from) {
  for (let day = 0; day < DAYS; day++) {
    const at = day * DAY + log.chance.between(2 * HOUR, 4 * HOUR);
    const { service } = log.pushService(at, 'svc-rollout', from, 'RolloutRunner', 'Rollout\\RolloutRunner.exe');
    const inventory = encoded('Get-CimInstance Win32_Product | Select-Object Name, Version | ConvertTo-Json');
    log.start(at + 2, service, POWERSHELL, `-NoProfile -ExecutionPolicy Bypass -EncodedCommand ${inventory}`);
    log.chance.some(packages, 0.25).forEach((name, order) => {
      const begins = at + 10 + order * 15;
      const program = installed(`${name}\\${name.toLowerCase()}.exe`);
      const installer = log.command(begins, service, `msiexec.exe /i C:\\Windows\\Rollout\\${name}.msi /qn`);
      log.write(begins + 3, installer, program);
      if (name.length % 2) log.installService(begins + 5, log.system, name, `"${program}" --service`);
      else log.registerTask(begins + 5, log.system, `\\${name} Update`, program);
    });
  }
}

/** The kinds of thing that fill a host's logs. Each call of one adds a few events. */
function habitsOf(log, packages, days, neighbours) {
  const { chance, host } = log;
  const programs = [...EVERYONES, ...chance.some(BY_DEPARTMENT[host.department], 0.7).map(installed)];
  const workstations = neighbours.filter(({ user }) => user);
  const site = () => {
    const number = Math.floor(chance.between(0, 1) ** 3 * 250);
    return [`198.51.100.${number + 1}`, 443, `www.site${number}.example.org`];
  };
  const background = () => log.command(anyHour(chance), log.launcher, chance.pick(BACKGROUND));
  const service = () => {
    const at = anyHour(chance);
    log.start(at, log.services, SVCHOST, '-k netsvcs -p');
    const data = { param1: chance.pick(SERVICES), param2: chance.pick(['running', 'stopped']) };
    log.add(at + 0.2, 'System', 'Service Control Manager', 7036, data);
  };
  const updater = () => {
    const [at, name] = [anyHour(chance), chance.pick(packages)];
    const check = log.start(at, log.scheduler, installed(`${name}\\${name.toLowerCase()}.exe`), '/check');
    log.connect(at + 1, check, `192.0.2.${10 + PACKAGES.indexOf(name)}`, 443, `${name.toLowerCase()}.example.net`);
  };
  const work = () => {
    const day = chance.below(DAYS);
    const at = officeHour(chance, day);
    const program = log.start(at, days[day].shell, chance.pick(programs));
    const document = `C:\\Users\\${host.user}\\Documents\\${host.department}-${chance.below(400)}`;
    if (chance.is(0.5)) log.write(at + 30, program, `${document}.${chance.pick(['docx', 'xlsx', 'pdf'])}`);
    else log.connect(at + 2, program, ...site());
  };
  const job = () => {
    const at = anyHour(chance);
    const run = log.start(at, log.scheduler, installed(BY_ROLE[host.role]), `--job ${chance.below(30)}`);
    log.write(at + 2, run, `D:\\Logs\\${host.role}-${chance.hex(6)}.log`);
  };
  const client = () => {
    const [at, from] = [officeHour(chance), chance.pick(workstations)];
    const session = log.logon(at, from.user, 3, { from });
    if (host.role === 'file') log.share(at + 0.2, session, from, from.department, `report-${chance.below(900)}.xlsx`);
    if (host.role === 'dc') log.ticket(at - 0.1, from.user, from, chance.pick(neighbours.filter(({ user }) => !user)));
    log.logoff(at + chance.between(1, 600), session);
  };
  const common = [background, background, service, updater];
  if (host.user) return [...common, work, work, work];
  return [...common, ...(BY_ROLE[host.role] ? [job] : []), ...(host.role === 'jump' ? [] : [client, client])];
}

/** Fills a log with about `events` events. Gives the desktop and mail program of each of its user's days. */
export function liveOrdinarily(log, events, seed) {
  const { host, chance } = log;
  const neighbours = host.user ? [] : Array.from({ length: NEIGHBOURS }, (_, at) => hostOf(at + 1, seed));
  const packages = [PACKAGES[0], ...chanceOf(seed, `packages ${host.number}`).some(PACKAGES.slice(1), 0.35)];
  const days = host.user ? workdays(log, host.user, host.department === 'dev') : [];
  if (host.number === JUMP_HOST) payVisits(log, neighbours, seed);
  if (host.number !== DEPLOYER) receiveDeployments(log, packages, hostOf(DEPLOYER, seed));
  for (const visit of visitsTo(host, seed)) receiveVisit(log, visit, hostOf(JUMP_HOST, seed));
  const habits = habitsOf(log, packages, days, neighbours);
  const wanted = events * chance.between(0.7, 1.3);
  while (log.size < wanted) chance.pick(habits)();
  return days;
}
