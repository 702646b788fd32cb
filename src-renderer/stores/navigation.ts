import { create } from 'zustand';
import type { TimelineFilter } from '../api';

const MAX_HISTORY = 50;
const AROUND_MS = 5 * 60_000;

export interface TimelineRequest {
  filter: TimelineFilter;
  /** The row to bring into view. */
  focus?: { datetime: string; record_ref?: string };
}

export const NO_FINDING_FILTER = { text: '', least: '', status: '' };

interface Navigation {
  /** An id from `screens/screens.ts`. */
  screen: string;
  /** The finding that Findings and Panel show. */
  findingId: string | null;
  findingFilter: typeof NO_FINDING_FILTER;
  /** What the Timeline was last sent. Each request is a new object. */
  timeline: TimelineRequest | null;
  history: Pick<Navigation, 'screen' | 'findingId'>[];
}

export const useNavigation = create<Navigation>(() => ({
  screen: 'start',
  findingId: null,
  findingFilter: NO_FINDING_FILTER,
  timeline: null,
  history: [],
}));

export function go(
  screen: string,
  change: Partial<Pick<Navigation, 'findingId' | 'findingFilter' | 'timeline'>> = {},
): void {
  useNavigation.setState(({ screen: from, findingId, history }) => ({
    ...change,
    screen,
    history: from === screen ? history : [...history, { screen: from, findingId }].slice(-MAX_HISTORY),
  }));
}

export function goBack(): void {
  useNavigation.setState(({ history }) => ({ ...history.at(-1), history: history.slice(0, -1) }));
}

export function showFinding(findingId: string): void {
  go('findings', { findingId, findingFilter: NO_FINDING_FILTER });
}

export function showFindingsWith(text: string): void {
  go('findings', { findingId: null, findingFilter: { ...NO_FINDING_FILTER, text } });
}

export function showInTimeline(filter: TimelineFilter): void {
  go('timeline', { timeline: { filter } });
}

/** Five minutes either side of a moment, on its host if one is given. */
export function showAround(datetime: string, of: { host?: string; record_ref?: string } = {}): void {
  const at = (shift: number): string => new Date(Date.parse(datetime) + shift).toISOString();
  const filter = { host: of.host, from: at(-AROUND_MS), to: at(AROUND_MS) };
  go('timeline', { timeline: { filter, focus: { datetime, record_ref: of.record_ref } } });
}
