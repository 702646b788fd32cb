import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { accountLines, storyLines } from '../../src-main/entry/cli/story';
import { renderPage } from '../../src-main/report/page/page';
import { viewOf } from '../../src-main/report/page/view';
import { saidOfAll, wordingAmong } from '../../src-main/report/view/alike';
import { firstPage, longLists } from '../../src-main/report/view/first-page';
import { gapLines } from '../../src-main/report/view/folded-case';
import { reviewedCase } from '../../src-main/report/view/reviewed';
import { readCase } from '../../src-main/workstation/case-access';
import { previewReport } from '../../src-main/workstation/export/report';
import { exportTable } from '../../src-main/workstation/export/tables';
import { review } from '../../src-main/workstation/review/review';
import { findingsLike, readReviewed } from '../../src-main/workstation/review/reviewed-case';
import { verify } from '../../src-main/workstation/verify/verify';
import { branchOffices, HIDDEN_SECRET, ODD_COMMAND, SECRET, SPARED, STRUCK } from '../support/branch-offices';
import { caseOf } from '../support/cases';
import { jsonLinesOf } from '../support/cli';
import { scratch } from '../support/scratch';

const times = (text, part) => text.split(part).length - 1;
const sorted = (values) => [...values].sort();
const ENCODED = 'PowerShell started with an encoded command';

describe('what counts as the same on another host', () => {
  const wordingOf = wordingAmong(
    ['WS1', 'WS2'].map((name, n) => ({ name, aliases: [], profile: { addresses: [{ address: `10.0.0.${n}` }] } })),
  );
  const isSame = (one, other) => wordingOf(one).shape === wordingOf(other).shape;

  it('disregards hosts, their addresses and counts', () => {
    expect(isSame('psexec \\\\ws1 wrote 1,204 files', 'psexec \\\\10.0.0.1 wrote 7 files')).toBe(true);
  });

  it('keeps another program, account, outside address, port or user’s folder apart', () => {
    expect(isSame('ran a1.exe', 'ran a2.exe')).toBe(false);
    expect(isSame('ana logged on', 'ben logged on')).toBe(false);
    expect(isSame('connected to 203.0.113.5', 'connected to 203.0.113.6')).toBe(false);
    expect(isSame('ran C:\\Users\\ana\\a.exe', 'ran C:\\Users\\ben\\a.exe')).toBe(false);
    expect(isSame('netsh localport=445', 'netsh localport=3389')).toBe(false);
  });

  it('tells once what was assumed in many folders', () => {
    const assumed = (folder, zone) => ({
      kind: 'assumption',
      message: `Times under "${folder}" were read as ${zone}.`,
    });
    const gaps = [...['p1', 'p2', 'p3', 'p4'].map((folder) => assumed(folder, 'UTC')), assumed('p5', 'Asia/Tokyo')];
    expect(gapLines(gaps).map(({ message }) => message)).toEqual([
      'Times under 4 folders, such as "p1", were read as UTC.',
      'Times under "p5" were read as Asia/Tokyo.',
    ]);
  });

  it('never rewrites what a sentence quotes', () => {
    expect(saidOfAll('On WS1, remove the account WS1\\x', ['WS1', 'WS2'])).toBe(
      'On 2 hosts (as on WS1), remove the account WS1\\x',
    );
    expect(saidOfAll('WS1/a.evtx is empty.', ['WS1', 'WS2'])).toBe('On 2 hosts, as on WS1: WS1/a.evtx is empty.');
  });
});

