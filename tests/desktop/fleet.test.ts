import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { branchOffices, SPARED, STRUCK } from '../support/branch-offices';
import { investigated } from '../support/cli';
import { scratch } from '../support/scratch';
import { describeDesktop, launch } from './app';

describeDesktop('a case of many hosts in the window', () => {
  let window, page, button, go;
  const home = scratch();
  const deletions = () => page.locator('.step-head', { hasText: 'delete shadows' });
  const hostNames = () => page.getByRole('table', { name: 'Hosts' }).locator('tbody .link').allInnerTexts();

  beforeAll(async () => {
    const { folder } = investigated(branchOffices());
    window = await launch(home);
    ({ page, button, go } = window);
    await window.resize(1366, 768);
    await window.choose('Open a case…', folder);
    await page.getByRole('heading', { name: 'Incident', exact: true }).waitFor();
    page.setDefaultTimeout(60_000);
  });
  afterEach(() => expect(window.errors).toEqual([]));
  afterAll(() => window?.app.close());

  it('folds hosts that were treated alike, and unfolds a line or all of them', async () => {
    const lanes = () => page.locator('.lanes li').allInnerTexts();
    expect(await lanes()).toEqual(expect.arrayContaining(['Group A: 4 hosts', 'DESK-A']));
    expect(await deletions().count()).toBe(1);
    await button('Fold alike hosts').click();
    expect(await lanes()).toEqual(expect.arrayContaining(STRUCK));
    expect(await deletions().count()).toBe(5);
    await button('Fold alike hosts').click();
    await page.locator('.steps > li', { hasText: 'delete shadows' }).locator('.step-also').click();
    await deletions().filter({ hasText: 'DESK-C' }).click();
    await page.locator('.step-detail .record-link', { hasText: 'vssadmin' }).first().waitFor();
    expect(await page.locator('.lanes .mark[data-chosen]').textContent()).toContain('delete shadows');
  });

  it('names the first host, and filters, sorts and exports the rebuild list', async () => {
    await go('Hosts');
    expect(await page.getByRole('row', { name: /First host/ }).innerText()).toContain('GATE1');
    await page.getByLabel('Which hosts').selectOption('To rebuild');
    await page.getByRole('searchbox').fill('desk-');
    expect(await hostNames()).toEqual(STRUCK);
    await button('Host').click();
    expect(await hostNames()).toEqual([...STRUCK].sort());
    await window.choose('Export the rebuild list…', join(home, 'rebuild.csv'));
    await page.getByText(/Wrote \d+ rows/).waitFor();
    const rows = parse(readFileSync(join(home, 'rebuild.csv')), { bom: true, columns: true });
    expect(rows.map(({ name }) => name)).toEqual(expect.arrayContaining(['GATE1', ...STRUCK]));
  });

  it('stacks services, and leads from a row to its hosts and a record', async () => {
    await go('Stacking');
    await page.getByLabel('What to count').selectOption('services');
    const row = page.getByRole('row', { name: /lockd/ });
    await row.click();
    expect(await row.getAttribute('aria-rowindex')).toBe('3');
    const hosts = page.getByRole('list', { name: 'Hosts that have it' }).getByRole('listitem');
    await hosts.filter({ hasText: 'DESK-B' }).getByRole('button', { name: 'Record' }).click();
    expect(await hosts.count()).toBe(5);
    await page.getByRole('complementary', { name: 'Inspector' }).getByText('DESK-B').first().waitFor();
    await page.keyboard.press('Escape');
  });

  it('rejects a line of findings at once, and leaves the one that differs', async () => {
    await go('Findings');
    await page.getByRole('searchbox').fill('upkeep');
    await page.getByLabel(/Decide the same for the 3 other findings/).check();
    await button('Reject').click();
    await page.getByText(/^Rejected by/).waitFor();
    await page.getByLabel('Status').selectOption('Not yet reviewed');
    const rows = await page.getByRole('grid', { name: 'Findings' }).getByRole('row').allInnerTexts();
    expect(rows.slice(1)).toEqual([expect.stringContaining(SPARED.at(-1))]);
  });
});
