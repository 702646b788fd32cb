import { CASE_FOLDERS } from '../custody/layout';
import { OFFLINE_ANALYSTS } from '../panel/analysts';
import type { Label, PanelResult, Verdict } from '../panel/artifacts';
import type { Fact, FindingMaterial } from '../panel/material';
import { judgeCase, type JudgedHost, judgeHost, judgeIncident } from '../panel/verdicts';
import { jsonLines } from '../system/digest';
import { groupBy, sortedBy, sortedUnique } from '../system/order';
import { counted } from '../system/words';
import { coverageOf } from './coverage';
import { standInFinding } from './incidents/examiners-seeds';
import { allSteps, type Incident, restsOnExaminer, type Story } from './incidents/schema';
import { type Account, hostsEntered, spanOf } from './incidents/story';
import type { Inventory } from './inventory';
import type { Group, Panel } from './panel/convene';
import type { Playbook } from './playbook';
import type { Finding, Result } from './results';
import type { Run } from './run';

/** Beside its findings' records, the panel is shown this many of an incident's other steps. */
const STEPS_SHOWN = 10;
const WORST_FIRST: Label[] = ['MALICIOUS', 'UNCERTAIN', 'BENIGN'];

interface Case {
  run: Run;
  playbook: Playbook;
  panel: Panel;
  inventory: Inventory;
  findings: readonly Finding[];
  accounts: readonly Account[];
}

export interface Judgement {
  /** By finding id. */
  labels: Map<string, Label>;
  /** The malicious ones first. */
  incidents: Incident[];
  hosts: Result<'verdict'>['hosts'];
  /** The verdicts on findings that belong to no host. */
  unplaced: Verdict[];
  /** What a second panel is told of a finding, which need not be one of those judged. */
  materialOf(finding: Finding): Promise<FindingMaterial>;
}

/** Logs each panel, and restates them in the case as one file for each analyst and one for convergence. */
export async function recordPanels(run: Run, panels: Result<'panel'>[]): Promise<void> {
  await run.recordAll('panel', panels);
  const write = (name: string, lines: object[]): void =>
    run.write(`${CASE_FOLDERS.panel}/${name}.jsonl`, jsonLines(lines));
  const artifacts = panels.flatMap(({ finding_id, artifacts }) =>
    artifacts.map((artifact) => ({ finding_id, ...artifact })),
  );
  for (const role of sortedUnique([...OFFLINE_ANALYSTS, ...artifacts].map(({ role }) => role))) {
    write(
      role,
      artifacts.filter((artifact) => artifact.role === role),
    );
  }
  write(
    'convergence',
    panels.map(({ finding_id, convergence }) => ({ finding_id, ...convergence })),
  );
}

function weakestLinks(story: Story): Fact[] {
  const inferred = allSteps(story).flatMap(({ link }) => (link?.strength === 'inferred' ? link : []));
  const text = `Inferred links: ${inferred.length} among ${counted(allSteps(story).length, 'step')}. The first: ${inferred[0]?.reason}.`;
  return inferred.length > 0 ? [{ kind: 'inferred_link', role: 'skeptic', value: `${inferred.length}`, text }] : [];
}

function groupOf({ story, findings }: Account): Group {
  const shown = allSteps(story)
    .filter(({ got_in }) => got_in)
    .slice(0, STEPS_SHOWN);
  return {
    findings: findings.length > 0 ? findings : [standInFinding(story)],
    refs: shown.map(({ record_refs }) => record_refs[0]!),
    facts: weakestLinks(story),
  };
}

function incidentOf({ story, findings, is_seeded }: Account, result: PanelResult, playbook: Playbook): Incident {
  const [steps, hosts] = [allSteps(story), hostsEntered(story)];
  const judged = { ...story, findings, is_seeded, rests_on_examiner: restsOnExaminer(steps), panel: result };
  const stepsOn = groupBy(steps, ({ host }) => host);
  const byExaminer = hosts.filter((name) => restsOnExaminer(stepsOn.get(name) ?? []));
  return { ...story, panel: result, verdict: judgeIncident(judged, hosts, playbook.panel, byExaminer) };
}

