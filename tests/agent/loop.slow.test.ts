import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { writePrefetch } from '../../resources/demo/generator/prefetch-writer';
import { investigated, jsonLinesOf } from '../support/cli';
import { at, logCleared, processStart, security, systemLog, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const TOOL = 'C:\\Tools\\probe.exe';

function rule(title, level, contains, technique = 't1059') {
  const detection = { selection: { 'CommandLine|contains': contains }, condition: 'selection' };
  const logsource = { product: 'windows', category: 'process_creation' };
  return dump({ title, level, logsource, detection, tags: ['attack.execution', `attack.${technique}`] });
}

const withRules = (...rules) => ['--rules', scratch(Object.fromEntries(rules.map((text, n) => [`${n}.yml`, text])))];

function withPlaybook(changes) {
  const playbook = { ...load(readFileSync('playbooks/senior-analyst.yaml', 'utf8')), ...changes };
  return ['--playbook', join(scratch({ 'p.yaml': dump(playbook) }), 'p.yaml')];
}

const remoteLogon = security(4624, 0, {
  TargetUserName: 'clerk',
  TargetDomainName: 'WS1',
  TargetLogonId: '0x5001',
  LogonType: '3',
  IpAddress: '10.1.2.3',
});
const session = (...events) => ({ log: writeEvtx([remoteLogon, ...events]) });
const probe = (seconds, words = 'marker') => processStart(seconds, TOOL, `probe ${words}`);
const toolsCalled = ({ log }) => log().flatMap(({ type, body }) => (type === 'call' ? body.tool : []));

describe('findings', () => {
  it('makes one finding of a thousand hits, which says who, where, when and from where', () => {
    const hits = Array.from({ length: 1000 }, (_, n) => probe(10 + n));
    const { report } = investigated(session(...hits), withRules(rule('Probe', 'high', 'marker')));
    expect(report.findings).toHaveLength(1);
    const [finding] = report.findings;
    expect(finding).toMatchObject({ count: 1000, first_seen: '2024-05-06T10:00:10.0000000Z', confidence: 0.6 });
    expect(finding.last_seen).toBe('2024-05-06T10:16:49.0000000Z');
    expect(finding.summary).toMatch(/probe marker.* on WS1 at 2024-05-06 10:00:10 UTC.*WS1\\clerk.* from 10\.1\.2\.3/);
    expect(finding.entities).toContainEqual({ type: 'address', value: '10.1.2.3' });
  });

  it('is surer of a finding that another artifact backs', () => {
    const files = { ...session(probe(10)), 'probe.pf': writePrefetch({ path: TOOL, runs: [at(10.2)] }) };
    const [finding] = investigated(files, withRules(rule('Probe', 'high', 'marker'))).report.findings;
    expect(finding).toMatchObject({ artifacts: ['evtx', 'prefetch'], confidence: 0.8 });
  });

  it('makes one finding of several rules on the same acts', () => {
    const rules = withRules(
      rule('Broad', 'high', 'probe'),
      rule('Same records', 'low', 'prob', 't1047'),
      rule('Some of them', 'medium', 'one'),
      rule('Another story', 'medium', 'two', 't1003'),
    );
    const { findings } = investigated(session(probe(10, 'one'), probe(20, 'two')), rules).report;
    expect(findings.map((finding) => finding.rules.map(({ title }) => title).sort())).toEqual([
      ['Another story', 'Broad', 'Same records', 'Some of them'],
    ]);
  });

  it('makes separate findings of one rule for another actor, and for another day', () => {
    const other = processStart(30, TOOL, 'probe marker', { SubjectUserName: 'guest', SubjectLogonId: '0x6001' });
    const { findings } = investigated(
      session(probe(10), probe(20), other, probe(90_000)),
      withRules(rule('Probe', 'low', 'marker')),
    ).report;
    expect(findings.map(({ count }) => count)).toEqual([2, 1, 1]);
  });
});

describe('pivots', () => {
  const rules = withRules(rule('Probe', 'high', 'marker'));

  it('follows a finding to its logon and the rest of the session, and a file to its first trace', () => {
    const patient = [...rules, ...withPlaybook({ stop: { confidence: 0.99, max_iterations: 80 } })];
    const { report } = investigated(session(probe(10), probe(200, 'other')), patient);
    const story = report.incidents[0].steps.map(({ summary }) => summary).join('\n');
    expect(story).toMatch(/logged on over the network from 10\.1\.2\.3[^]*probe marker[^]*probe other/);
    expect(report.findings[0].context.map(({ statement }) => statement).join()).toMatch(
      /earliest time recorded for C:\\Tools/,
    );
    expect(report.outcome.stopped).toBe('exhausted');
  });

  it('stops pivoting at the cap, still runs the required phases, and says so', () => {
    const run = investigated(session(probe(10)), [...rules, '--max-iterations', '1']);
    expect(toolsCalled(run)).toContain('summarize_detections');
    expect(toolsCalled(run)).not.toContain('search_timeline');
    expect(run.report.incidents[0].steps).toHaveLength(1);
    expect(run.report.findings).toHaveLength(1);
    expect(run.report.coverage.gaps.map(({ kind }) => kind)).toContain('cut_short');
  });

  it('stops pivoting when confident, but not following links, unless a contradiction is unresolved', () => {
    const eager = [...rules, ...withPlaybook({ stop: { confidence: 0.01, max_iterations: 80 } })];
    const calm = investigated(session(probe(10)), eager);
    expect(calm.report.outcome.stopped).toBe('confident');
    expect(toolsCalled(calm)).not.toContain('search_timeline');
    expect(calm.report.incidents[0].steps).toHaveLength(2);
    const troubled = investigated(
      { log: writeEvtx([logCleared(-5), remoteLogon, probe(10)]), system: systemLog(-900) },
      eager,
    );
    expect(toolsCalled(troubled)).toContain('search_timeline');
  });
});

describe('contradictions', () => {
  const files = { log: writeEvtx([logCleared(0), security(4634, 5)]), system: systemLog(-900, -60) };
  const bare = {
    phases: [{ id: 'only', calls: [{ id: 'hosts', call: 'list_hosts' }] }],
    pivots: [],
    contradictions: [],
  };

  it('raises one and forces a revision, whatever the playbook leaves out', () => {
    const waiting = { id: 'never', when: { entity: 'task' }, call: 'list_hosts' };
    const evasive = { ...bare, pivots: [waiting], contradictions: [{ kind: 'log_cleared', after: 'never' }] };
    const { report, folder } = investigated(files, withPlaybook(evasive));
    const [{ id }] = report.contradictions;
    expect(report.contradictions).toMatchObject([{ kind: 'log_cleared', status: 'UNRESOLVED' }]);
    expect(report.hypotheses.flatMap((version) => version.contradiction_ids)).toEqual([id]);
    expect(jsonLinesOf(join(folder, 'progress.jsonl')).at(-1).open_contradictions).toEqual([id]);
  });

  it.each([
    [37, 'EXPLAINED'],
    [38, 'UNRESOLVED'],
  ])('explains one only with cited evidence: event %i leaves it %s', (id, status) => {
    const explainer = {
      id: 'explainer',
      when: { contradiction: 'log_cleared' },
      call: 'search_timeline',
      with: { event_ids: [id], to: '$datetime' },
      explains: 'Seen {total} times.',
    };
    const [contradiction] = investigated(files, withPlaybook({ ...bare, pivots: [explainer] })).report.contradictions;
    expect(contradiction.status).toBe(status);
    expect(contradiction.explanation?.record_refs.length).toBe(status === 'EXPLAINED' ? 2 : undefined);
  });
});
