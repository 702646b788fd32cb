import { useCallback } from 'react';
import { create } from 'zustand';
import type { Stack, TimelineFilter } from '../api';

/** The row of the timeline to bring into view. */
export interface Focus {
  datetime: string;
  record_ref?: string;
}

/** What the analyst has selected and filtered on each screen, by the screen's id. `history.ts` keeps it. */
export interface Places {
  incident: { incident?: string; step?: string; showsMachines?: boolean; isZoomed?: boolean; isUnfolded?: boolean };
  findings: { finding?: string; text?: string; least?: string; status?: string; isUnfolded?: boolean };
  hosts: { host?: string; text?: string; only?: string };
  /** `subject` is the id of an incident or a finding. */
  panel: { subject?: string; showsSecond?: boolean };
  /** The timeline has a store of its own, of which this is a copy. */
  timeline: { view?: { filter: TimelineFilter }; focus?: Focus };
  processes: {
    host?: string;
    image?: string;
    /** A record, to whose process's ancestors and descendants the tree is narrowed. */
    branch?: string;
    search?: string;
    onlyCited?: boolean;
    selected?: string;
    closed?: string[];
  };
  logons: {
    search?: string;
    outcome?: string;
    includesLocal?: boolean;
    onlyStory?: boolean;
    picked?: string;
    selected?: string;
  };
  stacking: { stack?: Stack; text?: string; host?: string; selected?: string };
  session: { session?: string; selected?: string };
  tools: {
    search?: string;
    tool?: string;
    typed?: Record<string, string>;
    args?: Record<string, unknown>;
    selected?: number;
  };
  evidence: { text?: string; status?: string; selected?: string };
  audit: { text?: string; kind?: string; offset?: number; selected?: string };
  /** The column by which each table is sorted, by the table's label. */
  orders: Record<string, { title: string; sign: number } | undefined>;
}

export const usePlaces = create<Partial<Places>>(() => ({}));

const UNTOUCHED = {};

export function changePlace<S extends keyof Places>(screen: S, change: Places[S]): void {
  usePlaces.setState((places) => ({ [screen]: { ...places[screen], ...change } }));
}

/** `useState` for a screen's selection and filters, which outlast the screen and a reload. */
export function usePlace<S extends keyof Places>(screen: S): [Places[S], (change: Places[S]) => void] {
  return [
    usePlaces((places) => places[screen] ?? UNTOUCHED),
    useCallback((change) => changePlace(screen, change), [screen]),
  ];
}
