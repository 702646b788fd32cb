import { listed } from '../../system/words';
import { combined, type Notebook, type Point } from '../notebook';
import { benignKnowledge } from './knowledge';
import { meeting, type Reading } from './reading';

/** What makes an explanation likelier. An intruder has all of it too, so none of it explains anything alone. */
function supportsIn({ material, facts, falsePositives }: Reading): Point[] {
  const { supports, prevalent_days, machine_account } = benignKnowledge();
  const asMachine = material.records.map((record) => meeting(record, machine_account, 'actor', 'machine account'));
  return [
    {
      weight: supports.stated_false_positive,
      statement: `The rule's author expects innocent matches: ${falsePositives.map(({ quote }) => quote).join('; ')}`,
      observations: falsePositives.slice(0, 1),
    },
    {
      weight: supports.prevalence,
      statement: 'It recurs over many days, as routine work on this host does.',
      observations: facts('prevalence').filter(({ days }) => days >= prevalent_days),
    },
    {
      weight: supports.machine_account,
      statement: 'The machine itself acted, not a person, though an intruder can also act as the machine.',
      observations: asMachine.every(Boolean) ? asMachine.slice(0, 1).flatMap((one) => one ?? []) : [],
    },
  ].filter(({ observations }) => observations.length > 0);
}

/** The defence: must explain every record, and concedes when it cannot and the matter is too grave to shrug off. */
export function argueBenign(reading: Reading, { claim }: Notebook): void {
  const { material, subject, explained, unexplained, traits, company, falsePositives } = reading;
  const { needed, concession, supports: weights } = benignKnowledge();
  const supports = supportsIn(reading);
  const weakest = Math.min(...explained.map(({ explanation }) => explanation.weight));

  if (
    unexplained.length === 0 &&
    combined([weakest, ...supports.map(({ weight }) => weight)]) >= needed[material.severity]
  ) {
    for (const one of explained) {
      const share = explained.length === 1 ? 'Every record fits' : 'Some records fit';
      claim('benign', one.explanation.weight, `${share} ${one.explanation.name}.`, [one, ...subject]);
    }
    for (const { weight, statement, observations } of supports) claim('benign', weight, statement, observations);
    return;
  }

  const against = combined([
    concession[material.severity],
    ...traits.map(({ trait }) => trait.weight),
    ...(falsePositives.length === 0 ? [weights.stated_false_positive] : []),
    ...(company.length > 0 ? [concession.medium] : []),
  ]);
  const partly = `${listed(explained.map(({ explanation }) => explanation.name))} fits only part of the records, or too loosely`;
  const search = explained.length > 0 ? partly : 'no update, installer, management agent or first boot accounts for it';
  if (unexplained.length > 0 && against >= needed.medium) {
    const marks =
      traits.length > 0 ? `, and ordinary work seldom shows ${listed(traits.map(({ trait }) => trait.name))}` : '';
    claim('malicious', against, `I concede: ${search}${marks}.`, [...subject, ...traits, ...company.slice(0, 1)]);
  } else {
    claim('neutral', 0.5, `It may be ordinary work, but ${search}.`, [...subject, ...explained]);
  }
  for (const { weight, statement, observations } of supports) claim('neutral', weight, statement, observations);
}
