import { createPublicKey } from 'node:crypto';
import { basename, extname } from 'node:path';
import type { Entry } from '../../custody/chain';
import { CASE_FILES } from '../../custody/layout';
import { isEvidenceAt } from '../../evidence/mount';
import { publish } from '../publish';
import { buildReview } from '../../report/review';
import { fingerprintOf } from '../../custody/signing';
import { leadingIds, standingIds } from '../../report/view/leading';
import { InputError } from '../../system/errors';
import type { CaseTarget } from '../case-access';
import type { Review } from '../contract';
import { countersign } from '../export/countersign';
import { exportBundle } from '../export/bundle';
import { currentBundle, exportReport, previewReport } from '../export/report';
import { exportTable, isOfStory } from '../export/tables';
import { generateKey, openPrivateKey } from '../export/keys';
import { refuseInsideEvidence } from '../refusals';
import { review } from '../review/review';
import { reviewersNotes, reviewForReviewer } from '../review/reviewers-notes';
import { verify } from '../verify/verify';
import { reviewedOf } from './case-view';
import { type OpenCase, pathIfSame, requireEvidence, requireStore, reviewRevision } from './open-case';
import { inThread } from './in-thread';
import type { Handlers, Session } from './session';

const HOLDERS_ACTS = ['conclude', 'withdraw_conclusion', 'describe_batch', 'cut_step', 'restore_step'];

/** Evidence that is away is not named, so that a check says it was left out and does not fail. */
function evidenceIfThere({ evidence }: OpenCase): string[] | undefined {
  return evidence.every(isEvidenceAt) ? evidence : undefined;
}

export function targetOf(session: Session, needsStore = false): CaseTarget {
  const open = session.current();
  const store = needsStore ? requireStore(open) : undefined;
  return { case: open.folder, store, evidence: evidenceIfThere(open), examiner: session.examiner() };
}

/** Asks where to write a file that is named after the case. GTK's dialog does not add an ending itself. */
export async function destination(session: Session, what: string, ending: string): Promise<string | undefined> {
  const suggested = `${basename(session.current().path, '.zip')}-${what.replaceAll(' ', '-')}${ending}`;
  const request = { title: `Export the ${what}`, extensions: [ending.slice(1)], suggested };
  const path = await session.host.pick({ ...request, kind: 'new-file' });
  return path === undefined || extname(path) !== '' ? path : `${path}${ending}`;
}

async function printedReport(session: Session): Promise<Record<string, Uint8Array>> {
  const { folder } = session.current();
  if (!session.host.printPdf) return {};
  publish(folder);
  return { 'report.pdf': await session.host.printPdf(folder.read(CASE_FILES.page)!.toString()) };
}

function reviewersEntries({ folder, reviewedEntries }: OpenCase): Entry[] {
  return reviewedEntries === null ? [] : folder.log.entries.slice(reviewedEntries);
}

function reviewOf(open: OpenCase, reviewed = reviewedOf(open)): Review {
  const { folder, report, reviewedEntries, countersigners } = open;
  const { entries } = folder.log;
  const examiners = buildReview(entries.slice(0, reviewedEntries ?? undefined));
  const logged = reviewedEntries === null ? examiners : reviewForReviewer(entries, reviewedEntries);
  return {
    ...logged,
    standing: [...standingIds(reviewed)],
    leading: [...leadingIds(reviewed, { report, review: examiners })],
    reviewers_notes: reviewersNotes(countersigners, reviewersEntries(open)),
    revision: reviewRevision(open),
  };
}

