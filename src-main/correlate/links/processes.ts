/** Links along the process tree. */
import { type Sql, sql } from '../../store/sql';
import type { Act, LoadedAct } from '../act';
import { isInstrument, isInSystem, isUnknownSoftware, roleOf } from '../programs';
import { firstOfEach, hours, isPerson, isSameAccount, type LinkKind, minutes, NO_PROOF, ownHost } from './link';
import { isNotable } from './routine';

const parent: LinkKind = {
  name: 'parent',
  direction: 'back',
  reason: 'it is the work of that step’s process',
  causeReason: 'that step is the work of its process',
  applies: (act) =>
    act.process !== null && act.action !== 'logon' && (act.action !== 'start' || roleOf(act.path) !== 'application'),
  pairs: (_, acts) => acts.map(({ id, process }) => ({ asked: id, found: process!, proof: null })),
  holds: (found) => isInstrument(found.path),
};

/** A document or a page ran the code. The application's other doings are its user's. */
const openedIn: LinkKind = {
  name: 'opened_in',
  reads: ownHost,
  direction: 'back',
  reason: 'the application, opened shortly before, started it',
  causeReason: 'the application started that step’s process shortly after it was opened',
  applies: (act) => act.action === 'start' && act.process !== null && roleOf(act.by_image) === 'application',
  pairs: (asked) => sql`
    SELECT asked.id AS asked, found.id AS found, ${NO_PROOF} FROM ${asked} AS asked JOIN acts AS found ON found.id = asked.process
    WHERE asked.ticks - found.ticks <= ${minutes(10)} AND regexp_matches(found.command, '\\s.*\\.\\w{2,5}"?(\\s|$)')`,
};

const webRequest: LinkKind = {
  name: 'web_request',
  reads: ownHost,
  direction: 'back',
  reason: 'the server started it as it answered that request, while no other client was asking',
  causeReason: 'the server started that step’s process as it answered, while no other client was asking',
  confirmBy: "The request's body, or the script that it named",
  applies: (act, here) => here.has_requests && act.action === 'start' && roleOf(act.by_image) === 'server',
  // A server logs a request when it arrives or when it is answered, and to the second.
  pairs: (asked) => sql`
    SELECT asked.id AS asked, first(found.id ORDER BY abs(found.ticks - asked.ticks), found.id) AS found, ${NO_PROOF}
    FROM ${asked} AS asked JOIN acts AS found
      ON found.host = asked.host AND found.ticks BETWEEN asked.ticks - seconds(3) AND asked.ticks + seconds(3)
    WHERE found.action = 'request' AND found.outcome <> 'denied'
    GROUP BY asked.id HAVING count(DISTINCT found.remote_address) = 1`,
};

const command: LinkKind = {
  name: 'command',
  direction: 'back',
  reason: 'that command, given a moment before, names what was changed',
  causeReason: 'the command names what that step changed a moment later',
  applies: (act) => act.caused_by !== null,
  pairs: (_, acts) => acts.map(({ id, caused_by }) => ({ asked: id, found: caused_by!, proof: null })),
};

const child: LinkKind = {
  name: 'child',
  reads: ownHost,
  direction: 'forward',
  reason: 'it is the work of that step’s process',
  causeReason: 'that step is the work of its process',
  applies: (act) =>
    (act.action === 'start' || act.action === 'command') && (isInstrument(act.path) || isUnknownSoftware(act.path)),
  pairs: (asked) => sql`
    SELECT process AS asked, id AS found, ${NO_PROOF} FROM acts WHERE process IN (SELECT id FROM ${asked})
    UNION ALL SELECT command, effect, NULL FROM effects WHERE command IN (SELECT id FROM ${asked})`,
  // What such a program does is routine only while it is taken for installed software.
  keeps: (act) => isNotable(isUnknownSoftware(act.by_image) ? { ...act, by_image: null } : act),
};

const isOfUnloggedProcess = ({ process, kind, action, by_image }: Act): boolean =>
  process === null &&
  (kind !== 'logon' || action === 'credentials') &&
  isInstrument(by_image) &&
  !(roleOf(by_image) === null && isInSystem(by_image));

const namesUnloggedProcess = (act: LoadedAct): boolean =>
  act.by_pid !== null && act.datetime !== null && isOfUnloggedProcess(act);

/** An implant often runs from before the logs begin. Its acts then name it, though no act is its start. */
function ofOneProcess(isSame: Sql): Pick<LinkKind, 'direction' | 'applies' | 'pairs' | 'holds' | 'keeps'> {
  return {
    direction: 'forward',
    applies: namesUnloggedProcess,
    pairs(asked) {
      const hourly = firstOfEach(asked, sql`host, by_pid, by_guid, by_image, ticks // ${hours(1)}`);
      return sql`
        SELECT asked.id AS asked, found.id AS found, ${NO_PROOF}
        FROM ${hourly} AS asked JOIN acts AS found ON found.host = asked.host AND found.by_pid = asked.by_pid
        WHERE found.process IS NULL AND found.id <> asked.id AND ${isSame}`;
    },
    holds: isOfUnloggedProcess,
    keeps: isNotable,
  };
}

const ONE_PROCESS = 'one process, whose start was not logged, did both';
const sameProcess: LinkKind = {
  ...ofOneProcess(sql`found.by_guid = asked.by_guid`),
  name: 'same_process',
  applies: (act) => act.by_guid !== null && namesUnloggedProcess(act),
  reads: ownHost,
  reason: ONE_PROCESS,
  causeReason: ONE_PROCESS,
};

/** Process ids are used again, so the program or the person must be the same too. */
const ONE_PROCESS_ID = 'both name one process id, with the same program or account';
const sameProcessId: LinkKind = {
  ...ofOneProcess(sql`(found.by_guid IS NULL OR asked.by_guid IS NULL) AND abs(found.ticks - asked.ticks) <= ${hours(1)}
    AND coalesce(found.logon_id = asked.logon_id, true)
    AND coalesce(file_name(found.by_image) = file_name(asked.by_image),
      ${isSameAccount(sql`asked`, sql`found`)} AND ${isPerson(sql`asked.actor`)})`),
  name: 'same_process_id',
  reads: ownHost,
  reason: ONE_PROCESS_ID,
  causeReason: ONE_PROCESS_ID,
  confirmBy: 'The start of that process, in an older log or in memory',
};

export const PROCESS_LINKS = [parent, openedIn, webRequest, command, child, sameProcess, sameProcessId];
