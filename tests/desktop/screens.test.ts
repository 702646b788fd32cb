import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { lockCase } from '../../src-main/custody/lock';
import { investigated } from '../support/cli';
import { logCleared, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';
import { describeDesktop, launch } from './app';

describeDesktop("the window's screens", () => {
  let window;
  const heading = (name) => window.page.getByRole('heading', { name, exact: true }).waitFor();
  const text = (words) => window.page.getByText(words).first().waitFor();

  async function seriousViolations(where) {
    await window.settled();
    const { violations } = await window.page.evaluate(() =>
      globalThis.axe.run({ resultTypes: ['violations'], preload: false }),
    );
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${where}: ${id}: ${html} ${failureSummary}`),
      );
  }

  async function openCase(folder) {
    await window.go('Start');
    await window.choose('Open a case…', folder);
  }

  beforeAll(async () => {
    window = await launch(scratch());
    await window.resize(1366, 768);
    await window.page.evaluate(axe.source);
    await window.button('Run the demo').click();
    await heading('Incident');
  });
  afterAll(() => window?.app.close());

  it.each(['light', 'dark'])('give axe nothing serious in the %s theme', async (theme) => {
    const { page, go, screens } = window;
    await go('Settings');
    await page.getByRole('combobox', { name: 'Theme' }).selectOption(theme);
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    const found = [];
    for (const screen of await screens()) {
      await go(screen);
      found.push(...(await seriousViolations(screen)));
    }
    await go('Findings');
    await page.locator('.record-link').first().click();
    for (const tab of ['Record', 'Bytes', 'Audit entry']) {
      await page.getByRole('tab', { name: tab }).click();
      found.push(...(await seriousViolations(tab)));
    }
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+k');
    found.push(...(await seriousViolations('Palette')));
    await page.keyboard.press('Escape');
    expect(found).toEqual([]);
  });

  it('are reached from the keyboard, the palette and the native menu', async () => {
    const { app, page } = window;
    await page.keyboard.press('Control+2');
    await heading('Overview');
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Command palette' }).fill('public address');
    await page.keyboard.press('Enter');
    await heading('Remote desktop logon from a public address');
    const grid = page.getByRole('grid', { name: 'Findings' });
    await grid.press('Home');
    await heading(await grid.getByRole('row').nth(1).getByRole('gridcell').nth(1).innerText());
    await page.keyboard.press('Alt+ArrowLeft');
    await heading('Overview');
    await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('verify').click());
    await text('Intact, not signed');
  });

  it('show times in the display zone, with all seven digits', async () => {
    const { page, go } = window;
    await go('Settings');
    await page.getByLabel('Show times in').selectOption('Asia/Tokyo');
    await go('Findings');
    await page.getByRole('row', { name: /Remote desktop logon from a public address/ }).click();
    // The demo's logon is at 02:14:09 UTC, and Tokyo is nine hours ahead.
    await text('2024-03-19 11:14:09.8841072');
  });

  it("drop a rejected finding's step from the story, and keep the machine's view beside it", async () => {
    const { page, go, button } = window;
    await page.getByRole('row', { name: /SAM or SECURITY hive copied/ }).click();
    await go('Overview');
    expect(await page.locator('.story').innerText()).toContain('sam.hiv');
    await go('Findings');
    await button('Reject').click();
    await go('Overview');
    expect(await page.getByRole('complementary', { name: "The machine's view" }).innerText()).toContain('MALICIOUS');
    // It was the one severe finding, but the lesser ones of that session are a chain without it.
    await heading('MALICIOUS');
    expect(await page.getByRole('main').innerText()).not.toContain('sam.hiv');
    await go('Incident');
    await button("The machine's view").click();
    await page.locator('.step-head', { hasText: 'sam.hiv' }).getByText('Left out by the review').waitFor();
  });

  it('highlight exactly what the panel quoted from a pasted text', async () => {
    const { page, go, button } = window;
    await go('Start');
    await page.getByRole('tab', { name: 'From an incident text' }).click();
    // Spans count code points, and each of these faces is two UTF-16 units.
    await page.getByLabel(/A ticket/).fill('😀😀 The attacker ran mimikatz and beaconed to 203.0.113.9 overnight.');
    await button('Put it to the panel').click();
    await heading('Incident text');
    await go('Panel');
    expect(await page.locator('p > mark').allInnerTexts()).toContain('203.0.113.9');
    expect(await seriousViolations('Panel of a text')).toEqual([]);
  });

  it('offer the way on for a case that is locked, damaged, or has lost its evidence and store', async () => {
    const { page, go, button, choose } = window;
    const { folder, root } = investigated({ 'Security.evtx': writeEvtx([logCleared(0)]) });
    const unlock = lockCase(folder);
    await openCase(folder);
    await heading('The case is in use');
    expect(await seriousViolations('Locked')).toEqual([]);
    await button('Open read-only').click();
    await text(/^Read-only$/);
    unlock();

    const damaged = scratch();
    cpSync(folder, damaged, { recursive: true });
    const log = join(damaged, 'audit.jsonl');
    writeFileSync(log, readFileSync(log, 'utf8').replace('"writable"', '"read-only"'));
    await openCase(damaged);
    await heading('The case is damaged');
    await text('audit.jsonl, line 2: entry 2 was edited');
    await button('Close').click();

    const moved = scratch();
    cpSync(root, moved, { recursive: true });
    for (const gone of [root, join(folder, 'store.duckdb')]) rmSync(gone, { recursive: true });
    await openCase(folder);
    await text('Evidence not found');
    await go('Timeline');
    await choose('Locate the evidence folder…', moved);
    await button('Rebuild the store').click();
    await page.getByRole('grid', { name: 'Timeline' }).getByText('Security log cleared').first().waitFor();
  });

  it('show a refusal beside the form, and keep what was typed', async () => {
    const { page, go, button, choose } = window;
    await go('Start');
    await choose('Choose a folder…', scratch());
    await page.getByLabel('Case name').fill('Empty');
    await button('Investigate').click();
    expect(await page.getByRole('main').getByRole('alert').innerText()).toContain('holds no file to read');
    expect(await page.getByLabel('Case name').inputValue()).toBe('Empty');
    expect(window.errors).toEqual([]);
  });
});
