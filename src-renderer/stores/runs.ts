import { create } from 'zustand';
import { api, type CallInput } from '../api';
import { go } from './navigation';
import { notify } from './notices';
import { showCase, useSession } from './session';

/** What the analyst should know of the run that they last started, in the case of that `opening`. */
export const useLastAddition = create<{ opening?: number; notices: string[] }>(() => ({ notices: [] }));

/** Starts the case's next run, and shows what changed. */
export async function addToCase(request: CallInput<'addToCase'>): Promise<void> {
  const { case: view, is_new_run, notices } = await api.addToCase(request);
  if (!is_new_run) return notify(notices.join(' '));
  await showCase(view);
  useLastAddition.setState({ opening: useSession.getState().opening, notices });
  go('runs');
}
