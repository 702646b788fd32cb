import { describe, expect, it } from 'vitest';
import { read } from '../../src-main/panel/text/reading';
import { judgeText } from '../../src-main/panel/verdicts';
import { judgedTexts, panelOn, TEXT_SETS } from '../support/texts';

describe('our own labelled incident texts, as regression examples', async () => {
  const texts = (await Promise.all(TEXT_SETS.map(judgedTexts))).flat();

  it('never gets the opposite of a label', () => {
    const opposite = texts.filter(
      ({ label, expected }) => label !== expected && ![label, expected].includes('UNCERTAIN'),
    );
    expect(opposite.map(({ name }) => name)).toEqual([]);
  });

  it('decides at least 70% of the clear ones', () => {
    const clear = texts.filter(({ expected }) => expected !== 'UNCERTAIN');
    expect(clear.length).toBeGreaterThanOrEqual(60);
    expect(clear.filter(({ label }) => label !== 'UNCERTAIN').length / clear.length).toBeGreaterThanOrEqual(0.7);
  });

  it('quotes every text exactly, with nothing rejected', () => {
    for (const { text, panel } of texts) {
      for (const { evidence, rejections, failure } of panel.artifacts) {
        expect([rejections, failure]).toEqual([[], null]);
        for (const { quote, span } of evidence) expect([...text].slice(span.start, span.end).join('')).toBe(quote);
      }
    }
  });
});

describe('reading a text', () => {
  it.each([
    ['Malware ran on the host.', 'asserted'],
    ['No malware was found.', 'negated'],
    ['We saw no beaconing, persistence or malware.', 'negated'],
    ['Malware was not detected.', 'negated'],
    ['Malware: none', 'negated'],
    ['No alert fired, but malware ran.', 'asserted'],
    ['The user did not notice. Malware ran.', 'asserted'],
    ['Antivirus did not stop the malware.', 'asserted'],
    ['We cannot rule out malware.', 'hedged'],
    ['It might be malware.', 'hedged'],
    ['On 3 May malware ran.', 'asserted'],
    ['If this were malware, we would know.', 'hypothetical'],
    ['Is this malware?', 'hypothetical'],
    ['The caller claims it is malware.', 'hearsay'],
  ])('takes %j as %s', (text, mood) => {
    expect(read(text).behaviours.find(({ cue }) => cue.id === 'malware').mood).toBe(mood);
  });

  it('counts spans in code points through accents, emoji and CRLF, and names the technique', async () => {
    const { evidence, claims } = (await panelOn('Zoe\u0308 é 👩‍💻\r\nMimikatz ran; evil[.]com')).artifacts[1];
    expect(evidence).toMatchObject([
      { type: 'behaviour', quote: 'Mimikatz', span: { start: 12, end: 20 } },
      { type: 'domain', value: 'evil.com', quote: 'evil[.]com', span: { start: 26, end: 36 } },
    ]);
    expect(claims[0].techniques).toEqual(['T1003']);
  });

  it.each([
    ['Mimikatz wurde auf dem Server nicht gefunden.', 'UNSUPPORTED_LANGUAGE'],
    ['На сервере не обнаружен Mimikatz.', 'UNSUPPORTED_LANGUAGE'],
    ['The canteen has soup today.', 'NOTHING_RELEVANT'],
  ])('says why it cannot judge %j', async (text, code) => {
    const { label, reason_codes } = judgeText(await panelOn(text));
    expect([label, reason_codes[0]]).toEqual(['UNCERTAIN', code]);
  });

  it.each([
    ['Emotet was seen on the host.', 'MALICIOUS', 'That box only collects names for the weather desk.'],
    ['The disk was full because of a bug.', 'BENIGN', 'Whatever sat there has wandered to other owners.'],
  ])('takes %j as %s, but not when prose that it cannot read follows', async (text, label, rest) => {
    expect(judgeText(await panelOn(text)).label).toBe(label);
    expect(judgeText(await panelOn(`${text} ${rest}`)).label).toBe('UNCERTAIN');
  });

  it("does not clear a text on somebody's word, and says what would", async () => {
    const claimed = judgeText(await panelOn('PsExec ran on the file server. The user says it was an approved change.'));
    expect(claimed.label).toBe('UNCERTAIN');
    expect(claimed.collect_next.join()).toMatch(/change record/);
    expect(judgeText(await panelOn('PsExec ran on the file server. It was an approved change.')).label).toBe('BENIGN');
  });
});
