import type { Report } from '../../report/report';
import { repeated, warn } from './output';

export const YARA_RULES = [
  '--yara <path>',
  'pin a file or folder of YARA rules, for sift_yara_scan; may be repeated',
  repeated,
] as const;

export function warnOfIdleYara({ coverage }: Report): void {
  const gap = coverage.gaps.find(({ kind, subject }) => kind === 'rules_not_run' && subject === 'yara');
  if (gap) warn(gap.message);
}
