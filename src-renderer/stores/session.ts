import { create } from 'zustand';
import {
  api,
  asCallError,
  type CallError,
  type CallInput,
  type CaseView,
  type Job,
  type Place,
  type Review,
  type ReviewCommand,
  type State,
} from '../api';
import { startVerification, useChecks } from './checks';
import { closeInspector } from './inspector';
import { go, useNavigation } from './navigation';

interface Session {
  state: State | null;
  case: CaseView | null;
  /** The examiners' work on the open case. `review()` keeps it up to date. */
  review: Review | null;
  job: Job | null;
  /** Counts the cases opened. Screens are keyed by it, so nothing of one case shows in the next. */
  opening: number;
  /** A case that would not open, and why. */
  obstacle: { place: Place; error: CallError } | null;
  /** Evidence that was picked or dropped for a new case. */
  evidence: Place | null;
}

export const useSession = create<Session>(() => ({
  state: null,
  case: null,
  review: null,
  job: null,
  opening: 0,
  obstacle: null,
  evidence: null,
}));

/** The open case, for a screen that is shown only with one. */
export function useCase(): CaseView {
  return useSession((session) => session.case)!;
}

/** The workstation's state. No screen is shown before it has loaded. */
export function useWorkstation(): State {
  return useSession((session) => session.state)!;
}

export function useReview(): Review {
  return useSession((session) => session.review)!;
}

export function useZone(): string {
  return useSession((session) => session.state?.settings.display_zone ?? 'UTC');
}

export async function showCase(view: CaseView | null): Promise<void> {
  const state = await api.getState();
  const reviewed = view && (await api.getReview());
  closeInspector();
  useChecks.setState(useChecks.getInitialState());
  useNavigation.setState({ ...useNavigation.getInitialState(), screen: view ? 'overview' : 'start' });
  useSession.setState(({ opening }) => ({
    ...useSession.getInitialState(),
    state,
    job: state.job,
    case: view,
    review: reviewed,
    opening: opening + 1,
  }));
}

export async function loadSession(): Promise<void> {
  await showCase(await api.getCase());
}

export async function openCase(place: Place, readOnly = false): Promise<void> {
  try {
    const view = await api.openCase({ case: place.handle, read_only: readOnly });
    await showCase(view);
    if (view.kind === 'bundle') {
      go('audit');
      startVerification();
    }
  } catch (error) {
    if (useSession.getState().case && !(await api.getCase())) await showCase(null);
    useSession.setState({ obstacle: { place, error: asCallError(error) } });
  }
}

export async function pickCase(picker: 'case' | 'bundle'): Promise<void> {
  const place = await api.pick({ picker });
  if (place) await openCase(place);
}

export async function closeCase(): Promise<void> {
  await api.closeCase();
  await showCase(null);
}

/** Logs one act of the examiner. */
export async function review(command: ReviewCommand): Promise<void> {
  useSession.setState({ review: (await api.review({ command })).review });
}

export async function saveSettings(change: CallInput<'saveSettings'>): Promise<void> {
  useSession.setState({ state: await api.saveSettings(change) });
}

export async function locateEvidence(batch: number, picker: 'evidence-folder' | 'evidence-file'): Promise<void> {
  const place = await api.pick({ picker });
  if (place) useSession.setState({ case: await api.locateEvidence({ batch, evidence: place.handle }) });
}

export async function rebuildStore(): Promise<void> {
  useSession.setState({ case: await api.rebuildStore() });
}
