# What all three analysts can recognise in a finding's records. docs/panel.md gives the phrase syntax.

# The fields that say what a record is about, most telling first.
subject_fields:
  - CommandLine
  - ScriptBlockText
  - Threat Name
  - TargetObject
  - TargetFilename
  - ImageLoaded
  - ImagePath
  - SourceImage
  - TargetImage
  - Image
  - NewProcessName
  - ParentImage
  - Path
  - Details
  - ServiceName
  - TaskName
  - RemoteName
  - ObjectName
  - RelativeTargetName
  - TargetUserName
  - SubjectUserName
  - IpAddress
  - User
  - Data
  - EventID
  - Name
  - SourceAddress
  - TargetUser
  - Decoded
  - Code
  - Client
  - Message
  - Type

# Two records with a value in common among these come from one session or one line of processes, unless the value is
# empty or one of the system's own sessions.
tie_fields:
  [LogonId, SubjectLogonId, TargetLogonId, ProcessGuid, ParentProcessGuid, SourceProcessGUID, SourceProcessGuid]
shared_by_all: ['^(0x0{0,16}(3e[457])?|-|\{?[0-]{36}\}?)$']

# These show that a file or setting exists. They do not record an act.
state_artifacts: [fsevents, usn, mft, registry, amcache, shimcache, autostart, service, scheduled_task, task_cache]

# These show what someone asked of a server, which the whole internet does. They do not show that it worked.
attempts:
  artifacts: [web_request, web_error, auth_log, syslog, journal, utmp, unified_log]
  marks:
    - { fields: [Outcome], match: [^failure$] }
    - { fields: [Message], match: ['\[preauth\]$', '^(bad protocol version|invalid user|banner exchange)'] }
    - { fields: [ClientAddress], match: ['^.{1,60}'] }

# A stated false positive that names no innocent cause.
empty_false_positives:
  - ^(very |highly )?(unknown|unlikely|none|rare)\.?$|^unknown|penetration test*|pentest*|red team*