describe('an intrusion that does the same to many hosts', () => {
  let original, view, told, incident;
  const lineWith = ({ steps, folded }, words) =>
    folded.steps.find(({ step_ids }) => steps.find(({ id }) => id === step_ids[0]).summary.includes(words));

  beforeAll(async () => {
    original = await caseOf(branchOffices());
    const { reader, log } = await readCase(original.folder);
    view = viewOf(reader, log);
    told = view.reviewed;
    [incident] = told.incidents;
  });

  it('is told once for those hosts, and a host that saw more stands apart', () => {
    expect(lineWith(incident, 'delete shadows')).toMatchObject({
      hosts: STRUCK,
      also: '5 such steps on 5 hosts: Group A and DESK-A.',
    });
    expect(incident.folded.groups).toMatchObject([{ hosts: STRUCK.slice(0, 4) }]);
    expect(lineWith(incident, ODD_COMMAND)).toMatchObject({ hosts: ['DESK-A'], also: null });
    expect(incident.folded.persistence).toContainEqual(
      expect.objectContaining({ text: expect.stringMatching(/^On 5 hosts, remove the service lockd/), hosts: STRUCK }),
    );
  });

  it('loses no step, finding, gap or host by folding', () => {
    const ids = incident.steps.map(({ id }) => id);
    expect(sorted(incident.folded.steps.flatMap(({ step_ids }) => step_ids))).toEqual(sorted(ids));
    expect(sorted(incident.folded.drawn.flatMap(({ stands_for }) => stands_for))).toEqual(sorted(ids));
    const { findings, coverage, hosts } = view.report;
    expect(sorted(told.folded.findings.flatMap(({ finding_ids }) => finding_ids))).toEqual(
      sorted(findings.map(({ id }) => id)),
    );
    expect(told.folded.gaps.reduce((sum, line) => sum + (line.hosts.length || 1), 0)).toBe(coverage.gaps.length);
    expect(sorted(told.folded.hosts.flat())).toEqual(sorted(hosts.map(({ name }) => name)));
  });

  it('gives the same finding one line, and puts the one that differs first among the others', () => {
    const lines = told.folded.apart.filter(({ title }) => title === ENCODED);
    expect(lines).toMatchObject([{ hosts: [...SPARED].reverse(), differing: 1 }]);
    expect(accountLines(told, false).join('\n')).toContain('of which 1 with another account, source, program');
    expect(view.report.findings.find(({ id }) => id === lines[0].finding_ids[1]).host).toBe(SPARED.at(-1));
  });

  it('does not take a finding or a logon that came from another host for the same', () => {
    const report = structuredClone(view.report);
    const [lead, , ...same] = told.folded.apart.find(({ title }) => title === ENCODED).finding_ids;
    for (const finding of report.findings) finding.summary += ` From ${finding.id === same[0] ? 'DESK1' : 'STORE1'}.`;
    report.incidents[0].steps.find(({ host, from_host }) => host === 'DESK-C' && from_host).from_host = 'STORE1';
    const { folded, incidents } = reviewedCase({ ...view, report });
    expect(folded.apart.find(({ finding_ids }) => finding_ids.includes(lead)).differing).toBe(2);
    expect(incidents[0].folded.groups).toEqual([]);
  });

  it('has a page that gives each line once, in which every link leads somewhere', () => {
    const page = original.text('report.html');
    // One line for the desks that were only maintained, and one finding in the incident.
    expect(times(page, `. ${ENCODED}</h4>`)).toBe(2);
    expect(times(page, 'Amcache: none in the evidence')).toBe(1);
    const targets = new Set([...page.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id));
    const wanted = [...page.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
    expect([...wanted, ...view.report.findings.map(({ id }) => id)].filter((id) => !targets.has(id))).toEqual([]);
  });

  it("names every host in the client's report, and still withholds the password", async () => {
    const words = JSON.stringify((await previewReport({ case: original.folder })).document.blocks);
    expect(words).toContain('Group A, 4 hosts treated alike: DESK-E, DESK-D, DESK-C and DESK-B.');
    expect(words).toContain('The hosts: DESK-E, DESK-D, DESK-C, DESK-B and DESK-A.');
    expect(words).toContain('net user spare');
    expect(words).not.toContain(SECRET);
  });

  it('shows what a step’s encoded command hid, and withholds a password in that from the client', async () => {
    expect(incident.steps.flatMap(({ decoded }) => decoded ?? [])).toEqual([expect.stringContaining(HIDDEN_SECRET)]);
    const words = JSON.stringify((await previewReport({ case: original.folder, findings: [] })).document.blocks);
    expect(words).toContain('Decoded, it reads: net use');
    expect(words).not.toContain(HIDDEN_SECRET);
  });

  it('counts no rule as idle that is for a platform which the case does not have', () => {
    const { message } = view.report.coverage.gaps.find(({ subject }) => subject === 'no_source');
    expect(message).toContain('windows/');
    expect(message).not.toMatch(/aws|m365|linux/);
  });

  it('is folded in the terminal, unless all is asked for', () => {
    const deletions = (lines) => times(lines.join('\n'), 'delete shadows');
    expect([storyLines(told, view.report), accountLines(told, false), accountLines(told, true)].map(deletions)).toEqual(
      [1, 1, 5],
    );
  });

  it('exports the machines to rebuild in the order that they were entered', async () => {
    const { file } = await exportTable({
      case: original.copy().folder,
      what: 'rebuild',
      out: join(scratch(), 'r.jsonl'),
    });
    const rows = jsonLinesOf(file).filter(({ name }) => name !== 'DESK1');
    expect(rows.map(({ name }) => name)).toEqual(['GATE1', 'STORE1', ...STRUCK]);
    expect(rows[2]).toMatchObject({ order: 3, reached_from: 'GATE1', account: 'OFFICE\\manager' });
    expect(rows[2].to_remove.join()).toContain('lockd');
    expect(told.first_host).toBe('GATE1');
  });

  it('lets one step be cut, and one finding be rejected, without the others of its line', async () => {
    const { folder, text } = original.copy();
    const { finding_ids } = told.folded.apart.find(({ title }) => title === ENCODED);
    await review({ case: folder, command: { action: 'cut_step', step: lineWith(incident, 'shadows').step_ids[1] } });
    const rejection = { action: 'decide_finding', finding_id: finding_ids[2], decision: 'rejected', note: 'Our own' };
    await review({ case: folder, command: rejection });
    const after = await readReviewed(folder);
    expect(lineWith(after.incidents[0], 'shadows').hosts).toEqual(STRUCK.filter((name) => name !== 'DESK-D'));
    expect(after.folded.findings.map((line) => line.finding_ids)).toContainEqual([finding_ids[2]]);
    expect(text('report.html')).toContain('Our own');
  });

  it('takes one decision for a line, but not for the finding that differs, and still verifies', async () => {
    const { folder, text } = original.copy();
    const [lead, odd, ...same] = told.folded.apart.find(({ title }) => title === ENCODED).finding_ids;
    await expect(findingsLike(folder, odd)).rejects.toThrow('says something else');
    const rejection = { action: 'decide_finding', finding_id: lead, decision: 'rejected', note: 'Nightly upkeep' };
    await expect(review({ case: folder, command: { ...rejection, also: ['F-0'] } })).rejects.toThrow('F-0');
    const done = await review({ case: folder, command: { ...rejection, also: await findingsLike(folder, lead) } });
    expect(done.review.findings.map(({ finding_id, decisions }) => [finding_id, decisions.length])).toEqual(
      [lead, ...same].map((id) => [id, 1]),
    );
    expect((await readReviewed(folder)).apart.filter(({ title }) => title === ENCODED)).toMatchObject([{ id: odd }]);
    expect(times(text('report.html'), 'Nightly upkeep')).toBe(1);
    expect((await verify({ case: folder })).faults).toEqual([]);
  });

  /** The same case with 100 copies of one struck and of one spared host. */
  function hundredfold() {
    const { report } = view;
    const copiesOf = (items, name) => {
      const own = JSON.stringify(items.filter((item) => (item.host ?? item.name) === name));
      const renamed = (n) =>
        own
          .replaceAll(name, `${name}${n}`)
          .replace(/"([SF]-[0-9a-f]+)"/g, (id, bare) => (ownIds.has(bare) ? `"${bare}-${n}"` : id));
      return Array.from({ length: 100 }, (_, n) => JSON.parse(renamed(n))).flat();
    };
    const copied = [STRUCK[1], SPARED[1]];
    const ownIds = new Set(
      [...report.findings, ...incident.steps].flatMap(({ host, id }) => (copied.includes(host) ? id : [])),
    );
    const grown = (items) => [...items, ...copied.flatMap((name) => copiesOf(items, name))];
    const [first] = report.incidents;
    const large = {
      ...report,
      hosts: grown(report.hosts),
      findings: grown(report.findings),
      coverage: { ...report.coverage, gaps: grown(report.coverage.gaps), artifacts: grown(report.coverage.artifacts) },
      incidents: [{ ...first, steps: grown(first.steps), persistence: grown(first.persistence) }],
    };
    const numbers = new Map(large.findings.map(({ id }, n) => [id, n + 1]));
    return { ...view, report: large, numbers, reviewed: reviewedCase({ ...view, report: large }) };
  }

  it('keeps its first page and its count of lines when the hosts are hundreds, and says what the page leaves out', () => {
    const large = hundredfold();
    const points = (one) => firstPage(one.reviewed, one).flatMap((topic) => topic.points);
    expect(points(large)).toHaveLength(points(view).length);
    expect(JSON.stringify(points(large).map(({ text }) => text))).not.toContain('DESK-D99');
    expect(longLists(large.reviewed)[0].points[0].text).toContain('DESK-D99');
    expect(large.reviewed.folded.findings).toHaveLength(told.folded.findings.length);
    expect(large.reviewed.incidents[0].folded.steps).toHaveLength(incident.folded.steps.length);
    const page = renderPage(large);
    expect(page).toMatch(/\d+ more are in report\.json/);
    expect(page.length).toBeLessThan(1_000_000);
  });
});
