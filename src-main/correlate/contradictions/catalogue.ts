import type { ContradictionCheck } from './check';
import { logCleared } from './log-cleared';

export const CHECKS: readonly ContradictionCheck[] = [logCleared];
