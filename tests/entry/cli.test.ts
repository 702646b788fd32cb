import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { CLI, DEMO, investigated, probative } from '../support/cli';
import { processStart, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';

let demo;
beforeAll(() => void (demo = sharedCase(DEMO)));

it('runs by its own name after a build, as it must behind npm link', () => {
  expect(execFileSync(CLI, ['--version'], { encoding: 'utf8' })).toMatch(/^\d+\.\d+\.\d+\n$/);
});

describe('bad input gets one line and exit 2, and makes no case', () => {
  const inputs = scratch({ 'bad.yaml': 'format: 1\n', 'evidence/log': writeEvtx([security(4624, 0)]) });
  const evidence = ['--evidence', join(inputs, 'evidence')];

  it.each([
    ['missing evidence', ['--evidence', join(inputs, 'nothing')], /does not exist/],
    ['empty evidence', ['--evidence', scratch()], /holds no file/],
    ['a bad playbook', [...evidence, '--playbook', join(inputs, 'bad.yaml')], /bad\.yaml is not valid/],
    ['a missing playbook', [...evidence, '--playbook', 'nothing'], /is not a file/],
    ['missing rules', [...evidence, '--rules', join(inputs, 'nothing')], /nothing/],
    ['an unknown zone', [...evidence, '--timezone', 'Mars/Olympus'], /not a time zone/],
    ['a writable mount', [...evidence, '--require-read-only'], /not on a read-only mount/],
    ['a wrong number', [...evidence, '--max-iterations', 'many'], /whole number/],
  ])('%s', (_, args, reason) => {
    const folder = join(scratch(), 'case');
    const { status, stdout, stderr } = probative(['investigate', '--case', folder, ...args]);
    expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
      status: 2,
      stdout: '',
      lines: [expect.stringMatching(reason)],
    });
    expect(existsSync(folder)).toBe(false);
  });

  it('a case inside the evidence, even through a link', () => {
    symlinkSync(join(inputs, 'evidence'), join(inputs, 'door'));
    const { status, stderr } = probative(['investigate', ...evidence, '--case', join(inputs, 'door', 'new', 'case')]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/inside the evidence/)]);
    expect(readdirSync(join(inputs, 'evidence'))).toEqual(['log']);
  });

  it('a finished case, which stays as it was', () => {
    const before = demo.log();
    const refused = probative(['investigate', '--evidence', DEMO, '--case', demo.folder, '--json']);
    expect([refused.status, refused.json().error.message]).toEqual([2, expect.stringMatching(/already finished/)]);
    expect(demo.log()).toEqual(before);
  });
});

