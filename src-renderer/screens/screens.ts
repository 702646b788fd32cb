import { Flag, House, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { CaseView } from '../api';
import { Findings } from './findings/findings';
import { Start } from './start/start';

interface Screen {
  id: string;
  title: string;
  group: 'Case' | 'Explore' | 'Custody' | 'Workstation';
  /** A case about an incident text has no `evidence`. Without the `store`, the shell offers to rebuild it. */
  needs: 'nothing' | 'case' | 'evidence' | 'store';
  icon: LucideIcon;
  component: ComponentType;
}

/** In the order of the sidebar. The palette and the Ctrl+number keys follow it. */
// prettier-ignore
const SCREENS: Screen[] = [
  { id: 'findings', title: 'Findings', group: 'Case', needs: 'evidence', icon: Flag, component: Findings },

  { id: 'start', title: 'Start', group: 'Workstation', needs: 'nothing', icon: House, component: Start },
];

export function availableScreens(view: CaseView | null): Screen[] {
  if (!view) return SCREENS.filter(({ needs }) => needs === 'nothing');
  return SCREENS.filter(({ needs }) => view.report.subject === 'evidence' || needs === 'nothing' || needs === 'case');
}
