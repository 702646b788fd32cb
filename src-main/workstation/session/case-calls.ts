import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isCase } from '../../custody/case-folder';
import { CASE_FILES } from '../../custody/layout';
import { folderReader, readManifest, readMeta } from '../../custody/case-reader';
import { checkEvidence, mountRecorded } from '../../evidence/manifest';
import { logAndPublish } from '../publish';
import { InputError } from '../../system/errors';
import { realLocation } from '../../system/files';
import { installed } from '../../system/install';
import { analyze } from '../run/analyze';
import type { CaseRequest } from '../run/begin-case';
import { openCaseStore, refuseDifferences } from '../run/case-store';
import type { CaseView } from '../contract';
import { evidenceBytes } from '../review/evidence-bytes';
import type { InvestigateRequest } from '../run/investigate';
import { inThread } from './in-thread';
import { requireEvidence } from './open-case';
import type { Handlers, Session } from './session';

/** A run that was cancelled on this evidence is taken up again, so that its log keeps both attempts. */
function wasCutShort(folder: string, evidence: string | undefined): boolean {
  if (evidence === undefined || !isCase(folder) || existsSync(join(folder, CASE_FILES.report))) return false;
  return readMeta(folderReader(folder)).evidence[0]?.location === realLocation(evidence);
}

/** A new folder in the analyst's cases folder. The name is the client's, so only plain characters reach the path. */
function newCase(session: Session, name: string, evidence?: string): CaseRequest {
  const { cases_folder, examiner } = session.preferences.settings();
  const plain =
    name
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'case';
  const parent = session.places.pathOf(cases_folder.handle, 'cases-folder');
  let folder = join(parent, plain);
  for (let copy = 2; existsSync(folder) && !wasCutShort(folder, evidence); copy++)
    folder = join(parent, `${plain}-${copy}`);
  return { case: folder, name, examiner };
}

function chosenPlaybook({ preferences, places }: Session): string {
  const { playbook } = preferences.settings();
  return typeof playbook === 'string' ? playbook : places.pathOf(playbook.handle, 'playbook');
}

function investigateAs(
  session: Session,
  name: string,
  request: Omit<InvestigateRequest, keyof CaseRequest>,
): Promise<CaseView> {
  return session.jobs.run(
    `Investigating ${name}`,
    async (controls) => {
      const { apiKey } = request;
      const key = typeof apiKey === 'function' ? await apiKey() : apiKey;
      const whole = { ...request, ...newCase(session, name, request.evidence), apiKey: key };
      return session.open(await inThread('investigate', whole, controls));
    },
    { is_run: true },
  );
}

export const caseCalls = {
  investigate({ evidence, name, timezone, year, codepage, require_read_only, live_notice }, session) {
    return investigateAs(session, name, {
      evidence: session.places.pathOf(evidence, 'evidence'),
      rules: session.preferences.settings().rule_packs.map(({ handle }) => session.places.pathOf(handle, 'rules')),
      playbook: chosenPlaybook(session),
      timezone,
      year,
      codepage,
      requireReadOnly: require_read_only,
      ...session.live.request('evidence', live_notice),
    });
  },
  investigateDemo: (_, session) =>
    investigateAs(session, 'Demo (synthetic)', { evidence: installed('resources', 'demo', 'evidence') }),
  analyze: ({ text, name, live_notice }, session) =>
    session.jobs.run(
      `Judging ${name}`,
      async (controls) => {
        const live = session.live.request('text', live_notice);
        const done = await analyze(
          { ...newCase(session, name), ...live, text, playbook: chosenPlaybook(session) },
          controls,
        );
        return session.open(done.case);
      },
      { is_run: true },
    ),
  openCase({ case: handle, read_only }, session) {
    const path = session.places.pathOf(handle, 'case');
    return session.jobs.run('Opening the case', () => session.open(path, read_only));
  },
  async closeCase(_, session) {
    // The job may be another case's, so a call that names the wrong case is refused before it cancels anything.
    const open = session.openNow() && session.current();
    await session.jobs.cancel();
    if (session.openNow()?.id === open?.id) session.close();
  },
  getCase: (_, session) => (session.openNow() ? session.view() : null),
  locateEvidence: ({ batch, evidence }, session) =>
    session.jobs.run('Checking the evidence', async ({ signal }) => {
      const open = session.current();
      if (batch > open.evidence.length) throw new InputError(`The case has no batch ${batch} of evidence.`);
      const recorded = readManifest(open.folder, open.report.inputs.manifest!).filter((line) => line.batch === batch);
      const mount = await mountRecorded(session.places.pathOf(evidence, 'evidence'), batch, recorded);
      const differences = await checkEvidence(mount, recorded);
      signal.throwIfAborted();
      refuseDifferences(differences);
      open.evidence[batch - 1] = mount.root;
      open.bytes = evidenceBytes(open.folder, open.folder.log.entries, open.evidence);
      logAndPublish(open.folder, 'evidence_located', { batch, location: mount.root }, session.examiner());
      return session.view();
    }),
  rebuildStore: (_, session) =>
    session.jobs.run('Rebuilding the store', async (controls) => {
      const open = session.current();
      open.store ??= await openCaseStore(open.folder, { ...controls, evidence: requireEvidence(open) });
      return session.view();
    }),
} satisfies Partial<Handlers>;