it.each([
  [['call', 'list_hosts'], 'bundle.zip', /is a file, and this needs a case folder\. A bundle is sealed/],
  [['review', 'confirm', 'F-0'], 'bundle.zip', /is a file, and this needs a case folder/],
  [['export', 'navigator', '--out', join(scratch(), 'no', 'layer.json')], undefined, /\(no such file or directory\)/],
])('says in words why %j cannot be done', (args, file, reason) => {
  const place = file ? join(scratch({ [file]: 'PK' }), file) : demo.folder;
  const { status, stderr } = probative([...args, '--case', place]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
});

it('gives the same report whatever the place, zone, locale and worker count', () => {
  const moved = join(scratch(), 'else where');
  cpSync(DEMO, moved, { recursive: true });
  const env = { TZ: 'Pacific/Chatham', LC_ALL: 'tr_TR.UTF-8' };
  expect(investigated(moved, ['--workers', '1', '--examiner', 'other'], env).text).toBe(demo.text);
  expect(investigated(moved, ['--workers', '3']).text).toBe(demo.text);
});

it('pins the product, options and inputs in the log, by digests of files in the case', () => {
  const { body } = demo.log().find(({ type }) => type === 'run_started');
  expect(body.product).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(body.options).toMatchObject({ mode: 'deterministic' });
  const pinned = (role, ending) => readFileSync(join(demo.folder, 'inputs', body.inputs[role].sha256 + ending), 'utf8');
  expect(pinned('playbook', '.yaml')).toBe(readFileSync('playbooks/senior-analyst.yaml', 'utf8'));
  expect(pinned('manifest', '.jsonl')).toBe(readFileSync(join(demo.folder, 'manifest.jsonl'), 'utf8'));
  expect(pinned('rules', '.jsonl')).toContain('Remote desktop logon from a public address');
});

it('starts an interrupted run again, and ends in the same report', () => {
  const folder = join(scratch(), 'case');
  cpSync(demo.folder, folder, { recursive: true });
  const log = readFileSync(join(folder, 'audit.jsonl'));
  writeFileSync(join(folder, 'audit.jsonl'), log.subarray(0, log.indexOf('"type":"hypothesis"')));
  for (const name of ['report.json', 'review.json', 'report.html', 'custody.json'])
    rmSync(join(folder, name), { force: true });
  expect(probative(['investigate', '--evidence', DEMO, '--case', folder]).status).toBe(0);
  expect(readFileSync(join(folder, 'report.json'), 'utf8')).toBe(demo.text);
});

it('keeps terminal escapes in evidence from reaching the terminal', () => {
  const command = 'reg save HKLM\\SAM \x1b[2J\x9b\u202e';
  const evidence = scratch({ log: writeEvtx([processStart(0, 'C:\\Windows\\System32\\reg.exe', command)]) });
  const folder = join(scratch(), 'case');
  expect(probative(['investigate', '--evidence', evidence, '--case', folder]).stdout).toContain(
    '<U+001B>[2J<U+009B><U+202E>',
  );
  const { stdout, json } = probative(['call', 'get_process_tree', '--case', folder]);
  expect(stdout).toContain(String.raw`\u001b[2J\u009b\u202e`);
  expect(json().rows[0].command_line).toBe(command);
});

describe('findings', () => {
  it('lists every finding, the gravest first, with what the examiner has done', () => {
    const { folder, report } = sharedCase(DEMO);
    const gravest = report.findings.find(({ severity }) => severity === 'high');
    probative(['review', 'reject', gravest.id, '--case', folder]);
    const own = ['--title', 'Mine', '--summary', 'Seen', '--severity', 'critical', '--case', folder];
    probative(['review', 'finding', gravest.record_refs[0], ...own]);
    const { findings } = probative(['findings', '--case', folder, '--json']).json();
    expect(
      findings
        .slice(1)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(report.findings.map(({ id }) => id).sort());
    expect(probative(['findings', '--case', folder, '--min-severity', 'high']).stdout.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^finding +severity/),
      expect.stringMatching(/^E-\w+ +critical +- +- .*\(examiner's\) Mine$/),
      expect.stringMatching(`^${gravest.id} +high +MALICIOUS +rejected +2024-03-19 02:17:42 +SYNTHETIC-WS1 `),
    ]);
  });

  it('is named when an id is wrong', () => {
    expect(probative(['trace', 'F-0', '--case', demo.folder]).stderr).toContain('"probative findings" lists them');
  });
});

describe('call', () => {
  it("tells a tool's arguments, when asked and when one is wrong", () => {
    expect(probative(['tools', 'search_timeline']).stdout).toMatch(
      /^ {2}min_level +informational\|low.*Columns: datetime/ms,
    );
    const { status, stderr } = probative(['call', 'search_timeline', '--case', demo.folder, '--args', '{"words":"x"}']);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/"words" \(it takes host, from, to, query/)]);
  });

  it('fails an unregistered name with ToolNotFound, and logs it', () => {
    const { status, stderr } = probative(['call', 'execute_shell', '--case', demo.folder]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('ToolNotFound')]);
    expect(demo.log().at(-1)).toMatchObject({ kind: 'browsing', type: 'refusal' });
  });

  it('rebuilds a lost store from the same evidence, and from no other', () => {
    const { folder, root } = investigated({ log: writeEvtx([security(4624, 0)]) });
    const call = (...args) => probative(['call', 'search_timeline', '--case', folder, ...args]);
    const { rows } = call().json();
    writeFileSync(join(folder, 'store.duckdb'), 'damaged');
    const moved = join(scratch(), 'moved');
    renameSync(root, moved);
    expect(call().stderr).toMatch(/no longer at .* --evidence/);
    expect(call('--evidence', scratch({ log: writeEvtx([security(4624, 1)]) })).stderr).toMatch(
      /log of batch 1 is changed/,
    );
    expect(call('--evidence', moved).json().rows).toEqual(rows);
    expect(rows).toHaveLength(1);
  });
});
