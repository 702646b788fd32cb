import { expect, it } from 'vitest';
import { writeChromiumHistory } from '../../../resources/demo/generator/history-writer';
import { ticksFromIso } from '../../../src-main/system/ticks';
import { corpus, describeCorpus } from '../../support/corpus';
import { toolsOver } from '../../support/tools';

it('lists visits in time order, and matches a domain only at its dots', async () => {
  const visits = [
    { time: ticksFromIso('2024-03-01T09:02Z'), url: 'https://notdrop.example/', title: 'Recipes' },
    { time: ticksFromIso('2024-03-01T09:00Z'), url: 'https://drop.example@mail.example/' },
    {
      time: ticksFromIso('2024-03-01T09:01Z'),
      url: 'https://Files.Drop.example:8443/a',
      referrer: 'https://drop.example@mail.example/',
    },
  ];
  const { rows } = await toolsOver({ 'C/Users/ann/History': await writeChromiumHistory({ visits }) });
  const domains = async (args) => (await rows('parse_browser_history', args)).map((row) => row.domain);
  expect(await domains({ user: 'Ann' })).toEqual(['mail.example', 'files.drop.example', 'notdrop.example']);
  expect(await domains({ user: 'bob' })).toEqual([]);
  expect(await domains({ contains: 'recipes' })).toEqual(['notdrop.example']);
  expect(await rows('parse_browser_history', { domain: 'drop.example' })).toMatchObject([
    { transition: 'link', referrer: visits[1].url, datetime: '2024-03-01T09:01:00.0000000Z' },
  ]);
});

describeCorpus('parse_browser_history on the corpus', () => {
  it('gives as many visits as sqlite3 counts in the three browsers', async () => {
    const { rows } = await toolsOver(corpus('formats/browser'));
    expect(await rows('parse_browser_history')).toHaveLength(69 + 3 + 1 + 25);
  });
});
