/** Scores the corpus's cloud logs: Microsoft 365 records that are named by technique, and an attack on an AWS account. */
import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { currentId } from '../../src-main/system/attack';
import { reaches } from '../../src-main/system/levels';

/** About a third, by a hash of the name. They were not read while the rules were written, but a test now scores them. */
const wasSetAside = (name) => createHash('sha256').update(name).digest().readUInt32BE() % 3 === 0;

/** A name that gives only a parent technique is met by any of its sub-techniques. */
function namesTechnique(labelled, found) {
  const wanted = currentId(labelled);
  return found.some((id) => id === wanted || (!labelled.includes('.') && id.startsWith(`${wanted.slice(0, 5)}.`)));
}

/** Investigates each file by itself, under a neutral name. */
export async function scoreTenantFiles(root, investigate) {
  const folder = join(root, 'cloud', 'm365');
  const scores = [];
  for (const name of readdirSync(folder).sort()) {
    const technique = /^t\d{4}(?:\.\d{3})?/i.exec(name)?.[0].toUpperCase();
    if (!technique) continue;
    const place = mkdtempSync(join(tmpdir(), 'probative-cloud-'));
    try {
      copyFileSync(join(folder, name), join(place, `export${extname(name)}`));
      const { findings, verdict } = await investigate(place);
      const found = findings.filter(({ severity }) => reaches(severity, 'medium')).flatMap((one) => one.techniques);
      scores.push({
        name,
        wasSetAside: wasSetAside(name),
        isFound: namesTechnique(technique, found),
        label: verdict?.label,
      });
    } finally {
      rmSync(place, { recursive: true, force: true });
    }
  }
  return scores;
}

/** What the simulation did, model-labelled from its calls: secrets read, logs removed, a snapshot shared, keys and rights added. */
export const TRAIL_TECHNIQUES = ['T1555.006', 'T1685.002', 'T1537', 'T1098.001', 'T1098.003', 'T1136.003', 'T1552.005'];

/** The events are counted and classed here with `JSON.parse`, apart from the reader under test. */
export async function scoreTrail(root, investigate) {
  const folder = join(root, 'cloud', 'cloudtrail-stratus');
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const events = files.flatMap((bytes) => JSON.parse(bytes).Records);
  const report = await investigate(folder);
  const [incident] = report.incidents;
  const steps = report.incidents.flatMap((one) => one.steps);
  const bySource = new Map(
    files.map((bytes) => [createHash('sha256').update(bytes).digest('hex').slice(0, 16), bytes]),
  );
  const callerAt = (ref) => {
    const [source, offset] = ref.split(/[:#.]/);
    return /"sourceIPAddress":"([^"]*)"/.exec(bySource.get(source).subarray(parseInt(offset, 16)).toString())[1];
  };
  const told = report.findings.filter(({ id }) => incident.finding_ids.includes(id)).flatMap((one) => one.techniques);
  return {
    events: new Set(events.map(({ eventID }) => eventID)).size,
    read: report.coverage.sources.reduce((sum, { records }) => sum + records, 0),
    hosts: report.hosts.map(({ name, verdict }) => [name, verdict.label]),
    accounts: incident.accounts,
    techniques: TRAIL_TECHNIQUES.filter((id) => told.includes(id)),
    steps: steps.length,
    serviceCalls: steps.flatMap(({ record_refs }) => record_refs).filter((ref) => !/^[\d.]+$/.test(callerAt(ref)))
      .length,
  };
}
