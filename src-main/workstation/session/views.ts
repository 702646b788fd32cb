/** What the contract's calls answer with, where that is not the engine's own result. */
import { z } from 'zod';
import type { MountState } from '../../evidence/mount-state';
import type { ReasonCode } from '../../panel/artifacts';
import type { PanelSettings } from '../../panel/settings';
import type { Report } from '../../report/report';
import type { ReviewedCase } from '../../report/view/types';
import type { ListedNote } from '../review/reviewers-notes';
import { type Review as LoggedReview } from '../../report/review';
import type { SourceRange } from '../review/evidence-bytes';
import type { ListedCorrection } from '../inputs/examiners-inputs';
import type { Progress } from '../run/controls';

export type Purpose =
  | 'evidence'
  | 'case'
  | 'cases-folder'
  | 'rules'
  | 'indicators'
  | 'exceptions'
  | 'playbook'
  | 'mapping'
  | 'yara'
  | 'key'
  | 'public-key';

/** A file or folder that the analyst chose. Calls take its `handle`; `path` is only to be shown. */
export interface Place {
  handle: string;
  purpose: Purpose;
  name: string;
  path: string;
}

/** What a host with no native dialogs shows of one folder. A null `path` is the list of folders named at launch. */
export interface FolderListing {
  path: string | null;
  parent: string | null;
  is_writable: boolean;
  entries: { name: string; path: string; kind: 'file' | 'folder' }[];
  total: number;
}

export const themeSchema = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof themeSchema>;

export interface Settings {
  examiner: string;
  theme: Theme;
  /** Times are shown in this zone. It changes nothing in a case. */
  display_zone: string;
  cases_folder: Place;
  rule_packs: Place[];
  /** The name of a built-in playbook, or the analyst's own file. */
  playbook: string | Place;
  /** The signing key last used. Its passphrase is never kept. */
  key: Place | null;
}

export interface LiveState {
  model: string;
  base_url: string;
  /** Where the API key for that address is. The key itself never comes back. */
  key: 'key-store' | 'memory' | 'environment' | null;
  /** What would leave the machine, and to where. */
  notices: { evidence: string; text: string };
}

export interface RecentCase {
  place: Place;
  name: string;
  opened: string;
  verdict: Report['verdict']['label'];
  is_present: boolean;
}

export interface Job {
  title: string;
  /** Whether it ends in a new case or a new run, which is then the open one. */
  is_run: boolean;
  progress: Progress | null;
  /** How many evidence files there are, once they are listed. */
  files: number;
  phase_seconds: number;
  /** The gravest rules that matched while the evidence was read. They are not judged until the run ends. */
  matches: NonNullable<Progress['matches']>;
}

export interface State {
  version: string;
  /** What the host knows to be unsafe, such as a missing sandbox. */
  warnings: string[];
  settings: Settings;
  live: LiveState;
  playbooks: string[];
  recent: RecentCase[];
  job: Job | null;
  /** Why the last job failed, for a page that was reloaded while it waited for the answer. */
  job_failure: string | null;
  open: OpenState | null;
}

/** Enough of the open case for a page to tell that its own copy is out of date. */
export interface OpenState extends CaseName {
  name: string;
  has_store: boolean;
  /** Where each batch of evidence is now. */
  evidence: string[];
  /** As `Review.revision`. */
  review_revision: number;
}

/** How a call names the case and run that it means. */
export const caseNameSchema = z.object({ id: z.string().min(1).max(200), run: z.int().positive() });
export type CaseName = z.infer<typeof caseNameSchema>;

export interface CaseView extends CaseName {
  place: Place;
  name: string;
  examiner: string;
  kind: 'folder' | 'bundle';
  /** If it is open read-only: the reviewer's own log, which goes on from the case's entry number `after`. */
  reviewer: { log: string; after: number } | null;
  /** Whether tools can be called. Without the store, a case is read from its stored outputs. */
  has_store: boolean;
  evidence: { batch: number; location: string; is_present: boolean; mount: MountState }[];
  /** The machine's output. A screen tells the story, dates, hosts and indicators from `reviewed`. */
  report: Report;
  /** It changes with the review: the call `review` answers with the new one, and so does `getCase`. */
  reviewed: ReviewedCase;
  /** What examiners have put right about machines and clocks. */
  corrections: ListedCorrection[];
  /** Set if the evidence does not match the hashes that came with it. */
  hash_warning: { headline: string; details: string[] } | null;
  /** The incident text, if the case is about one. */
  text: string | null;
  thresholds: PanelSettings;
  reasons: Record<ReasonCode, string>;
  tactics: readonly { id: string; name: string }[];
}

export interface Review extends LoggedReview {
  /** The ids of the findings, the examiners' own included, that still stand. */
  standing: string[];
  /** Those of them that the client's report gives, unless the examiner chooses others. */
  leading: string[];
  /** On a case that is open read-only, what reviewers have written. The decisions and notes above are the examiner's. */
  reviewers_notes: ListedNote[];
  /** The number of the examiners' last entry in the log. */
  revision: number;
}

export interface Bytes {
  /** The file, and the record's own bytes in it. */
  source: SourceRange;
  /** Where in the file `hex` starts. */
  offset: number;
  hex: string;
  /** When the whole file was last hashed and found to match the manifest. */
  hashed_at: string;
  audit_id: string;
}
