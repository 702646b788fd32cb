import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { inWindow } from '../engagement/window';
import { newKey, unzipped } from '../support/cases';
import { jsonLinesOf } from '../support/cli';
import { corpus, describeCorpus } from '../support/corpus';
import { scratch } from '../support/scratch';
import { sharedCase } from '../support/shared-cases';
import { describeDesktop, launch } from './app';

const LONG = 900_000;
/** From the fleet's `truth.json`: the implant's address and its last call, and the step on its host before those. */
const [IMPLANT, LAST_CALL, DUMP] = ['91.92.240.17', '2025-01-21 12:36:18', '2025-01-21 11:04:50'];
/** From the controller's Sysmon log: an administrator lists a group, which the story rightly leaves out. */
const LISTING = '2025-01-21 14:29:45';

const textOf = (markup) =>
  String(markup)
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ');

describeDesktop('steering in the window', () => {
  describeCorpus('on a phished office', () => {
    it('tells one story on every screen and in every export, and replays each run', { timeout: LONG }, async () => {
      const home = scratch();
      const window = await launch(home);
      onTestFinished(() => window.app.close());
      const { page, go, button, choose } = window;
      page.setDefaultTimeout(LONG / 3);
      const examiner = inWindow(window);
      const calls = page.locator('.step-head', { hasText: `connected to ${IMPLANT}, port 443` });
      const hostRow = (name) => page.getByRole('row').filter({ has: button(name) });
      await choose('Open a case…', sharedCase(corpus('fleets', 'phished-agency', 'evidence')).folder);
      await page.getByRole('region', { name: 'Verdict' }).waitFor();
      expect(await page.locator('.page-head').innerText()).toContain(LAST_CALL);

      async function cutCalls() {
        await calls.click();
        await button('Not the intruder…').click();
        await button('Cut the step').click();
        await calls.waitFor({ state: 'detached' });
      }
      await cutCalls();
      await button('Undo').click();
      await page.locator('.step-head[aria-expanded=true]').click();
      await cutCalls();

      await go('Timeline');
      await page.getByLabel('Search the timeline').fill('host:AGE-DC "Domain Admins"');
      await page.keyboard.press('Enter');
      await page.getByRole('row').filter({ hasText: LISTING }).first().locator('time').click();
      await button('This is the intruder, follow it…').click();
      await button('Start a new run').click();
      await page.locator('.step-head[aria-expanded=true]', { hasText: LISTING }).waitFor();

      const statement = await page.locator('.headline .evidence-text').innerText();
      expect(statement).toContain('AGE-DC');
      expect(statement).not.toContain(LAST_CALL);
      const steps = [];
      const incidents = page.getByRole('combobox', { name: 'Incident' });
      for (const index of [0, 1]) {
        await incidents.selectOption({ index });
        steps.push(...(await page.locator('.step-when > time').allInnerTexts()));
      }
      expect(steps).toEqual(expect.arrayContaining([DUMP, LISTING]));

      await go('Hosts');
      await page.getByText(statement).waitFor();
      const lastActivity = hostRow('AGE-PC2').getByRole('cell').nth(3).locator('time');
      expect(await lastActivity.allInnerTexts()).toEqual([DUMP, LAST_CALL]);
      expect(await hostRow('AGE-DC').locator('.badge').first().innerText()).toBe('MALICIOUS');

      await examiner.export(newKey().private_key, join(home, 'case.zip'));
      for (const [label, name] of [
        ['Save as HTML…', 'full.html'],
        ['Export as DOCX…', 'client.docx'],
        ['Indicators from the story as .jsonl', 'iocs.jsonl'],
      ]) {
        await choose(label, join(home, name));
        await page.getByText(join(home, name)).waitFor();
      }
      const docx = (await unzipped(join(home, 'client.docx'))).get('word/document.xml');
      for (const report of [textOf(readFileSync(join(home, 'full.html'))), textOf(docx)]) {
        for (const told of [statement, ...steps.map((time) => time.slice(-8))]) expect(report).toContain(told);
      }
      const implant = jsonLinesOf(join(home, 'iocs.jsonl')).find(({ value }) => value === IMPLANT);
      // Without the calls, the address was last seen when the archive was sent to it.
      expect(implant.last_seen).toMatch(/^2025-01-21T11:30:/);

      for (const run of [1, 2]) {
        await go('Runs');
        await button(`Replay run ${run}`).click();
        expect(await page.locator('.callout > strong').first().innerText()).toBe('Identical');
      }
      expect(window.errors).toEqual([]);
    });
  });
});
