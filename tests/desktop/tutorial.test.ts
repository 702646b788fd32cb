import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { scratch } from '../support/scratch';
import { describeDesktop, launch, ROOT } from './app';

/** `npm run docs:screenshots` sets PROBATIVE_SCREENSHOTS, so that the pictures go into the manual. */
describeDesktop("the tutorial's screens", () => {
  let window;
  afterAll(() => window?.app.close());

  it('are reached as it says, and show no path of the machine', async () => {
    const home = scratch();
    window = await launch(home);
    const { page, button, go, settled, resize } = window;
    async function shoot(name) {
      await settled();
      await page.mouse.move(0, 0);
      // The status bar names the case's folder, so the picture ends above it.
      const bar = page.locator('.status-bar');
      const shown = (await page.locator('body').innerText()).replace(await bar.innerText(), '');
      expect([home, ROOT].filter((path) => shown.includes(path))).toEqual([]);
      const { width, y: height } = await bar.boundingBox();
      const path = join(process.env.PROBATIVE_SCREENSHOTS ?? home, `${name}.png`);
      await page.screenshot({ path, clip: { x: 0, y: 0, width, height }, animations: 'disabled' });
    }

    await resize(1440, 900);
    await go('Settings');
    await page.getByRole('textbox', { name: /^Examiner/ }).fill('Examiner');
    await page.keyboard.press('Enter');
    await page.getByText('Examiner: Examiner').waitFor();
    await go('Start');
    await button('Run the demo').click();
    await page.getByRole('region', { name: 'Verdict' }).waitFor();
    await shoot('incident');

    await go('Timeline');
    await page.getByRole('combobox', { name: 'Search the timeline' }).fill('Severity>=medium');
    await page.keyboard.press('Enter');
    await page.getByRole('grid', { name: 'Timeline' }).getByText('sam.hiv').first().waitFor();
    await shoot('timeline');

    await go('Export');
    await button('Preview…').click();
    await page.getByRole('checkbox', { name: /^Synthetic/ }).waitFor();
    await shoot('client-report');
    await button('Done').click();

    await go('Findings');
    await page.getByRole('searchbox').fill('SAM or SECURITY');
    await page.getByRole('heading', { name: 'SAM or SECURITY hive copied', exact: true }).waitFor();
    await page.locator('.record-link').first().click();
    await button('Show the bytes').click();
    await page.locator('.hex').waitFor();
    await shoot('bytes');
    expect(window.errors).toEqual([]);
  });
});
