// Investigates each labelled case of the corpus and prints the tables of docs/accuracy.md.
// Usage: npm run accuracy [-- stories | recordings | cloud | texts | built-in | sigmahq]...
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { levelRank } from '../../src-main/system/levels';
import { groupBy } from '../../src-main/system/order';
import { scoreTenantFiles, scoreTrail, TRAIL_TECHNIQUES } from '../support/cloud-score';
import { ATTACKED_FLEETS, QUIET_FLEET, scoreStory, totalOf, truthOf } from '../support/story-score';
import { judgedTexts, TEXT_SETS } from '../support/texts';
import { investigator, sigmaPacks } from '../support/verdicts';
import { measureRecordings } from './recordings';

const LABELS = ['MALICIOUS', 'UNCERTAIN', 'BENIGN'];
const LOG_CLEARING = ['T1070.001', 'T1685.005'];
const root = process.env.PROBATIVE_CORPUS;
const parts =
  process.argv.length > 2 ? process.argv.slice(2) : ['stories', 'recordings', 'cloud', 'texts', 'built-in', 'sigmahq'];
const failures = [];

function table(title, header, rows) {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

const having = (cases, test) => cases.filter(test).length;
const byLabel = (cases) => LABELS.map((wanted) => having(cases, ({ label }) => label === wanted));
const share = (cases, test) => `${having(cases, test)} (${Math.round((100 * having(cases, test)) / cases.length)}%)`;
const isMalicious = ({ label }) => label === 'MALICIOUS';

function demand(what, holds) {
  if (!holds) failures.push(what);
}

function logsUnder(folder) {
  const names = readdirSync(join(root, folder), { recursive: true });
  return names
    .filter((name) => /\.(evtx|zip)$/i.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** The samples are filed by tactic. The other sets are not, and are counted by their own names. */
function tacticOf({ path }) {
  const [, set, ...rest] = path.split(sep);
  return set !== 'evtx-attack-samples' ? `(${set})` : rest.length > 1 ? rest[0] : 'Other';
}

async function measure(name, rules) {
  const investigate = await investigator(rules);
  async function judged(paths) {
    const cases = [];
    for (const path of paths) {
      const { verdict, findings } = await investigate(join(root, path));
      const deciding = findings.filter(({ id }) => verdict.decided_by.finding_ids.includes(id));
      cases.push({
        path,
        label: verdict.label,
        notable: findings.some(({ severity }) => levelRank(severity) >= levelRank('medium')),
        clearingOnly: deciding.every(({ techniques }) => techniques.some((id) => LOG_CLEARING.includes(id))),
      });
      console.error(`${name}: ${verdict.label} ${path}`);
    }
    return cases;
  }
  const [attacked, clean] = await judged(['hosts/attacked-win10', 'hosts/clean-win10']);
  const attacks = await judged(logsUnder('attacks'));
  const cleanLogs = await judged(logsUnder(clean.path));

  table(
    `Verdicts with ${name}`,
    ['case', 'cases', ...LABELS],
    [
      ['attacked host', 1, ...byLabel([attacked])],
      ['clean host', 1, ...byLabel([clean])],
      ['each attack log', attacks.length, ...byLabel(attacks)],
      ['each log of the clean host', cleanLogs.length, ...byLabel(cleanLogs)],
    ],
  );
  table(
    `Recall by tactic with ${name}`,
    ['tactic', 'logs', 'MALICIOUS', 'finding of medium or above', 'MALICIOUS only for a cleared log'],
    [...groupBy(attacks, tacticOf), ['all', attacks]].map(([tactic, cases]) => [
      tactic,
      cases.length,
      share(cases, isMalicious),
      share(cases, ({ notable }) => notable),
      having(cases, (one) => isMalicious(one) && one.clearingOnly),
    ]),
  );

  demand(`${name}: both hosts get their label`, isMalicious(attacked) && clean.label === 'BENIGN');
  demand(`${name}: no clean log is MALICIOUS`, !cleanLogs.some(isMalicious));
  if (rules.length === 0) return;
  demand(`${name}: 60% of attack logs are MALICIOUS`, having(attacks, isMalicious) >= 0.6 * attacks.length);
  demand(
    `${name}: 85% have a finding of medium or above`,
    having(attacks, (one) => one.notable) >= 0.85 * attacks.length,
  );
}

async function measureStories(name, rules) {
  const investigate = await investigator(rules);
  const scores = new Map();
  for (const fleet of [...ATTACKED_FLEETS, QUIET_FLEET]) {
    scores.set(fleet, scoreStory(await investigate(join(root, 'fleets', fleet, 'evidence')), truthOf(root, fleet)));
  }
  const total = totalOf(ATTACKED_FLEETS.map((fleet) => scores.get(fleet)));
  table(
    `Stories with ${name}`,
    [
      'fleet',
      'true steps told',
      'steps that are true',
      'compromised hosts found',
      'clean hosts accused',
      'start, end off (min)',
    ],
    [...scores, ['the three attacked', total]].map(([fleet, score]) => [
      fleet,
      `${score.told} of ${score.facts}`,
      `${score.trueSteps} of ${score.steps}`,
      `${score.found} of ${score.compromised}`,
      `${score.accused} of ${score.clean}`,
      [score.startOff, score.endOff].flatMap((off) => off?.toFixed(1) ?? []).join(', '),
    ]),
  );
  demand(`${name}: 85% of true steps are told`, total.told >= 0.85 * total.facts);
  demand(`${name}: 85% of the steps are true`, total.trueSteps >= 0.85 * total.steps);
  demand(`${name}: nine compromised hosts are found`, total.found >= 9);
  demand(`${name}: no clean host is accused`, total.accused + scores.get(QUIET_FLEET).accused === 0);
}

async function measureTexts() {
  const rows = [];
  for (const [use, sets] of groupBy(TEXT_SETS, (set) => (set === 'written-last' ? 'written last' : 'tuning'))) {
    const judged = (await Promise.all(sets.map(judgedTexts))).flat();
    for (const [expected, texts] of groupBy(judged, (text) => text.expected)) {
      rows.push([use, expected, texts.length, ...byLabel(texts)]);
    }
  }
  table('Incident texts', ['set', 'labelled', 'texts', ...LABELS], rows);
}

async function measureCloud() {
  const investigate = await investigator();
  const files = await scoreTenantFiles(root, investigate);
  const isFound = (file) => file.isFound;
  table(
    'Microsoft 365 files',
    ['set', 'files', 'finding of medium or above for the technique in the name', 'MALICIOUS'],
    [...groupBy(files, ({ wasSetAside }) => (wasSetAside ? 'set aside' : 'seen')), ['all', files]].map(
      ([set, some]) => [set, some.length, share(some, isFound), having(some, isMalicious)],
    ),
  );
  const { events, read, hosts, techniques, steps, serviceCalls } = await scoreTrail(root, investigate);
  table(
    'CloudTrail of an attack simulation',
    ['events read', 'verdict', 'main techniques told', 'steps', "AWS's own calls in them"],
    [[`${read} of ${events}`, hosts[0][1], `${techniques.length} of ${TRAIL_TECHNIQUES.length}`, steps, serviceCalls]],
  );
  demand('85% of the Microsoft 365 files give their technique', having(files, isFound) >= 0.85 * files.length);
  demand('the trail is read whole, and its account is MALICIOUS', read === events && hosts[0][1] === 'MALICIOUS');
  demand("the trail's story has its main techniques", techniques.length === TRAIL_TECHNIQUES.length);
  demand("the trail's story has none of AWS's own calls", serviceCalls === 0);
}

async function main() {
  if (parts.includes('texts')) await measureTexts();
  if (!root && parts.some((part) => part !== 'texts')) throw new Error('Set PROBATIVE_CORPUS to the corpus folder.');
  if (parts.includes('stories')) {
    await measureStories('the built-in rules', []);
    await measureStories('SigmaHQ added', sigmaPacks(root));
  }
  if (parts.includes('recordings')) {
    const { header, rows, targets } = await measureRecordings(root);
    table('Recordings with the built-in rules', header, rows);
    for (const [what, holds] of targets) demand(what, holds);
  }
  if (parts.includes('cloud')) await measureCloud();
  if (parts.includes('built-in')) await measure('the built-in rules', []);
  if (parts.includes('sigmahq')) await measure('SigmaHQ added', sigmaPacks(root));
  for (const failure of failures) console.error(`Not met: ${failure}`);
  process.exitCode = failures.length > 0 ? 1 : 0;
}

void main();
