/**
 * The one account of a case that the terminal, the app, the reports and the exports all tell. It is derived from
 * `report.json` and the review, and never stored. Times are ISO 8601 in UTC. Any text may quote evidence.
 */
import type { Step, Story } from '../../agent/incidents/schema';
import type { Seed } from '../../agent/incidents/examiners-seeds';
import type { Gap } from '../../agent/results';
import type { Label } from '../../panel/artifacts';
import type { Level } from '../../system/levels';
import type { Cut } from '../review';

export interface Span {
  first_seen: string | null;
  last_seen: string | null;
}

/** Why a step belongs: it was reached from the step `from`, which is always in the same incident. */
export type ToldLink = NonNullable<Step['link']>;

export interface ToldStep extends Pick<
  Step,
  | 'id'
  | 'datetime'
  | 'until'
  | 'host'
  | 'account'
  | 'summary'
  | 'outcome'
  | 'severity'
  | 'got_in'
  | 'in_cloud'
  | 'uncollected'
  | 'is_examiners'
  | 'acts'
  | 'finding_ids'
  | 'record_refs'
  | 'audit_ids'
> {
  /** `finding` for a step that is a finding and no act: an examiner's, or one of a 0.1.0 report. */
  kind: Step['kind'] | 'finding';
  action: string;
  link: ToldLink | null;
  /** What its command hid, in brief, if a rule had to decode it. */
  decoded?: string;
  /** One sentence on why it is in the story. */
  why: string;
  /** What puts it there: a rule's finding, a link alone, or an examiner's seed, finding or confirmation. */
  basis: 'finding' | 'link' | 'examiner';
  /** For a logon from another host of the case. */
  from_host: string | null;
  /** The logon session of its first act, for `list_acts` with `host` and `session`. */
  session: string | null;
}

/** A step of the machine's view that the review leaves out. */
export interface LeftOutStep extends ToldStep {
  /** `hung_on` means that only steps which were cut or rejected led to it. */
  because: 'cut' | 'rejected' | 'hung_on';
  /** For `restore_step`, if an examiner cut this very step. */
  cut_id: string | null;
}

/** Something that the story shows, and the steps that show it. */
export interface ToldItem {
  /** `step` means that `value` is the step's whole summary. */
  type: string;
  host: string;
  value: string;
  /** For a `group_member`. */
  group?: string;
  /** Present if only a command shows it. */
  is_stated?: true;
  /** As a sentence, without its full stop. */
  text: string;
  step_ids: string[];
}

export interface ToldMovement {
  from_host: string;
  to_host: string;
  account: string | null;
  datetime: string;
  step_id: string;
}

export interface Credential {
  /** An account's name, or in words a set of accounts whose passwords may have been taken. */
  who: string;
  kind: 'used' | 'prepared' | 'exposed';
  why: string;
  step_id: string;
}

export interface IncidentHost extends Span {
  name: string;
  /** False if the host was only reached, tried or come from. */
  got_in: boolean;
  steps: number;
}

/** One step, or the same step on many hosts. The first speaks for all. */
export interface StepLine {
  step_ids: string[];
  hosts: string[];
  /** For more steps than one, a sentence on where they were done. */
  also: string | null;
}

/** Hosts that were treated alike, and in no other way. */
export interface HostGroup {
  /** Such as `Group A`. It holds within its incident. */
  name: string;
  /** The name of its lane in the drawing. */
  lane: string;
  hosts: string[];
}

/** A step as a folded drawing has it. Its hosts may be the lanes of groups. */
export interface DrawnStep extends ToldStep {
  /** Itself, and the other steps of its line in its lane. */
  stands_for: string[];
}

export interface ItemLine {
  text: string;
  hosts: string[];
  step_ids: string[];
}

