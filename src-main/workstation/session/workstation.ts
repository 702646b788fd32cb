import { isCase } from '../../custody/case-folder';
import { askForPasswords, givePassword } from '../../evidence/containers/passwords';
import { InputError } from '../../system/errors';
import { PRODUCT_VERSION } from '../../system/install';
import { isDeeperThan, validated } from '../../system/validate';
import {
  type CallOutput,
  type CaseName,
  CONTRACT,
  type OpenState,
  type Place,
  type Reply,
  type State,
} from '../contract';
import type { CallName } from '../names';
import { builtInPlaybooks } from '../inputs/playbook';
import { CHECKS_ON_CHOICE } from '../inputs/usable';
import { browseCalls } from './browse-calls';
import { caseCalls } from './case-calls';
import { custodyCalls } from './custody-calls';
import { failureReply } from './failure';
import { fileCalls } from './file-calls';
import { type OpenCase, reviewRevision } from './open-case';
import { PICKERS } from './places';
import { runCalls } from './run-calls';
import { createSession, type Handlers, heldTo, type Host, type Session } from './session';
import { caseNameSchema } from './views';

const MAX_DEPTH = 20;
/** The calls that change what other pages show, and are no job: the end of a job is announced anyway. */
const ANNOUNCED: readonly CallName[] = ['review', 'closeCase', 'saveSettings', 'saveLiveSettings', 'forgetRecent'];

/** The contract, implemented for any host. */
export interface Workstation {
  /** Checks the name and the input, and never throws. With `meant`, it acts on no other case or run. */
  answer<N extends CallName>(name: N, input: unknown, meant?: CaseName): Promise<Reply<CallOutput<N>>>;
  /** Gives a handle to a path that the analyst named to the host itself, as by dropping it on the window. */
  admit(path: string): Place;
  close(): Promise<void>;
}

function openStateOf(open: OpenCase): OpenState {
  const { id, run, folder, store, evidence } = open;
  return {
    id,
    run,
    name: folder.meta.name,
    has_store: store !== undefined,
    evidence: [...evidence],
    review_revision: reviewRevision(open),
  };
}

function stateOf({ host, preferences, live, jobs, openNow }: Session): State {
  const open = openNow();
  return {
    version: PRODUCT_VERSION,
    warnings: host.warnings,
    settings: preferences.settings(),
    live: live.state(),
    playbooks: builtInPlaybooks(),
    recent: preferences.recent(),
    job: jobs.current(),
    job_failure: jobs.lastFailure(),
    open: open ? openStateOf(open) : null,
  };
}

const HANDLERS: Handlers = {
  ...caseCalls,
  ...runCalls,
  ...browseCalls,
  ...custodyCalls,
  ...fileCalls,
  getState: (_, session) => stateOf(session),
  async pick({ picker }, { host, places }) {
    const path = await host.pick(PICKERS[picker]);
    if (path === undefined) return null;
    const place = places.grant(path, PICKERS[picker].purpose);
    await CHECKS_ON_CHOICE[place.purpose]?.(places.pathOf(place.handle, place.purpose));
    return place;
  },
  saveSettings(change, session) {
    session.preferences.change(change);
    if (change.theme) session.host.showTheme?.(change.theme);
    return stateOf(session);
  },
  async saveLiveSettings(change, session) {
    await session.live.change(change);
    return stateOf(session);
  },
  forgetRecent({ case: handle }, session) {
    session.preferences.forget(session.places.pathOf(handle, 'case'));
    return stateOf(session);
  },
  givePassword: ({ password }) => givePassword(password),
  cancelJob: (_, { jobs }) => jobs.cancel(),
};

export function createWorkstation(host: Host): Workstation {
  const session = createSession(host);
  askForPasswords();
  host.showTheme?.(session.preferences.settings().theme);
  return {
    async answer(name, input = {}, meant) {
      try {
        if (!Object.hasOwn(CONTRACT, name)) throw new InputError(`There is no call named ${JSON.stringify(name)}.`);
        if (isDeeperThan(input, MAX_DEPTH)) throw new InputError(`The call nests more than ${MAX_DEPTH} deep.`);
        // Through JSON, so that a call means the same over a bridge, which keeps `undefined`, as over a socket.
        const args = validated(CONTRACT[name].input, JSON.parse(JSON.stringify(input)), `The call to ${name}`);
        const named = validated(caseNameSchema.optional(), meant, 'The case that the call names');
        const value = await HANDLERS[name](args as never, heldTo(session, named));
        if (ANNOUNCED.includes(name)) host.send({ type: 'progress', job: session.jobs.current() });
        return { ok: true, value };
      } catch (error) {
        return failureReply(error);
      }
    },
    admit: (path) => session.places.grant(path, isCase(path) ? 'case' : 'evidence'),
    async close() {
      await session.jobs.cancel();
      session.close();
    },
  };
}