export const custodyCalls = {
  getReview: (_, session) => reviewOf(session.current()),
  async review({ command }, session) {
    const open = session.current();
    if (HOLDERS_ACTS.includes(command.action) && open.reviewedEntries !== null) {
      throw new InputError('The case is open read-only, and only the examiner who holds it can change that.');
    }
    const done = await review({ ...targetOf(session, 'record_ref' in command || 'record_refs' in command), command });
    const reviewed = reviewedOf(open);
    return { ...done, review: reviewOf(open, reviewed), reviewed };
  },
  verify: ({ case: handle, key }, session) =>
    session.jobs.run('Verifying', async (controls) => {
      const subject = handle
        ? { case: session.places.pathOf(handle, 'case') }
        : { case: await pathIfSame(session.current()), evidence: evidenceIfThere(session.current()) };
      return verify({ ...subject, key: key && session.places.pathOf(key, 'public-key') }, controls);
    }),
  replay: ({ run }, session) =>
    session.jobs.run('Replaying', async (controls) => {
      const open = session.current();
      const request = { case: await pathIfSame(open), evidence: requireEvidence(open), run: run ?? open.run };
      return inThread('replay', request, controls);
    }),
  async createKey({ passphrase }, session) {
    const out = await session.host.pick({
      purpose: 'key',
      kind: 'new-file',
      title: 'Save the new key',
      suggested: 'signing-key.pem',
    });
    if (out === undefined) return null;
    refuseInsideEvidence(out, 'The key', session.openNow()?.evidence ?? []);
    const { private_key, fingerprint } = generateKey({ out, passphrase });
    return { key: session.places.grant(private_key, 'key'), fingerprint };
  },
  checkKey: ({ key, passphrase }, { places }) => ({
    fingerprint: fingerprintOf(createPublicKey(openPrivateKey(places.pathOf(key, 'key'), passphrase))),
  }),
  async exportBundle({ key: handle, passphrase }, session) {
    if (session.current().reviewedEntries !== null)
      throw new InputError('A case that is open read-only cannot be signed.');
    const key = session.places.pathOf(handle, 'key');
    // A wrong passphrase is refused before the analyst is asked for a place.
    openPrivateKey(key, passphrase);
    const out = await destination(session, 'bundle', '.zip');
    if (out === undefined) return null;
    return session.jobs.run('Exporting the bundle', async (controls) =>
      exportBundle({ ...targetOf(session), out, key, passphrase, extras: await printedReport(session) }, controls),
    );
  },
  async countersign({ key: handle, passphrase, note }, session) {
    const open = session.current();
    if (open.kind !== 'bundle') throw new InputError('Only a bundle is countersigned. Open one first.');
    const key = session.places.pathOf(handle, 'key');
    openPrivateKey(key, passphrase);
    const out = await destination(session, 'countersigned bundle', '.zip');
    if (out === undefined) return null;
    const request = {
      bundle: await pathIfSame(session.current()),
      out,
      key,
      passphrase,
      note,
      reviewersEntries: reviewersEntries(open),
      evidence: evidenceIfThere(open),
    };
    return session.jobs.run('Countersigning', (controls) =>
      countersign({ ...request, name: session.examiner() }, controls),
    );
  },
  previewReport: async (choices, session) => previewReport({ ...choices, case: await pathIfSame(session.current()) }),
  async exportReport(choices, session) {
    const { kind, folder, reviewedEntries } = session.current();
    // A case with no bundle is refused before the analyst is asked for a place.
    if (kind === 'folder') currentBundle(folder.log.entries.slice(0, reviewedEntries ?? undefined));
    const out = await destination(session, 'client report', '.docx');
    if (out === undefined) return null;
    const source = kind === 'bundle' ? await pathIfSame(session.current()) : folder;
    const target = { ...targetOf(session), case: source, sealedEntries: reviewedEntries ?? undefined };
    return session.jobs.run('Exporting the report', (controls) =>
      exportReport({ ...target, ...choices, out }, controls),
    );
  },
  async exportTable({ what, format, filter, columns }, session) {
    const needsStore = !isOfStory(what);
    if (needsStore) requireStore(session.current());
    const out = await destination(session, what, format);
    if (out === undefined) return null;
    return session.jobs.run(`Exporting the ${what}`, (controls) =>
      exportTable(
        {
          ...targetOf(session, needsStore),
          what,
          out,
          filter,
          columns,
          sealedEntries: session.current().reviewedEntries ?? undefined,
        },
        controls,
      ),
    );
  },
} satisfies Partial<Handlers>;
