import {
  Clock,
  FileSignature,
  Flag,
  Gauge,
  GitBranch,
  HardDrive,
  History,
  House,
  Layers,
  Link2,
  ListTree,
  type LucideIcon,
  Network,
  RotateCw,
  Route,
  Scale,
  Server,
  Settings2,
  ShieldCheck,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { CaseView } from '../api';
import { Audit } from './audit/audit';
import { Evidence } from './evidence/evidence';
import { Exceptions } from './exceptions/exceptions';
import { Export } from './export/export';
import { Findings } from './findings/findings';
import { Hosts } from './hosts/hosts';
import { Incident } from './incident/incident';
import { Logons } from './logons/logons';
import { Overview } from './overview/overview';
import { Panel } from './panel/panel';
import { Processes } from './processes/processes';
import { Reasoning } from './reasoning/reasoning';
import { Replay } from './replay/replay';
import { Runs } from './runs/runs';
import { Session } from './session/session';
import { Settings } from './settings/settings';
import { Stacking } from './stacking/stacking';
import { Start } from './start/start';
import { Timeline } from './timeline/timeline';
import { Tools } from './tools/tools';

interface Screen {
  id: string;
  title: string;
  group: 'Case' | 'Explore' | 'Custody' | 'Workstation';
  /** A case about an incident text has no `evidence`. Without the `store`, the shell offers to rebuild it. */
  needs: 'nothing' | 'case' | 'evidence' | 'store';
  icon: LucideIcon;
  component: ComponentType;
  /** It is reached only from something that it shows. */
  isUnlisted?: true;
}

/** In the order of the sidebar. The palette and the Ctrl+number keys follow it. */
// prettier-ignore
const SCREENS: Screen[] = [
  { id: 'incident', title: 'Incident', group: 'Case', needs: 'evidence', icon: Route, component: Incident },
  { id: 'overview', title: 'Overview', group: 'Case', needs: 'case', icon: Gauge, component: Overview },
  { id: 'findings', title: 'Findings', group: 'Case', needs: 'evidence', icon: Flag, component: Findings },
  { id: 'hosts', title: 'Hosts', group: 'Case', needs: 'evidence', icon: Server, component: Hosts },
  { id: 'reasoning', title: 'Reasoning', group: 'Case', needs: 'evidence', icon: GitBranch, component: Reasoning },
  { id: 'panel', title: 'Panel', group: 'Case', needs: 'case', icon: Scale, component: Panel },

  { id: 'timeline', title: 'Timeline', group: 'Explore', needs: 'store', icon: Clock, component: Timeline },
  { id: 'processes', title: 'Process tree', group: 'Explore', needs: 'store', icon: ListTree, component: Processes },
  { id: 'logons', title: 'Logon graph', group: 'Explore', needs: 'store', icon: Network, component: Logons },
  { id: 'stacking', title: 'Stacking', group: 'Explore', needs: 'store', icon: Layers, component: Stacking },
  { id: 'tools', title: 'Tools', group: 'Explore', needs: 'store', icon: Wrench, component: Tools },
  { id: 'session', title: 'Session', group: 'Explore', needs: 'store', icon: UserRound, component: Session, isUnlisted: true },

  { id: 'runs', title: 'Runs', group: 'Custody', needs: 'evidence', icon: History, component: Runs },
  { id: 'exceptions', title: 'Known good', group: 'Custody', needs: 'evidence', icon: ShieldCheck, component: Exceptions },
  { id: 'evidence', title: 'Evidence', group: 'Custody', needs: 'evidence', icon: HardDrive, component: Evidence },
  { id: 'audit', title: 'Audit', group: 'Custody', needs: 'case', icon: Link2, component: Audit },
  { id: 'replay', title: 'Replay', group: 'Custody', needs: 'case', icon: RotateCw, component: Replay },
  { id: 'export', title: 'Export', group: 'Custody', needs: 'case', icon: FileSignature, component: Export },

  { id: 'start', title: 'Start', group: 'Workstation', needs: 'nothing', icon: House, component: Start },
  { id: 'settings', title: 'Settings', group: 'Workstation', needs: 'nothing', icon: Settings2, component: Settings },
];

export function availableScreens(view: CaseView | null): Screen[] {
  if (!view) return SCREENS.filter(({ needs }) => needs === 'nothing');
  return SCREENS.filter(({ needs }) => view.report.subject === 'evidence' || needs === 'nothing' || needs === 'case');
}

export function listedScreens(view: CaseView | null): Screen[] {
  return availableScreens(view).filter(({ isUnlisted }) => !isUnlisted);
}
