import { join } from 'node:path';
import { expect, it } from 'vitest';
import { caseAt, newKey, PASSPHRASE, unzipped } from '../support/cases';
import { jsonLinesOf, probative } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", '#39': "'" };
const wordsIn = (markup) =>
  markup
    .replace(/<[^>]+>/g, ' ')
    .replace(/&(\w+|#39);/g, (whole, name) => ENTITIES[name] ?? whole)
    .replace(/\s+/g, ' ');
const between = (text, from, to) => text.slice(text.indexOf(from), text.indexOf(to, text.indexOf(from)));
const toTheSecond = (time) => time.slice(0, 19).replace('T', ' ');
const stepsOf = ({ incidents }) => incidents.flatMap(({ steps }) => steps);

describeCorpus('steering a fleet’s case on the command line', () => {
  it(
    'tells one story in every place after a cut and a seed, and every run replays',
    { timeout: 3_000_000 },
    async () => {
      const { folder, report } = sharedCase(corpus('fleets', 'phished-agency', 'evidence'));
      function inCase(...args) {
        const done = probative([...args, '--case', folder], { PROBATIVE_KEY_PASSPHRASE: PASSPHRASE });
        expect(done.status, done.stderr).toBe(0);
        return done;
      }
      function exported(what, name, ...more) {
        const out = join(scratch(), name);
        inCase('export', what, '--out', out, ...more);
        return out;
      }

      const before = inCase('incidents', '--json').json();
      const last = stepsOf(before).find(({ datetime, until }) => (until ?? datetime) === before.last_seen);
      inCase('review', 'cut', last.id, '--note', 'A licensed agent does this.');
      const cut = inCase('incidents', '--json').json();
      expect(cut.incidents[0].last_seen < before.last_seen).toBe(true);

      const spared = new Set(before.hosts.filter(({ label }) => label !== 'MALICIOUS').map(({ name }) => name));
      const seed = report.findings.find(({ id, host }) => spared.has(host) && cut.apart.some((one) => one.id === id));
      inCase('follow', seed.record_refs[0], '--reason', 'Nobody at that desk did this.');
      const told = inCase('incidents', '--json').json();
      const steps = stepsOf(told);
      expect(steps.map(({ id }) => id)).not.toContain(last.id);
      expect(steps.find(({ basis }) => basis === 'examiner')).toMatchObject({ host: seed.host });
      expect(told.hosts.find(({ name }) => name === seed.host).label).toBe('MALICIOUS');
      expect(stepsOf(told.machine).map(({ id }) => id)).toContain(last.id);

      exported('bundle', 'case.zip', '--key', newKey().private_key);
      const word = wordsIn(String((await unzipped(exported('report', 'client.docx'))).get('word/document.xml')));
      const page = caseAt(folder).text('report.html');
      const section = (id) => wordsIn(between(page, `<section id="${id}">`, '</section>'));
      const terminal = inCase('hosts').stdout.replaceAll(' UTC', '');

      for (const summary of [section('summary'), between(word, 'Summary', 'step by step')]) {
        expect(summary).toContain(told.statement);
        expect(summary).not.toContain(toTheSecond(before.last_seen));
        expect(summary).not.toMatch(/\b[A-Z]+-[0-9a-f]{12}\b|MALICIOUS|\bT\d{4}\b/);
      }
      for (const story of [section('story'), between(word, 'step by step', 'Attacker activity')]) {
        for (const [at, { datetime }] of steps.entries())
          expect(story).toContain(` ${at + 1} ${toTheSecond(datetime)} `);
        expect(story).not.toContain(last.summary);
      }
      const rows = jsonLinesOf(exported('hosts', 'hosts.jsonl'));
      for (const host of new Set(steps.map((step) => step.host))) {
        const times = steps
          .flatMap((step) => (step.host === host ? [step.datetime, step.until ?? step.datetime] : []))
          .sort();
        const span = [...new Set([times[0], times.at(-1)].map(toTheSecond))].join(' to ');
        expect(rows.find(({ name }) => name === host)).toMatchObject({ first_seen: times[0], last_seen: times.at(-1) });
        for (const table of [terminal, section('hosts'), between(word, 'Attacker activity', 'What to collect')])
          expect(table).toContain(span);
      }
      const moments = steps.flatMap(({ datetime, until }) => [datetime, until]);
      const indicators = jsonLinesOf(exported('iocs', 'iocs.jsonl'));
      const leading = indicators.filter(({ caution }) => caution === null);
      expect(indicators).toEqual(told.indicators);
      expect(before.indicators.map(({ last_seen }) => last_seen)).toContain(before.last_seen);
      expect(leading.length).toBeGreaterThan(0);
      for (const { first_seen, last_seen } of leading)
        expect(moments).toEqual(expect.arrayContaining([first_seen, last_seen]));
      expect(jsonLinesOf(exported('steps', 'steps.jsonl')).map(({ id }) => id)).toEqual(steps.map(({ id }) => id));

      for (const run of ['1', '2'])
        expect(probative(['replay', folder, '--run', run]).stdout).toMatch(/^Replay: identical/);
    },
  );
});
