/** Sigma's severities, lowest first. Rules, detections and findings all use them. */
export const LEVELS = ['informational', 'low', 'medium', 'high', 'critical'] as const;
export type Level = (typeof LEVELS)[number];

export function levelRank(level: Level): number {
  return LEVELS.indexOf(level);
}

export function reaches(level: Level, least: Level): boolean {
  return levelRank(level) >= levelRank(least);
}
