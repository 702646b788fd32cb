import type { ContradictionCheck } from './check';
import { logCleared } from './log-cleared';
import { timestomp } from './timestomp';

export const CHECKS: readonly ContradictionCheck[] = [timestomp, logCleared];
