/** docs/artifacts.md, from each artifact's declaration. */
import { ARTIFACTS } from '../../../src-main/artifacts/list';
import { HOME, PROFILE } from '../../../src-main/artifacts/shared/places';
import { sortedBy, sortedUnique } from '../../../src-main/system/order';
import { blocks, code, codes, GENERATED, table } from './markdown';

const INTRODUCTION = `Each row is one artifact. *Records* are the values of a record's \`artifact\`, and *log sources* are those whose
[Sigma rules](rules.md#log-sources) run on them. [Windows](windows.md), [Linux, macOS and web servers](unix.md) and
[cloud logs](cloud.md) give the records' fields and explain how to read them.`;

const COVERAGE = `A host has or lacks each of these sources. Tools and [playbooks](playbooks.md) refer to them by name. *Quiet hours* is how
many of the host's active hours may pass without a record before the source [no longer covers the period](verdicts.md#coverage).`;

const PLACES = `Only files at these paths are taken out of a disk image. Each is a regular expression for the whole path below the volume,
in any letter case. \`PROFILE\` stands for a Windows profile, and \`HOME\` for a home folder on Linux or macOS.`;

function logSourcesOf(records) {
  return codes(sortedUnique(Object.values(records).flatMap(({ sigma = {} }) => Object.keys(sigma))));
}

function artifactRow({ parsers = [], databases = [], records = {} }) {
  const readers = [...parsers.map(({ name }) => name), ...(databases.length > 0 ? ['sqlite'] : [])];
  return [codes(sortedUnique(readers)), codes(Object.keys(records)), logSourcesOf(records)];
}

function coverageRow([name, { label, platforms = ['windows'], covers }]) {
  return [code(name), label, platforms.join(', '), covers ? `${covers.quietHours} (${covers.as})` : ''];
}

export function artifactsPage() {
  const coverage = ARTIFACTS.flatMap(({ coverage = {} }) => Object.entries(coverage));
  const places = ARTIFACTS.flatMap(({ places = [] }) => places).map((place) =>
    place.replaceAll(PROFILE, 'PROFILE').replaceAll(HOME, 'HOME'),
  );
  return `${blocks(
    '# Artifacts',
    GENERATED,
    '## Parsers and records',
    INTRODUCTION,
    table(['parsers', 'records', 'log sources'], ARTIFACTS.map(artifactRow)),
    '## Coverage',
    COVERAGE,
    table(['name', 'source', 'platforms', 'quiet hours'], sortedBy(coverage, ([name]) => name).map(coverageRow)),
    '## Places',
    PLACES,
    ['```text', ...new Set(places), '```'].join('\n'),
  )}\n`;
}
