import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { pinnedAnalysts } from '../../src-main/panel/analysts';
import { analyze } from '../../src-main/workstation/run/analyze';
import { exportTable } from '../../src-main/workstation/export/tables';
import { replay } from '../../src-main/workstation/verify/replay';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseAt, digest } from '../support/cases';
import { jsonLinesOf, probative } from '../support/cli';
import { scratch } from '../support/scratch';

const TICKET =
  'Café 😀 ticket <b>4411</b>\r\nThe attacker ran mimikatz and dumped LSASS on FIN-07.\r\nIt called hxxp://drop[.]example[.]net/a twice.\r\n';

let ticket, printed;
beforeAll(() => {
  const place = scratch({ 'ticket.txt': TICKET });
  printed = probative(['analyze', '--file', join(place, 'ticket.txt'), '--case', join(place, 'case'), '--json']).json();
  ticket = caseAt(printed.case);
});

it("judges a text, and pins it with the playbook and the analysts' knowledge", () => {
  const { subject, inputs, verdict } = ticket.json('report.json');
  expect([subject, verdict.label, printed.verdict.label]).toEqual(['text', 'MALICIOUS', 'MALICIOUS']);
  expect(Object.keys(inputs).sort()).toEqual(['analysts', 'playbook', 'text']);
  expect(ticket.text(`inputs/${digest(TICKET)}.txt`)).toBe(TICKET);
});

it("reasons from the pinned knowledge, not the product's", () => {
  const pinned = ticket.text(`inputs/${ticket.json('report.json').inputs.analysts.sha256}.json`);
  const quotesWith = (knowledge) =>
    pinnedAnalysts(knowledge)[1]
      .analyse({ kind: 'text', text: 'The attacker ran zorblax on the server.' })
      .evidence.map(({ quote }) => quote);
  expect(quotesWith(pinned.replaceAll('mimikatz', 'zorblax'))).toContain('zorblax');
  expect(quotesWith(pinned)).not.toContain('zorblax');
});

it('gives the same report for the same text when it is pasted', async () => {
  const pasted = await analyze({ text: TICKET, case: scratch() });
  expect(caseAt(pasted.case).text('report.json')).toBe(ticket.text('report.json'));
});

it('is signed, verified and replayed like any other case', async () => {
  const bundle = await bundleOf(ticket.copy().folder);
  expect(await verify({ case: bundle })).toMatchObject({ ok: true, evidence: [], notes: [] });
  expect(await replay({ case: bundle })).toMatchObject({ identical: true, compared: { verdicts: 1 } });
});

it('names a stored verdict that its artifacts do not give', async () => {
  const copy = ticket.copy();
  const { output } = copy.log().find(({ type }) => type === 'verdict').body;
  copy.edit(`outputs/${output}.json`, (text) => text.replace('"MALICIOUS"', '"BENIGN"'));
  expect((await replay({ case: copy.folder })).differences).toContainEqual(
    expect.objectContaining({ kind: 'verdict', field: 'label', problem: 'recorded "BENIGN", replayed "MALICIOUS"' }),
  );
});

it('shows the whole text on the page, with its quotes marked at the right places', () => {
  const shown = /<pre>(.*)<\/pre>/s.exec(ticket.text('report.html'))[1];
  expect(shown).toContain('<mark class="malicious">mimikatz</mark>');
  expect(shown.replace(/<\/?mark[^>]*>/g, '')).toBe(
    TICKET.replaceAll('\r', '').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  );
});

it("exports the text's indicators, refanged", async () => {
  const { file } = await exportTable({ case: ticket.copy().folder, what: 'iocs', out: join(scratch(), 'i.jsonl') });
  expect(jsonLinesOf(file).map(({ value }) => value)).toEqual(['http://drop.example.net/a', 'drop.example.net']);
});

it('shows no confidence for UNCERTAIN', async () => {
  const { case: folder, report } = await analyze({ text: 'The canteen is closed on Friday.', case: scratch() });
  expect(report.verdict.label).toBe('UNCERTAIN');
  expect(caseAt(folder).text('report.html')).not.toMatch(/confidence/i);
  expect(ticket.text('report.html')).toContain('it is not a probability');
});

it.each([
  ['empty', ' \n'],
  ['binary', Buffer.from([0x4d, 0x5a, 0, 3, 0xff])],
])('refuses %s text by name, and makes no case', async (cause, content) => {
  const place = scratch({ 'note.txt': content });
  const request = { file: join(place, 'note.txt'), case: join(place, 'case') };
  await expect(analyze(request)).rejects.toThrow(`note.txt is ${cause}`);
  expect(existsSync(request.case)).toBe(false);
});