function incidentFact({ id, verdict: { label } }: Incident): Fact {
  const text = `It is a step of the incident ${id}, which was judged ${label}.`;
  return { kind: 'incident', value: id, text, is_malicious: label === 'MALICIOUS' };
}

/** Logs a `panel` result for each finding, each incident with its movements, and one `verdict`. */
export async function judge(known: Case): Promise<Judgement> {
  const { run, playbook, panel, inventory, findings, accounts } = known;
  const panels = new Map<string, PanelResult>();
  const results = await panel.onGroups(accounts.map(groupOf));
  const judged = accounts.map((account, at) => ({ ...account, incident: incidentOf(account, results[at]!, playbook) }));
  // A finding of two incidents is judged as a step of the first.
  const stepOf = new Map<Finding, Fact>();
  for (const { incident, findings: own } of judged.filter(({ incident }) => incident.verdict.label !== 'BENIGN')) {
    for (const finding of own) if (!stepOf.has(finding)) stepOf.set(finding, incidentFact(incident));
  }
  for (const [id, result] of await panel.onSteps(stepOf)) panels.set(id, result);
  for (const [id, result] of await panel.onFindings(findings.filter((finding) => !panels.has(finding.id))))
    panels.set(id, result);
  await recordPanels(
    run,
    findings.map(({ id }) => ({ finding_id: id, ...panels.get(id)! })),
  );

  const ranked = sortedBy(judged, ({ incident }) => WORST_FIRST.indexOf(incident.verdict.label));
  const incidents = ranked.map(({ incident }) => incident);
  await run.recordAll('incident', incidents);
  const movements = ranked.flatMap((account) => (account.incident.verdict.label === 'BENIGN' ? [] : account.movements));
  await run.recordAll(
    'movement',
    sortedBy(movements, ({ first_seen }) => first_seen),
  );

  const byHost = groupBy(findings, ({ host }) => host);
  const placed = ranked.map((account) => ({
    ...account,
    stepsOn: groupBy(allSteps(account.incident), ({ host }) => host),
  }));
  function verdictOn(name: string): Verdict {
    const here: JudgedHost['incidents'] = placed.flatMap(
      ({ incident, findings: own, is_seeded, movements: hops, stepsOn }) => {
        const steps = stepsOn.get(name) ?? [];
        // A host that the intruder came from is involved, even if its own logs show nothing.
        const departures = hops
          .filter(({ from_host }) => from_host === name)
          .map(({ first_seen }) => ({ datetime: first_seen, until: null }));
        if (steps.length + departures.length === 0) return [];
        const span = spanOf(steps.length > 0 ? steps : departures);
        return {
          ...incident,
          ...span,
          is_seeded,
          rests_on_examiner: restsOnExaminer(steps),
          findings: own,
          steps: steps.length,
          got_in: steps.some(({ got_in }) => got_in),
        };
      },
    );
    const own = (byHost.get(name) ?? []).map((finding) => ({ ...finding, panel: panels.get(finding.id)! }));
    return judgeHost(
      { name, findings: own, incidents: here, coverage: coverageOf(name, inventory, playbook) },
      playbook.panel,
    );
  }
  const hosts = inventory.hosts.map(({ host }) => ({ host, verdict: verdictOn(host) }));
  // A listed file can lie outside every machine's folder. It has no host in the report, but still bears on the case.
  const unplaced = [...byHost.keys()].filter((name) => !hosts.some(({ host }) => host === name)).map(verdictOn);
  const verdict = judgeCase(
    [...hosts.map((host) => host.verdict), ...unplaced],
    incidents.map((incident) => incident.verdict),
  );
  run.record('verdict', { verdict, hosts });
  return {
    labels: new Map([...panels].map(([id, { convergence }]) => [id, convergence.label])),
    incidents,
    hosts,
    unplaced,
    materialOf: (finding) => panel.materialOf(finding),
  };
}
