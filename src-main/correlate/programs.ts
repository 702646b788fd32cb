/** What a program is for, as far as following an intruder goes. Names count only where the system keeps its programs. */
import { fileName } from '../acts/spelling';

/**
 * A `shared` program serves everyone, so it links nothing. A `server` answers the network, and can be made to run commands.
 * An `application` is installed software, which a lure can abuse. A `shell` runs what it is given. A `utility` is an
 * administrator's command. A `helper` is one that Windows starts by itself.
 */
export const ROLES = ['shared', 'server', 'application', 'shell', 'utility', 'helper'] as const;
export type Role = (typeof ROLES)[number];

const NAMES: Record<Role, string> = {
  shared: `system smss csrss wininit winlogon services svchost lsass userinit explorer wmiprvse taskeng taskhost taskhostw
    taskhostex sihost runtimebroker dllhost spoolsv searchindexer logonui winrshost scrcons msiexec trustedinstaller tiworker
    compattelrunner wsmprovhost mmc openwith systemd init sshd sshd-session cron crond atd login launchd containerd-shim`,
  server: 'w3wp httpd apache2 nginx php-cgi php-fpm tomcat sqlservr mysqld postgres umworkerprocess',
  application: `winword excel powerpnt outlook onenote msaccess mspub visio eqnedt32 acrord32 acrobat chrome msedge firefox
    iexplore brave opera thunderbird teams ms-teams slack zoom onedrive code 7zfm winrar windowsterminal`,
  shell: 'cmd powershell pwsh powershell_ise wscript cscript mshta sh bash dash zsh python perl ruby php',
  utility: `net net1 sc reg regedit schtasks at whoami hostname systeminfo tasklist taskkill ipconfig netstat arp route nslookup
    ping tracert nbtstat nltest dsquery dsget csvde ldifde quser qwinsta query klist setspn gpresult wmic winrs mstsc runas
    cmdkey certutil bitsadmin curl tar makecab expand xcopy robocopy findstr attrib icacls takeown netsh wevtutil auditpol
    vssadmin wbadmin bcdedit ntdsutil esentutl diskshadow fsutil cipher rundll32 regsvr32 msbuild installutil regasm regsvcs
    ssh scp sftp ftp telnet tscon sqlcmd osql bcp psexec psexec64 7z 7za rar forfiles shutdown notepad taskmgr`,
  helper: `conhost openconsole werfault wermgr consent dwm fontdrvhost rdpclip rdpinput tstheme atbroker ctfmon csc cvtres
    searchprotocolhost searchfilterhost searchui searchapp searchhost shellexperiencehost startmenuexperiencehost
    textinputhost applicationframehost backgroundtaskhost backgroundtransferhost smartscreen securityhealthsystray lockapp
    useroobebroker systemsettings settingsynchost mobsync gpscript ie4uinit unregmp2 fsquirt runonce servermanager
    servermanagerlauncher wlrmdr sppsvc slui audiodg wmiadap wmiapsrv usoclient mousocoreworker chcp timeout`,
};

const ROLE_BY_NAME = new Map(ROLES.flatMap((role) => NAMES[role].split(/\s+/).map((name) => [name, role] as const)));

/** The names of a role's programs on Windows and elsewhere, for a query. */
export function namesOf(...roles: Role[]): string[] {
  return roles.flatMap((role) => NAMES[role].split(/\s+/).flatMap((name) => [name, `${name}.exe`]));
}

// These are patterns over a path or a `file_key`, in the syntax that JavaScript and DuckDB share.

