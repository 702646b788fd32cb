/** The outside programs that Probative can use. None is needed for its main job. */
import { findProgram } from './programs';

export interface OptionalProgram {
  /** Each command that it must have, by every name that the command goes under. */
  commands: Readonly<Record<string, readonly string[]>>;
  /** The arguments that make its first command say its version, and where that stands in what it prints. */
  version: { args: readonly string[]; pattern: RegExp };
  /** The oldest release that works, and the command that replaces an older one. */
  minimum?: { version: string; upgrade: string };
  purpose: string;
  install: string;
}

export const OPTIONAL_PROGRAMS = {
  'The Sleuth Kit': {
    commands: { fls: ['fls'], icat: ['icat'], img_cat: ['img_cat'], istat: ['istat'], mmls: ['mmls'] },
    version: { args: ['-V'], pattern: /Sleuth Kit ver (\S+)/ },
    purpose: 'opens disk images and virtual disks',
    install: 'sudo apt install sleuthkit',
  },
  YARA: {
    commands: { yara: ['yara'] },
    version: { args: ['--version'], pattern: /^(\d+\.\d+\S*)/m },
    purpose: 'scans evidence files with your rules (sift_yara_scan)',
    install: 'sudo apt install yara',
  },
  Volatility: {
    // `vol.py` is as likely to be Volatility 2.
    commands: { vol: ['vol', 'vol3'] },
    version: { args: ['--offline', '--help'], pattern: /Volatility 3 Framework (\S+)/ },
    // The first that has its malware plugins under `windows.malware`.
    minimum: { version: '2.26.2', upgrade: 'pipx upgrade volatility3' },
    purpose: 'examines memory images (sift_vol3_*)',
    install: 'pipx install volatility3',
  },
  Plaso: {
    commands: { log2timeline: ['log2timeline', 'log2timeline.py'], psort: ['psort', 'psort.py'] },
    version: { args: ['--version'], pattern: /log2timeline version (\S+)/ },
    purpose: 'reads formats that Probative does not (sift_plaso_parse)',
    install: 'pipx install plaso',
  },
  'qemu-img': {
    commands: { 'qemu-img': ['qemu-img'] },
    version: { args: ['--version'], pattern: /qemu-img version ([\d.]+)/ },
    purpose: 'opens VHD, VMDK and QCOW2 virtual disks',
    install: 'sudo apt install qemu-utils',
  },
  '7-Zip': {
    commands: { '7z': ['7zz', '7z', '7za'] },
    version: { args: ['i'], pattern: /^7-Zip.*?(\d+\.\d+)/m },
    purpose: 'opens 7z archives',
    install: 'sudo apt install 7zip',
  },
  xz: {
    commands: { xz: ['xz'] },
    version: { args: ['--version'], pattern: /XZ Utils\) (\S+)/ },
    purpose: 'opens .xz logs and tarballs',
    install: 'sudo apt install xz-utils',
  },
  bzip2: {
    commands: { bzip2: ['bzip2'] },
    version: { args: ['--help'], pattern: /Version ([\d.]+)/ },
    purpose: 'opens .bz2 logs and tarballs',
    install: 'sudo apt install bzip2',
  },
  zstd: {
    commands: { zstd: ['zstd'] },
    version: { args: ['--version'], pattern: / v(\d[\d.]+)/ },
    purpose: 'opens .zst logs and tarballs',
    install: 'sudo apt install zstd',
  },
} as const satisfies Record<string, OptionalProgram>;
export type ProgramName = keyof typeof OPTIONAL_PROGRAMS;

/** The name under which each of a program's commands is installed, if all are. */
export function installedCommands(program: ProgramName): Map<string, string> | undefined {
  const { commands }: OptionalProgram = OPTIONAL_PROGRAMS[program];
  const found = Object.entries(commands).flatMap(([command, names]) => {
    const name = names.find((candidate) => findProgram(candidate) !== undefined);
    return name === undefined ? [] : [[command, name] as const];
  });
  return found.length === Object.keys(commands).length ? new Map(found) : undefined;
}

export function versionIn(program: ProgramName, printed: string): string | undefined {
  return OPTIONAL_PROGRAMS[program].version.pattern.exec(printed)?.[1];
}

/** With its numbers padded, a version sorts as text. */
const sortable = (version: string): string => version.replace(/\d+/g, (number) => number.padStart(10, '0'));

/** Why a release of a program cannot be used, if it is too old. */
export function tooOld(program: ProgramName, version: string): string | undefined {
  const { minimum }: OptionalProgram = OPTIONAL_PROGRAMS[program];
  if (!minimum || sortable(version) >= sortable(minimum.version)) return undefined;
  return `it is release ${version}, and Probative needs ${minimum.version} or later. To upgrade it: ${minimum.upgrade}`;
}
