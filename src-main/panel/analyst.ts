import type { Abstention, Artifact, Claim, Convergence, EvidenceItem } from './artifacts';
import type { Material } from './material';
import type { PanelSettings } from './settings';

/** What an analyst hands in. None of it is trusted until it is validated. */
export interface Submission {
  evidence: EvidenceItem[];
  claims: Claim[];
  abstention?: Abstention;
}

/** One seat on the panel, whether filled by rules or by a model. The material is all that it sees. */
export interface Analyst {
  role: string;
  analyse(material: Material): Submission | Promise<Submission>;
}

export type ConvergenceRule = (artifacts: Artifact[], settings: PanelSettings) => Convergence;
