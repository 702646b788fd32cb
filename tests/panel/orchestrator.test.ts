import { describe, expect, it } from 'vitest';
import { OFFLINE_ANALYSTS } from '../../src-main/panel/analysts';
import { panelResultSchema } from '../../src-main/panel/artifacts';
import { converge } from '../../src-main/panel/converge';
import { textMaterial } from '../../src-main/panel/material';
import { runPanel } from '../../src-main/panel/orchestrator';
import { InputError } from '../../src-main/system/errors';
import { SETTINGS } from './builders';

const TEXT = textMaterial('🚨 Mimikatz dumped LSASS on WS7, which then beaconed to 192.0.2[.]1.');
const item = (id, changes = {}) => ({
  id,
  type: 'tool',
  value: 'mimikatz',
  quote: 'Mimikatz',
  record_ref: null,
  field: 'text',
  span: { start: 2, end: 10 },
  ...changes,
});
const claim = (...cites) => ({ direction: 'malicious', confidence: 0.9, statement: 'A tool ran.', cites });
const replacing = (role, analyse) => OFFLINE_ANALYSTS.map((one) => (one.role === role ? { role, analyse } : one));
const skepticGiving = async (submission, material = TEXT) =>
  (
    await runPanel(
      material,
      replacing('skeptic', () => submission),
      SETTINGS,
    )
  ).artifacts[2];

describe('isolation', () => {
  it.each(['benign', 'malicious', 'skeptic'])(
    'changing the %s analyst leaves the others byte-identical',
    async (role) => {
      const before = await runPanel(TEXT, OFFLINE_ANALYSTS, SETTINGS);
      const contrary = (material) => {
        Reflect.set(material, 'text', 'All is well.');
        return { evidence: [item(`${role}-1`)], claims: [{ ...claim(`${role}-1`), direction: 'benign' }] };
      };
      const after = await runPanel(TEXT, replacing(role, contrary), SETTINGS);
      const same = before.artifacts.map((one, index) => JSON.stringify(one) === JSON.stringify(after.artifacts[index]));
      expect(same).toEqual(before.artifacts.map((one) => one.role !== role));
      expect([before.convergence.label, after.convergence.label]).toEqual(['MALICIOUS', 'UNCERTAIN']);
    },
  );

  it('starts all analysts before any finishes, each with a frozen copy and nothing else', async () => {
    const material = { kind: 'finding', facts: [], records: [{ record_ref: 'r', fields: { Image: 'a' } }] };
    const given = [];
    let release;
    const allStarted = new Promise((resolve) => (release = resolve));
    const analyse = async (...args) => {
      if (given.push(args) === 3) release();
      await allStarted;
      return { evidence: [], claims: [] };
    };
    await runPanel(
      material,
      [...'abc'].map((role) => ({ role, analyse })),
      SETTINGS,
    );
    expect(given).toEqual([[material], [material], [material]]);
    const fields = given.map(([copy]) => copy.records[0].fields);
    expect(fields.includes(material.records[0].fields)).toBe(false);
    expect(fields.every(Object.isFrozen)).toBe(true);
  });
});

describe('validation', () => {
  it.each([
    ['a quote that is elsewhere', { span: { start: 11, end: 19 } }, 'QUOTE_NOT_AT_SPAN'],
    ['a span in UTF-16 units', { span: { start: 3, end: 11 } }, 'QUOTE_NOT_AT_SPAN'],
    ['a span past the end', { quote: '.', span: { start: 66, end: 99 } }, 'QUOTE_NOT_AT_SPAN'],
    ['a record that was not given', { record_ref: 'invented' }, 'UNKNOWN_DOCUMENT'],
    ['an empty quote', { quote: '', span: { start: 0, end: 0 } }, 'MALFORMED'],
  ])('rejects %s, and the claim that cites it', async (_, changes, reason) => {
    const { evidence, claims, rejections } = await skepticGiving({
      evidence: [item('skeptic-1'), item('skeptic-2', changes)],
      claims: [claim('skeptic-1'), claim('skeptic-1', 'skeptic-2')],
    });
    expect([evidence.length, claims.length]).toEqual([1, 1]);
    expect(rejections.map((rejection) => rejection.reason)).toEqual([reason, 'CITES_REJECTED']);
    expect(JSON.parse(rejections[0].submitted)).toEqual(item('skeptic-2', changes));
  });

  it("rejects a claim that cites another analyst's item or none, and an id borrowed or used twice", async () => {
    const { claims, rejections } = await skepticGiving({
      evidence: [item('skeptic-1'), item('skeptic-1'), item('benign-1'), null],
      claims: [claim('malicious-1'), claim(), { ...claim('skeptic-1'), confidence: 7 }],
    });
    expect(claims).toEqual([]);
    expect(rejections.map(({ kind, reason }) => `${kind} ${reason}`)).toEqual([
      'item DUPLICATE_ID',
      'item MALFORMED',
      'item MALFORMED',
      'claim CITES_FOREIGN',
      'claim MALFORMED',
      'claim MALFORMED',
    ]);
  });

  it("checks a quote against the named record's named field", async () => {
    const material = {
      kind: 'finding',
      facts: [],
      records: [{ record_ref: 'r', fields: { A: 'a Mimikatz', B: 'b' }, act: {} }],
    };
    const evidence = ['A', 'B'].map((field) => item(`skeptic-${field}`, { record_ref: 'r', field }));
    expect((await skepticGiving({ evidence, claims: [] }, material)).evidence).toEqual([evidence[0]]);
  });
});

describe('runPanel', () => {
  it.each([
    ['throws', () => Promise.reject(new Error('out of tokens'))],
    ['returns nonsense', () => 'fine'],
  ])('is uncertain when an analyst %s, even under the laxest settings', async (_, analyse) => {
    const lax = { ...SETTINGS, max_residual: 1, min_overlap: 0 };
    const { artifacts, convergence } = await runPanel(TEXT, replacing('benign', analyse), lax);
    expect(convergence).toMatchObject({ label: 'UNCERTAIN', reason_codes: ['ANALYST_FAILED'] });
    expect(artifacts[0].failure).toMatch(/out of tokens|not valid/);
  });

  it('returns plain JSON from which the verdict can be recomputed', async () => {
    const result = await runPanel(TEXT, [...OFFLINE_ANALYSTS].reverse(), SETTINGS);
    const stored = panelResultSchema.parse(JSON.parse(JSON.stringify(result)));
    expect(stored).toStrictEqual(result);
    expect(converge(stored.artifacts, SETTINGS)).toEqual(result.convergence);
  });

  it('takes another convergence rule', async () => {
    const cautious = (artifacts, settings) => ({ ...converge(artifacts, settings), label: 'UNCERTAIN' });
    expect((await runPanel(TEXT, OFFLINE_ANALYSTS, SETTINGS, cautious)).convergence.label).toBe('UNCERTAIN');
  });

  it.each([
    [' \r\n', /ticket\.txt is empty/],
    ['MZ\0\0\u0003', /ticket\.txt is binary/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0xfe]).toString(), /ticket\.txt is binary/],
    ['a'.repeat(500_001), /ticket\.txt is too long/],
  ])('refuses what is no incident text (%#)', async (text, message) => {
    expect(() => textMaterial(text, 'ticket.txt')).toThrow(message);
    await expect(runPanel({ kind: 'text', text }, OFFLINE_ANALYSTS, SETTINGS)).rejects.toThrow(InputError);
  });
});
