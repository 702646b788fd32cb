/** Puts matters before the three analysts, each of which first makes its own logged calls. */
import { pinnedAnalysts } from '../../panel/analysts';
import type { PanelResult } from '../../panel/artifacts';
import type { Fact, FindingMaterial } from '../../panel/material';
import { runPanel } from '../../panel/orchestrator';
import { giveWay } from '../../system/concurrency';
import { groupBy, sortedBy } from '../../system/order';
import { listPeriods } from '../../tools/acts/baseline';
import { matchSigmaRules } from '../../tools/case/match-sigma-rules';
import { type Casefile, fetchRecords } from '../casefile';
import type { Inventory } from '../inventory';
import type { Playbook } from '../playbook';
import type { Finding } from '../results';
import type { Run } from '../run';
import { benignFacts } from './benign-facts';
import { maliciousFacts } from './malicious-facts';
import { type Matter, type Setting, settingOf, sharedMaterial } from './matter';
import { skepticFacts } from './skeptic-facts';

/** A finding with more matches than this is judged on the records that it cites, and so is never explained away. */
const MAX_RECORDS_SHOWN = 2000;
/** Of findings that are judged together, the gravest, and the first records of each. */
const TOGETHER = { findings: 40, records: 3 };

/** Linked findings, the gravest first, with the records of other acts that join them. */
export interface Group {
  findings: readonly Finding[];
  refs: readonly string[];
  facts?: Fact[];
}

export interface Panel {
  /** Each finding by itself, by its id. One that was judged before is not judged again. */
  onFindings(findings: readonly Finding[]): Promise<Map<string, PanelResult>>;
  /** The same, knowing the incident that each is a step of. */
  onSteps(incidents: ReadonlyMap<Finding, Fact>): Promise<Map<string, PanelResult>>;
  /** Each group as one matter. */
  onGroups(groups: readonly Group[]): Promise<PanelResult[]>;
  /** What a second panel is told of a finding, which need not be one of those judged. */
  materialOf(finding: Finding): Promise<FindingMaterial>;
}

export function leansBenign({ artifacts }: PanelResult): boolean {
  return artifacts.some(
    ({ role, claims }) => role === 'benign' && claims.some(({ direction }) => direction === 'benign'),
  );
}

/** The gravest of each rule go first, so that what was done on every host does not crowd out the rest. */
function shownTogether(findings: readonly Finding[]): Finding[] {
  const byRule = [...groupBy(findings.entries(), ([, { rules }]) => rules[0]?.id).values()];
  const turns = byRule.flatMap((all) => all.map(([place], turn) => ({ place, turn })));
  const chosen = sortedBy(
    turns,
    ({ turn }) => turn,
    ({ place }) => place,
  ).slice(0, TOGETHER.findings);
  return sortedBy(chosen, ({ place }) => place).map(({ place }) => findings[place]!);
}

export function convene(run: Run, file: Casefile, inventory: Inventory, playbook: Playbook, knowledge: string): Panel {
  const analysts = pinnedAnalysts(knowledge);
  const gatherers = Object.entries({
    benign: benignFacts(run, file),
    malicious: maliciousFacts(run, file),
    skeptic: skepticFacts(run, file, inventory),
  });
  const judged = new Map<string, PanelResult>();
  let setting: Setting | undefined;

  async function materialsOf(matters: readonly Matter[]): Promise<FindingMaterial[]> {
    if (matters.length === 0) return [];
    setting ??= settingOf(inventory, await run.all(listPeriods));
    const materials = matters.map((matter) => sharedMaterial(matter, file, setting!));
    for (const [role, gather] of gatherers) {
      (await gather(matters)).forEach((facts, at) =>
        materials[at]!.facts.push(...facts.map((fact) => ({ ...fact, role }))),
      );
    }
    return materials;
  }

  async function decide(matters: readonly Matter[]): Promise<PanelResult[]> {
    const results: PanelResult[] = [];
    for (const material of await materialsOf(matters)) {
      await giveWay();
      results.push(await runPanel(material, analysts, playbook.panel));
    }
    return results;
  }

  const recordsOf = (refs: readonly string[]): Matter['records'] => refs.map((ref) => file.records.get(ref)!);
  const alone = (finding: Finding, refs = finding.record_refs): Matter => ({
    kind: 'finding',
    findings: [finding],
    records: recordsOf(refs),
  });

  /** An intruder's record could hide among a rule's many innocent matches, so an innocent sample is judged again in full. */
  async function withEveryMatch(findings: readonly Finding[]): Promise<{ finding: Finding; refs: string[] }[]> {
    const sampled = findings.filter(
      ({ exception, count, record_refs }) => !exception && count > record_refs.length && count <= MAX_RECORDS_SHOWN,
    );
    const calls = sampled.map(({ host, rules, first_seen, last_seen }) => ({
      host,
      rule_id: rules[0]!.id,
      ...(first_seen && last_seen ? { from: first_seen, to: last_seen } : {}),
    }));
    return (await run.each(matchSigmaRules, calls)).flatMap((all, at) => {
      const refs = all.filter(({ exception_id }) => exception_id === null).map(({ record_ref }) => record_ref);
      return refs.length > 0 && refs.length <= MAX_RECORDS_SHOWN ? { finding: sampled[at]!, refs } : [];
    });
  }

  const keyOf = ({ id, rules, count, exception }: Finding): string => `${id} ${rules.length} ${count} ${exception?.id}`;

  return {
    async onFindings(findings) {
      const fresh = findings.filter((finding) => !judged.has(keyOf(finding)));
      const results = await decide(fresh.map((finding) => alone(finding)));
      for (const [at, finding] of fresh.entries()) judged.set(keyOf(finding), results[at]!);
      const again = await withEveryMatch(fresh.filter((_, at) => leansBenign(results[at]!)));
      await fetchRecords(
        run,
        file,
        again.flatMap(({ refs }) => refs),
      );
      const inFull = await decide(again.map(({ finding, refs }) => alone(finding, refs)));
      for (const [at, { finding }] of again.entries()) judged.set(keyOf(finding), inFull[at]!);
      return new Map(findings.map((finding) => [finding.id, judged.get(keyOf(finding))!]));
    },
    async onSteps(incidents) {
      const findings = [...incidents.keys()];
      const results = await decide(
        findings.map((finding) => ({ ...alone(finding), facts: [incidents.get(finding)!] })),
      );
      return new Map(findings.map(({ id }, at) => [id, results[at]!]));
    },
    async onGroups(groups) {
      const shown = groups.map((group) => {
        const findings = shownTogether(group.findings);
        const own = findings.flatMap(({ record_refs }) => record_refs.slice(0, TOGETHER.records));
        return { ...group, findings, refs: [...new Set([...own, ...group.refs])] };
      });
      await fetchRecords(
        run,
        file,
        shown.flatMap(({ refs }) => refs),
      );
      return decide(shown.map(({ refs, ...group }) => ({ ...group, kind: 'incident', records: recordsOf(refs) })));
    },
    async materialOf(finding) {
      await fetchRecords(run, file, finding.record_refs);
      return (await materialsOf([alone(finding)]))[0]!;
    },
  };
}