export const SYSTEM_PLACE = String.raw`(\\windows\\|systemroot%?\\|%windir%\\|^)(system32|syswow64|winsxs|servicing|systemapps|microsoft\.net|immersivecontrolpanel|assembly|softwaredistribution|installer)\\|\\windows\\(explorer|regedit|notepad)\.exe$|^/(usr/)?(s?bin|lib\w*)/|^/system/`;
export const SOFTWARE_PLACE = String.raw`\\program files( \(x86\))?\\|\\programdata\\microsoft\\windows defender|\\appdata\\(local|roaming)\\(microsoft\\(onedrive|teams|edge\w*|windowsapps)|programs|google|slack|zoom)\\|\\windows\\ccm\\|^/(opt|snap|applications)/`;
/** Where the system and browsers write all day. */
export const CHURN_PLACE = String.raw`__psscriptpolicytest|\\prefetch\\|\\inetcache\\|\\temporary internet files\\|\\appdata\\local\\(packages|microsoft\\(windows|clr_))|\\user data\\|\\windows\\(logs|servicestate|serviceprofiles|cbstemp|appcompat)\\|\\programdata\\microsoft\\(windows\\wer|diagnosis|search|crypto)|\\microsoft\\windows\\recent\\|\\\$(extend|windows\.~bt|winreagent)|<unknown folder`;
export const RUNNABLE = String.raw`\.(exe|dll|sys|scr|com|cpl|msi|ps1|psm1|bat|cmd|vbs|vbe|js|jse|wsf|hta|lnk|jar|py|sh|aspx?|ashx|php|jsp)$`;
export const PACKED = String.raw`\.(zip|7z|rar|tar|t?gz|cab|iso|img|dmp|dit|hive?|kirbi)$`;

const matcher = (pattern: string): ((path: string | null) => boolean) => {
  const expression = new RegExp(pattern, 'i');
  return (path) => path !== null && expression.test(path);
};
export const isInSystem = matcher(SYSTEM_PLACE);
export const isSoftware = matcher(SOFTWARE_PLACE);
export const isChurn = matcher(CHURN_PLACE);
export const isRunnable = matcher(RUNNABLE);
export const isPacked = matcher(PACKED);

export function roleOf(image: string | null): Role | null {
  if (image === null) return null;
  const role = ROLE_BY_NAME.get(
    fileName(image)
      .replace(/\.exe$/, '')
      .replace(/(?<=^(python|php|php-fpm|tomcat))[\d.]+$/, ''),
  );
  const isInPlace = !/[\\/]/.test(image) || isInSystem(image) || isSoftware(image);
  // A copy of a shell is a shell anywhere. A system program's name in another folder is a disguise.
  if (role !== undefined && (isInPlace || role === 'shell' || role === 'server')) return role;
  return isSoftware(image) ? 'application' : null;
}

/** The program that starts what a user clicks, or types into the Run box. */
export const isDesktop = (image: string | null): boolean =>
  roleOf(image) === 'shared' && fileName(image!) === 'explorer.exe';

/** Whether every machine has a program of this name, wherever this one lies. */
export function hasStockName(path: string): boolean {
  return roleOf(fileName(path)) !== null;
}

/** What the public tools of remote execution copy to the other end, anew at each use. */
const REMOTE_SERVICE = /^(psexesvc|paexec-.+|remcomsvc|winexesvc)\.exe$/;
const REMOTE_CLIENT = /^(psexec(64)?|paexec|remcom)\.exe$/;

export const isRemoteService = (path: string): boolean => REMOTE_SERVICE.test(fileName(path));

/** Administrators and intruders run the very same file, so neither its name nor its hash says who did. */
export const isAdministratorsTool = (path: string): boolean =>
  isRemoteService(path) || REMOTE_CLIENT.test(fileName(path));

/** A program that counts as an application only for where it lies. An intruder can put one there too. */
export function isUnknownSoftware(path: string | null): path is string {
  return isSoftware(path) && !hasStockName(path!);
}

/** Whether a file may be the intruder's own, and not one that every machine has. */
export function isForeign(path: string | null): path is string {
  return path !== null && /[\\/]/.test(path) && roleOf(path) === null && !isChurn(path);
}

/** Whether a process passes the intruder's control on, to what it starts or from what it started. */
export function isInstrument(image: string | null): boolean {
  const role = roleOf(image);
  return role === null || role === 'shell' || role === 'utility';
}
