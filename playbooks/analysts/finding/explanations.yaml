# A condition names a record's fields, or what its act holds: act.program (the one that started, or that acted), act.parent,
# act.parent_command, act.command, act.file, act.name, act.target, act.account, act.action, act.code and act.source
# (public or private). docs/verdicts.md gives the phrase syntax.

# The first that fits a record explains it. Each rests on something that an intruder does not get by choosing a name or
# by acting as SYSTEM: a protected folder, a vendor's own domain, or a period that other records establish.
explanations:
  # Probative sets Caller itself, from identities that a customer cannot take on.
  - id: cloud-provider
    name: the cloud provider's own service at work
    weight: 0.9
    reach: critical
    all:
      - { fields: [Caller], match: ['^service$'] }
      - { fields: [Outcome], match: ['^(done|failed|denied|unknown)$'] }

  - id: windows-default
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - { fields: [act.name], match: ['\\Explorer\\Advanced\\(ShowSuperHidden|SuperHidden)$'] }
      - { fields: [act.command], match: ['^DWORD \(0x00000000\)$'] }
  - id: windows-default-on
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - fields: [act.name]
        match: ['\\Explorer\\Advanced\\HideFileExt$', '\\Terminal Server\\(fDenyTSConnections|fSingleSessionPerUser)$']
      - { fields: [act.command], match: ['^DWORD \(0x00000001\)$'] }
  - id: windows-default-hidden
    name: a setting that has Windows' default value
    weight: 0.9
    reach: medium
    artifact: registry
    all:
      - { fields: [act.name], match: ['\\Explorer\\Advanced\\Hidden$'] }
      - { fields: [act.command], match: ['^DWORD \(0x00000002\)$'] }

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
      - fields: [act.account]
        match: ['^NT AUTHORITY\\.{1,20}$', '(^|\\)defaultuser0$']

  - id: promotion
    name: the server's promotion to a domain controller, during which Windows builds the directory with no account
    weight: 0.85
    reach: critical
    during: promotion
    all:
      - { fields: [act.account], match: ['^NT AUTHORITY\\.{1,20}$', '\$$'] }
      - {
          fields: [act.action],
          match:
            ['^(account_\w{1,10}|password_set|group_created|member_added|directory_changed|policy_changed|other)$'],
        }

  - id: rename
    name: the renaming of this machine by someone logged on to it
    weight: 0.85
    reach: critical
    during: rename
    all:
      - { fields: [act.target], match: ['^.{1,80}\$$'] }
      - { fields: [act.action], match: ['^account_(changed|renamed)$'] }

  - id: collection
    name: a tool for collecting evidence, run on the last day before this evidence was taken
    weight: 0.75
    reach: high
    during: collection
    all:
      - fields: [act.program, act.parent, act.runs, act.file]
        match:
          - \\(winpmem|dumpit|magnet ?ram ?capture|magnetresponse|mrcv\d{1,3}|ramcapture|ftk ?imager|ad_driver|g?kape|velociraptor|cylr|collector_velociraptor)[^\\]{0,40}\.(exe|sys)
          - /(avml|lime[\w.-]{0,40}\.ko|uac)$

  - id: collection-command
    name: the copying of a hive or log, while a tool for collecting evidence was at work
    weight: 0.75
    reach: high
    during: collection
    all:
      - fields: [act.command]
        match: ['reg(\.exe)?"? (save|export)', 'wevtutil(\.exe)?"? (epl|export-log)', 'esentutl(\.exe)?"? /y']

  - id: update-files
    name: files of a Windows update, written while the update service logged its work
    weight: 0.8
    reach: high
    during: update
    all:
      - fields: [act.file]
        match:
          - \\(amd64|x86|wow64|arm64|msil)_[^\\]{1,120}_[0-9a-f]{16}_\d[\d.]{6,24}_[^\\]{1,40}\\
          - ^[a-z]:\\Windows\\(WinSxS|servicing|SoftwareDistribution\\Download|CbsTemp)\\
          - ^[a-z]:\\\$(WINDOWS\.~BT|WinREAgent)\\
    unless:
      - { fields: [act.file, act.program], match: ['\\(Users|ProgramData)\\', '\\\.\.\\'] }

  - id: servicing
    name: Windows servicing, run from a folder that only TrustedInstaller can write to
    weight: 0.8
    reach: high
    all:
      - fields: [act.program]
        match:
          - &servicing ^[a-z]:\\Windows\\(WinSxS\\[^\\]{1,200}\\TiWorker|servicing\\TrustedInstaller|System32\\(poqexec|drvinst|MoUsoCoreWorker|CompatTelRunner|DeviceCensus))\.exe$
    # Starting one of these proves nothing: its parent and its arguments are the act.
    unless:
      - &process-start { fields: [act.parent], match: ['^.'] }

  - id: defender
    name: Microsoft Defender at work, run from its protected folder
    weight: 0.8
    reach: high
    all:
      - fields: [act.program]
        match:
          - ^[a-z]:\\(ProgramData\\Microsoft\\Windows Defender\\Platform\\[\d.-]{1,30}|Program Files\\Windows Defender( Advanced Threat Protection)?)\\(MsMpEng|MsSense|MpDefenderCoreService)\.exe$
    unless: [*process-start]

  - id: session-manager
    name: a core Windows process opening another, as it does for every process
    weight: 0.7
    reach: medium
    all:
      - { fields: [act.program], match: ['^[a-z]:\\Windows\\System32\\(csrss|wininit|smss)\.exe$'] }
    unless:
      - { fields: [CallTrace], match: [UNKNOWN] }

  - id: servicing-child
    name: a Windows program started by Windows servicing
    weight: 0.65
    reach: medium
    all:
      - { fields: [act.parent], match: [*servicing] }
      - &windows-program
        fields: [act.program]
        match:
          [
            '^[a-z]:\\Windows\\(System32|SysWOW64|Microsoft\.NET\\Framework(64)?\\v[\d.]{1,12})\\(wbem\\|WindowsPowerShell\\v1\.0\\)?[^\\]{1,60}$',
          ]

  - id: management-agent
    name: a management agent, run from its installation folder
    weight: 0.55
    reach: medium
    all:
      - fields: [act.parent]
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
      - { fields: [act.program, ModifyingApplication], match: ['^[a-z]:\\Windows\\(System32|SysWOW64)\\msiexec\.exe$'] }
      - { fields: [act.command, act.file, ApplicationPath], match: ['^"?[a-z]:\\Program Files( \(x86\))?\\'] }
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
      - fields: [act.file]
        match:
          - ^[a-z]:\\(Windows\\(diagnostics\\system|System32\\WindowsPowerShell\\v1\.0\\Modules)|ProgramData\\Microsoft\\Windows Defender Advanced Threat Protection\\(DataCollection|Downloads))\\
      - { fields: [EventID], match: [^4104$] }

  - id: installed-software
    name: software in a folder that only administrators can write to
    weight: 0.45
    reach: low
    all:
      - fields: [act.command]
        match:
          - ^"?(\\\?\?\\)?([a-z]:\\Program Files( \(x86\))?|%ProgramFiles%|[a-z]:\\ProgramData\\Microsoft\\Windows Defender)\\
          - ^"?(\\\?\?\\)?((\\SystemRoot|%SystemRoot%|[a-z]:\\Windows)\\)?System32\\(drivers|DriverStore)\\

  - id: refused-request
    name: a request that the server refused, as it does for the scanning that every public site sees
    weight: 0.8
    reach: high
    artifact: web_request
    all:
      - { fields: [act.code], match: ['^(40[03456]|410|444)$'] }

  - id: package-script
    name: a package's own install script, run by the package manager
    weight: 0.65
    reach: medium
    artifact: auditd
    all:
      - fields: [act.command]
        match: ['^(/usr)?/bin/(ba)?sh (-e )?/var/(lib/dpkg/(info|tmp\.ci)/[\w.:+-]{1,120}|tmp/rpm-tmp\.\w{6}) ']
      - &root { fields: [uid], match: [^0$] }
    unless:
      - &compound { fields: [act.command], match: ['[;&|`\n]|\$\(|/\.\./'] }
  - id: package-files
    name: the package manager writing a package's files
    weight: 0.75
    reach: medium
    artifact: auditd
    all:
      - { fields: [act.program], match: ['^(/usr)?/bin/(dpkg|rpm|dnf5|pacman)$|^/sbin/apk$'] }
      - *root
    unless:
      - &execution { fields: [Types], match: [EXECVE] }

  - id: configuration-management
    name: configuration management, working as root from its own folder with nobody logged in
    weight: 0.55
    reach: medium
    artifact: auditd
    all:
      - fields: [act.program, cwd]
        match: ['^/(opt/(puppetlabs|chef|cinc|saltstack)|var/(lib/cloud|lib/waagent|cfengine|cache/salt))/.{0,200}']
      - &unattended { fields: [auid], match: [^4294967295$] }
      - *root

  - id: log-rotation
    name: log rotation, run by the system from its own program
    weight: 0.8
    reach: high
    artifact: auditd
    all:
      - { fields: [act.program], match: ['^/usr/sbin/logrotate$|^(/usr)?/lib/systemd/systemd-journald$'] }
      - { fields: [act.file], match: ['^/var/log/.{1,200}'] }
      - *root
    unless: [*execution, { fields: [act.file], match: ['/\.\./'] }]

  - id: vendor-installer
    name: an install script fetched over HTTPS from its vendor's own domain
    weight: 0.65
    reach: medium
    all:
      # The whole command must be the one download. No domain on which a customer can host files belongs here.
      - fields: [act.command]
        match:
          - ^(sudo )?(curl|wget)[ a-z=.'0-9-]{0,60} https://(get\.docker\.com|sh\.rustup\.rs|get\.k3s\.io|(deb|rpm)\.nodesource\.com|tailscale\.com|astral\.sh)(/[\w./-]{0,60})?( -[a-z]{1,6})? ?\| ?(sudo (-E )?)?(ba)?sh( -)?$
          - ^/bin/bash -c "\$\(curl -fsSL https://raw\.githubusercontent\.com/Homebrew/install/(HEAD|master)/install\.sh\)"$

  - id: apple-agent
    name: one of Apple's own jobs, whose program is in a folder that the system protects
    weight: 0.8
    reach: medium
    artifact: launchd_job
    all:
      - { fields: [act.file], match: ['^/(System/Library|Library/Apple|usr/libexec)/.{1,300}'] }
      - { fields: [Label], match: ['^com\.apple\..{1,200}'] }
    unless:
      - *compound
      - { fields: [InsertedLibraries], match: ['^.{1,300}'] }
      - { fields: [act.file], match: ['\.framework/.{0,200}/(python|ruby|perl|tclsh)[\d.]{0,8}$'] }

  - id: security-toolkit
    name: a sample in the package folder of a penetration testing tool, which no web server serves
    weight: 0.8
    reach: high
    artifact: web_script
    all:
      - { fields: [File], match: ['(^|/)usr/share/(webshells|laudanum|seclists|metasploit-framework|exploitdb)/'] }
    unless:
      - { fields: [File], match: ['(www|htdocs|html|webapps|wwwroot|srv)/'] }