# The first that fits a record explains it. Each rests on something that an intruder does not get by choosing a name or
# by acting as SYSTEM: a protected folder, a vendor's own domain, or a period that other records establish.
explanations:
  - id: windows-default
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - { fields: [TargetObject], match: ['\\Explorer\\Advanced\\(ShowSuperHidden|SuperHidden)$'] }
      - { fields: [Details], match: ['^DWORD \(0x00000000\)$'] }
  - id: windows-default-on
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - fields: [TargetObject]
        match: ['\\Explorer\\Advanced\\HideFileExt$', '\\Terminal Server\\(fDenyTSConnections|fSingleSessionPerUser)$']
      - { fields: [Details], match: ['^DWORD \(0x00000001\)$'] }
  - id: windows-default-hidden
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - { fields: [TargetObject], match: ['\\Explorer\\Advanced\\Hidden$'] }
      - { fields: [Details], match: ['^DWORD \(0x00000002\)$'] }

  - id: shipped-setting
    name: a registry key not written since Windows was installed
    weight: 0.8
    reach: high
    artifact: registry
    during: until_setup
    all:
      - { fields: [KeyLastWritten], match: ['^\d{4}-.{1,30}'] }

  - id: first-boot
    name: Windows' own set-up, on its first boot
    weight: 0.8
    reach: high
    during: setup
    all:
      - fields: [SubjectUserSid, User, SubjectUserName]
        match: ['^S-1-5-(18|19|20)$', '^NT AUTHORITY\\.{1,20}$', '(^|\\)defaultuser0$']
  - id: first-boot-service
    name: Windows' own set-up, on its first boot
    weight: 0.7
    reach: medium
    during: setup
    all:
      - { fields: [Security_UserID], match: ['^S-1-5-(18|19|20)$'] }
    # Sysmon writes every event as SYSTEM, whoever acted.
    unless:
      - { fields: [Channel], match: [Sysmon] }

  - id: update-files
    name: files of a Windows update, written while the update service logged its work
    weight: 0.8
    reach: high
    during: update
    all:
      - fields: [Path, TargetFilename]
        match:
          - \\(amd64|x86|wow64|arm64|msil)_[^\\]{1,120}_[0-9a-f]{16}_\d[\d.]{6,24}_[^\\]{1,40}\\
          - ^[a-z]:\\Windows\\(WinSxS|servicing|SoftwareDistribution\\Download|CbsTemp)\\
          - ^[a-z]:\\\$(WINDOWS\.~BT|WinREAgent)\\
    unless:
      - { fields: [Path, TargetFilename, Image], match: ['\\(Users|ProgramData)\\', '\\\.\.\\'] }

  - id: servicing
    name: Windows servicing, run from a folder that only TrustedInstaller can write to
    weight: 0.8
    reach: high
    all:
      - fields: [Image, SourceImage, ProcessName]
        match:
          - &servicing ^[a-z]:\\Windows\\(WinSxS\\[^\\]{1,200}\\TiWorker|servicing\\TrustedInstaller|System32\\(poqexec|drvinst|MoUsoCoreWorker|CompatTelRunner|DeviceCensus))\.exe$
    # Starting one of these proves nothing: its parent and its arguments are the act.
    unless:
      - &process-start { fields: [ParentImage, ParentProcessName], match: ['^.'] }

  - id: defender
    name: Microsoft Defender at work, run from its protected folder
    weight: 0.8
    reach: high
    all:
      - fields: [Image, SourceImage, ProcessName]
        match:
          - ^[a-z]:\\(ProgramData\\Microsoft\\Windows Defender\\Platform\\[\d.-]{1,30}|Program Files\\Windows Defender( Advanced Threat Protection)?)\\(MsMpEng|MsSense|MpDefenderCoreService)\.exe$
    unless: [*process-start]

  - id: session-manager
    name: a core Windows process opening another, as it does for every process
    weight: 0.7
    reach: medium
    all:
      - { fields: [SourceImage], match: ['^[a-z]:\\Windows\\System32\\(csrss|wininit|smss)\.exe$'] }
    unless:
      - { fields: [CallTrace], match: [UNKNOWN] }

  - id: servicing-child
    name: a Windows program started by Windows servicing
    weight: 0.65
    reach: medium
    all:
      - { fields: [ParentImage, ParentProcessName], match: [*servicing] }
      - &windows-program
        fields: [Image, NewProcessName]
        match:
          [
            '^[a-z]:\\Windows\\(System32|SysWOW64|Microsoft\.NET\\Framework(64)?\\v[\d.]{1,12})\\(wbem\\|WindowsPowerShell\\v1\.0\\)?[^\\]{1,60}$',
          ]

  - id: management-agent
    name: a management agent, run from its installation folder
    weight: 0.55
    reach: medium
    all:
      - fields: [ParentImage, ParentProcessName]
        match:
          - ^[a-z]:\\Windows\\CCM\\(CcmExec|TSManager)\.exe$
          - ^[a-z]:\\Program Files( \(x86\))?\\Microsoft Intune Management Extension\\[\w.]{1,80}\.exe$
          - ^[a-z]:\\Program Files\\(Microsoft Monitoring Agent\\Agent\\MonitoringHost|Windows Defender Advanced Threat Protection\\(MsSense|SenseIR|SenseCM)|Amazon\\SSM\\ssm-[a-z-]{1,20})\.exe$
          - ^[a-z]:\\WindowsAzure\\GuestAgent[\w.-]{0,60}\\[\w\\]{1,60}\.exe$
      - *windows-program

  - id: installer
    name: Windows Installer registering software under Program Files
    weight: 0.55
    reach: medium
    all:
      - { fields: [Image, ModifyingApplication], match: ['^[a-z]:\\Windows\\(System32|SysWOW64)\\msiexec\.exe$'] }
      - { fields: [Details, TargetFilename, ApplicationPath], match: ['^"?[a-z]:\\Program Files( \(x86\))?\\'] }
    unless: [*process-start]

  - id: update-installer
    name: a package installed by the system while Windows Update logged its work
    weight: 0.6
    reach: medium
    during: update
    all:
      - {
          fields: [Data],
          match:
            [
              '^[a-z]:\\Windows\\(TEMP\\[0-9a-f-]{36}|SoftwareDistribution\\Download\\[^\n]{1,80})\\[^\\\n]{1,60}\.ms[ip]',
            ],
        }
      - { fields: [Provider_Name], match: [^MsiInstaller$] }
      - { fields: [Security_UserID], match: [^S-1-5-18$] }

  - id: vendor-download
    name: a download from a vendor's own update or content domain
    weight: 0.75
    reach: medium
    all:
      # No domain on which a customer can host files belongs here.
      - fields: [RemoteName, url]
        match:
          - ^https?://([a-z0-9.-]{1,80}\.)?(windowsupdate\.com|(download|update|delivery\.mp|weather|officecdn|go)\.microsoft\.com|gvt1\.com|dl\.google\.com|(ardownload\d?|armmf)\.adobe\.com|cdn\.mozilla\.net|oneclient\.sfx\.ms|g\.live\.com)(:(80|443))?/

  - id: windows-script
    name: a script that ships with Windows or Defender, run from its protected folder
    weight: 0.65
    reach: medium
    all:
      - fields: [Path]
        match:
          - ^[a-z]:\\(Windows\\(diagnostics\\system|System32\\WindowsPowerShell\\v1\.0\\Modules)|ProgramData\\Microsoft\\Windows Defender Advanced Threat Protection\\(DataCollection|Downloads))\\
      - { fields: [EventID], match: [^4104$] }

  - id: installed-software
    name: software in a folder that only administrators can write to
    weight: 0.45
    reach: low
    all:
      - fields: [ImagePath, ServiceFileName, Details, Command]
        match:
          - ^"?(\\\?\?\\)?([a-z]:\\Program Files( \(x86\))?|%ProgramFiles%|[a-z]:\\ProgramData\\Microsoft\\Windows Defender)\\
          - ^"?(\\\?\?\\)?((\\SystemRoot|%SystemRoot%|[a-z]:\\Windows)\\)?System32\\(drivers|DriverStore)\\

  - id: refused-request
    name: a request that the server refused, as it does for the scanning that every public site sees
    weight: 0.8
    reach: high
    artifact: web_request
    all:
      - { fields: [Status], match: ['^(40[03456]|410|444)$'] }

  - id: package-script
    name: a package's own install script, run by the package manager
    weight: 0.65
    reach: medium
    artifact: auditd
    all:
      - fields: [CommandLine]
        match: ['^(/usr)?/bin/(ba)?sh (-e )?/var/(lib/dpkg/(info|tmp\.ci)/[\w.:+-]{1,120}|tmp/rpm-tmp\.\w{6}) ']
      - &root { fields: [uid], match: [^0$] }
    unless:
      - &compound { fields: [CommandLine], match: ['[;&|`\n]|\$\(|/\.\./'] }
  - id: package-files
    name: the package manager writing a package's files
    weight: 0.75
    reach: medium
    artifact: auditd
    all:
      - { fields: [exe], match: ['^(/usr)?/bin/(dpkg|rpm|dnf5|pacman)$|^/sbin/apk$'] }
      - *root
    unless:
      - &execution { fields: [Types], match: [EXECVE] }

  - id: configuration-management
    name: configuration management, working as root from its own folder with nobody logged in
    weight: 0.55
    reach: medium
    artifact: auditd
    all:
      - fields: [exe, cwd]
        match: ['^/(opt/(puppetlabs|chef|cinc|saltstack)|var/(lib/cloud|lib/waagent|cfengine|cache/salt))/.{0,200}']
      - &unattended { fields: [auid], match: [^4294967295$] }
      - *root

  - id: log-rotation
    name: log rotation, run by the system from its own program
    weight: 0.8
    reach: high
    artifact: auditd
    all:
      - { fields: [exe], match: ['^/usr/sbin/logrotate$|^(/usr)?/lib/systemd/systemd-journald$'] }
      - { fields: [TargetFilename], match: ['^/var/log/.{1,200}'] }
      - *root
    unless: [*execution, { fields: [TargetFilename], match: ['/\.\./'] }]

  - id: vendor-installer
    name: an install script fetched over HTTPS from its vendor's own domain
    weight: 0.65
    reach: medium
    all:
      # The whole command must be the one download. No domain on which a customer can host files belongs here.
      - fields: [CommandLine]
        match:
          - ^(sudo )?(curl|wget)[ a-z=.'0-9-]{0,60} https://(get\.docker\.com|sh\.rustup\.rs|get\.k3s\.io|(deb|rpm)\.nodesource\.com|tailscale\.com|astral\.sh)(/[\w./-]{0,60})?( -[a-z]{1,6})? ?\| ?(sudo (-E )?)?(ba)?sh( -)?$
          - ^/bin/bash -c "\$\(curl -fsSL https://raw\.githubusercontent\.com/Homebrew/install/(HEAD|master)/install\.sh\)"$

  - id: apple-agent
    name: one of Apple's own jobs, whose program is in a folder that the system protects
    weight: 0.8
    reach: medium
    artifact: launchd_job
    all:
      - { fields: [Image], match: ['^/(System/Library|Library/Apple|usr/libexec)/.{1,300}'] }
      - { fields: [Label], match: ['^com\.apple\..{1,200}'] }
    unless:
      - *compound
      - { fields: [InsertedLibraries], match: ['^.{1,300}'] }
      - { fields: [Image], match: ['\.framework/.{0,200}/(python|ruby|perl|tclsh)[\d.]{0,8}$'] }

  - id: security-toolkit
    name: a sample in the package folder of a penetration testing tool, which no web server serves
    weight: 0.8
    reach: high
    artifact: web_script
    all:
      - { fields: [File], match: ['(^|/)usr/share/(webshells|laudanum|seclists|metasploit-framework|exploitdb)/'] }
    unless:
      - { fields: [File], match: ['(www|htdocs|html|webapps|wwwroot|srv)/'] }

# Marks of an intruder's hand, beyond what the rule matched.
traits:
  - id: attack-tool
    name: the name of an attack tool
    weight: 0.5
    overrides: true
    fields:
      &content [
        CommandLine,
        ParentCommandLine,
        ScriptBlockText,
        ImagePath,
        ServiceFileName,
        Details,
        TaskContent,
        Payload,
        Data,
      ]
    match:
      - mimikatz|sekurlsa|lsadump|meterpreter|cobalt ?strike|rubeus|powersploit|(sharp|blood)hound|lazagne|secretsdump|invoke-(shellcode|obfuscation|kerberoast)

  - id: credential-material
    name: a reach for stored credentials
    weight: 0.4
    overrides: true
    fields: *content
    match:
      - lsass & (dump*|dmp|procdump*)|comsvcs ~ (minidump|#24)|ntds\.dit|save "?hklm\\(sam|security)

  - id: fetched-code
    name: code fetched from the network
    weight: 0.35
    overrides: true
    fields: *content
    match:
      - download(string|data|file)|(iex|invoke-expression) & (iwr|irm|webclient|https?)|(mshta|regsvr32|rundll32|certutil|bitsadmin|msiexec|wmic) ~ https?://

  - id: destruction
    name: the removal of logs, backups or defences
    weight: 0.35
    overrides: true
    fields: *content
    match:
      - delete shadows|shadowcopy delete|wevtutil(\.exe)?"? cl|recoveryenabled no|disablerealtimemonitoring (\$true|1)|amsiutils

  - id: concealment
    name: an encoded or hidden command
    weight: 0.3
    fields: *content
    match:
      - -(e|ec|enc|encodedcommand) "?[a-z0-9+/]{20}[a-z0-9+/=]{0,200}|frombase64string|-w(indowstyle)? (hidden|1)|(javascript|vbscript):|-bxor

  - id: exposed-parent
    name: a parent that faces documents or the network
    weight: 0.35
    fields: [ParentImage, ParentProcessName]
    match:
      - \\(winword|excel|powerpnt|outlook|onenote|eqnedt32|acrord32|w3wp|httpd|nginx|php-cgi|tomcat\d{0,2}|sqlservr|wsmprovhost|mshta)\.exe$

  - id: writable-folder
    name: a program in a folder that any user can write to
    weight: 0.2
    fields: [Image, SourceImage, ImageLoaded, NewProcessName, ImagePath, ServiceFileName, Details]
    match:
      - \\(Users\\Public|Temp|Tmp|PerfLogs|\$Recycle\.Bin|Windows\\Tasks|Downloads|Desktop)\\[^"]{0,120}\.(exe|dll|scr|ps1|bat|vbs|js|hta)
      - \\(ProgramData|AppData\\(Roaming|Local))\\[^\\"]{1,60}\.(exe|dll|scr|ps1|bat|vbs|js|hta)

  - id: unbacked-code
    name: a call from memory that belongs to no file
    weight: 0.3
    fields: [CallTrace]
    match: [UNKNOWN]

  - id: shell-as-service
    name: a shell installed as a service
    weight: 0.35
    fields: [ImagePath, ServiceFileName]
    match: ['%comspec%|cmd(\.exe)?"? /[ckq]|powershell']

  - id: administrative-share
    name: the use of an administrative share or a pipe
    weight: 0.25
    fields: [CommandLine, ImagePath, ShareName]
    match: ['\\(admin|c)\$|\\\\\.\\pipe\\']

  - id: download-from-address
    name: code fetched from a bare IP address
    weight: 0.35
    overrides: true
    fields: [CommandLine]
    match:
      [
        '(curl|wget) ~ (https?://)?(?!10\.|127\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)(?<![\d.])\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}(:\d{1,5})?/',
      ]

  - id: hiding-place
    name: a file in shared memory or a hidden temporary folder
    weight: 0.25
    fields: [CommandLine, Image]
    match: ['/(dev/shm/|(var/)?tmp/\.)[\w.]{1,60}']