/** An incident's lists as they are read. Each holds all of the list that it folds, in the same order. */
export interface FoldedIncident {
  steps: StepLine[];
  groups: HostGroup[];
  /** The first step of each line in each lane. Null if no steps are alike. */
  drawn: DrawnStep[] | null;
  movements: (Omit<ToldMovement, 'to_host'> & { to_hosts: string[] })[];
  persistence: ItemLine[];
  data: ItemLine[];
  credentials: (Pick<Credential, 'who' | 'why'> & Omit<ItemLine, 'text'>)[];
}

export interface ToldIncident extends Span {
  id: string;
  label: Exclude<Label, 'BENIGN'>;
  /** Whether the label rests on an examiner's word. */
  is_examiners_word: boolean;
  statement: string;
  way_in: Story['way_in'];
  /** In the order that they were first touched. */
  hosts: IncidentHost[];
  accounts: string[];
  /** In time order, with those that have no time last. */
  steps: ToldStep[];
  movements: ToldMovement[];
  /** What to remove. */
  persistence: ToldItem[];
  /** What was sent first, and what was only opened last. */
  data: ToldItem[];
  credentials: Credential[];
  finding_ids: string[];
  folded: FoldedIncident;
}

export interface ToldHost extends Span {
  name: string;
  /** Its aliases, but for its own name with a domain. */
  other_names: string[];
  label: Label;
  statement: string;
  incident_ids: string[];
  steps: number;
}

export interface ToldFinding extends Span {
  id: string;
  title: string;
  severity: Level;
  hosts: string[];
}

/** One finding of the run, or the same finding on many hosts. */
export interface FindingLine extends Omit<ToldFinding, 'id'> {
  /** The first speaks for all. */
  finding_ids: string[];
  /** How many say something else than the first, beyond hosts, numbers and times. They follow it, the rarest first. */
  differing: number;
}

/** One gap, or the same gap on many hosts. */
export interface GapLine extends Omit<Gap, 'host'> {
  hosts: string[];
}

export interface RebuildHost {
  name: string;
  /** The time and id of the first step that shows the intruder on it. */
  entered: string | null;
  step_id: string | null;
  /** Where the intruder's last logon up to then came from, if from a host of the case. */
  reached_from: string | null;
  account: string | null;
  last_seen: string | null;
  role: string | null;
  system: string | null;
  addresses: string[];
  steps: number;
  to_remove: string[];
  incident_ids: string[];
}

export interface IndicatorRow extends Span {
  type: string;
  value: string;
  /** The highest among its findings. Null if no finding names it. */
  severity: Level | null;
  hosts: string[];
  finding_ids: string[];
  /** Why blocking or sweeping for it could hit something innocent. */
  caution: string | null;
}

/** The story as one party has it. Its span is that of the incidents that have its label. */
export interface Account extends Span {
  label: Label;
  statement: string;
  /** The malicious ones first. Those that were explained away are not told. */
  incidents: ToldIncident[];
  /** Every host of the case, the compromised first. A span is that of the host's steps in malicious incidents. */
  hosts: ToldHost[];
  /** The findings that stand and belong to no incident, the gravest first. */
  apart: ToldFinding[];
  folded: {
    /** Every finding of the run once, in the report's order. */
    findings: FindingLine[];
    /** `apart`, with the examiners' own findings. */
    apart: FindingLine[];
    gaps: GapLine[];
    /** Every host once, with those of which the same is said. */
    hosts: string[][];
  };
}

export interface ReviewedCase extends Account {
  indicators: IndicatorRow[];
  /** The compromised machines, in the order that they were entered. */
  rebuild: RebuildHost[];
  /** The first of several of those, if its time is known. */
  first_host: string | null;
  /** What is not known, in plain words. */
  unknowns: string[];
  /** The evidence to collect next, each line with the hosts or tenants that it is about. */
  to_collect: string[];
  /** What the software alone made of the last run. Null while the review changes nothing in the story. */
  machine: Account | null;
  left_out: LeftOutStep[];
  /** "Not the intruder": the review's `cut_step`, taken back by `restore_step`. */
  cuts: Cut[];
  /** "This is the intruder": `addToCase` with `seed`, taken back with `withdraw`. */
  seeds: Seed[];
}
