import { PASSPHRASE } from '../support/cases';

/** Each step of an engagement, as it is clicked. `window` is from `launch`. */
export function inWindow({ page, go, button, choose }) {
  let folder;
  let runs = 1;
  let openBundle;
  const dialog = page.getByRole('dialog');
  const main = page.getByRole('main');

  /** Waits for the outcome, and fails with the app's own words if it refuses. */
  async function awaited(outcome) {
    const refusal = page.getByRole('alert');
    await outcome.or(refusal).first().waitFor();
    if ((await refusal.count()) > 0) throw new Error(await refusal.first().innerText());
    return outcome.first().innerText();
  }
  async function nextRun() {
    await button('Start a new run').click();
    await awaited(page.getByRole('heading', { name: `Run ${++runs}`, exact: true }));
    return main.innerText();
  }
  async function add(picker, path) {
    await go('Runs');
    await button('Add to the case…').click();
    await choose(picker, path);
    await dialog.getByText(path).waitFor();
    return nextRun();
  }
  async function show({ id }) {
    await go('Findings');
    await page.getByRole('searchbox').fill(id);
    await main.getByText(id, { exact: true }).waitFor();
  }
  async function sign(key, label, out) {
    await go('Export');
    await choose('Choose a key…', key);
    await main.getByText(key).waitFor();
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await choose(label, out);
    await awaited(page.getByText(/^The bundle is (counter)?signed$/));
  }
  async function open(bundle) {
    if (bundle === openBundle) return;
    await go('Start');
    await choose('Open and verify a bundle…', (openBundle = bundle));
    await awaited(page.getByText('Intact, signer not checked'));
  }

  return {
    folder: () => folder,
    async investigate(evidence) {
      await choose('Choose a folder…', evidence);
      await button('Investigate').click();
      await awaited(page.getByRole('region', { name: 'Verdict' }));
      folder = await page.locator('.sidebar-case strong').getAttribute('title');
    },
    async annotate(finding, note) {
      await show(finding);
      await page.getByLabel('Note').fill(note);
      await button('Add the note').click();
      await awaited(page.getByText(/^Noted by/));
    },
    addEvidence: (evidence) => add('Evidence folder…', evidence),
    addIndicators: (file) => add('Indicator list…', file),
    async except(finding, reason) {
      await show(finding);
      await button('Mark as known good…').click();
      await dialog.getByLabel('Reason').fill(reason);
      return nextRun();
    },
    async correctClock(host, offset, reason) {
      await go('Hosts');
      await button(host).click();
      await button('Correct the clock…').click();
      await dialog.getByLabel('Offset').fill(offset);
      await dialog.getByLabel('Reason').fill(reason);
      return nextRun();
    },
    async hosts() {
      await go('Hosts');
      return page.getByRole('table', { name: 'Hosts' }).innerText();
    },
    async conclude(text) {
      await go('Overview');
      await button('Write the conclusion…').click();
      await dialog.getByRole('textbox').fill(text);
      await button('Save the conclusion').click();
      await awaited(page.getByRole('region', { name: 'Conclusion' }));
    },
    export: (key, out) => sign(key, 'Sign and export…', out),
    async countersign(bundle, key, out) {
      await open(bundle);
      await sign(key, 'Countersign…', out);
    },
    async verify(bundle, publicKey) {
      await open(bundle);
      await choose("Verify with the signer's key…", publicKey);
      await awaited(page.getByText('(trusted key)'));
      return main.innerText();
    },
    async replay(bundle, number) {
      await open(bundle);
      await go('Runs');
      await button(`Replay run ${number}`).click();
      return awaited(page.locator('.callout > strong'));
    },
  };
}
