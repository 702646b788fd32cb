import { createHash } from 'node:crypto';
import { html } from './html';

// prettier-ignore
const RULES = html`
:root { --ink: #1b2330; --soft: #566173; --line: #d5dae2; --wash: #f5f7fa; --accent: #1d4f91;
  --red: #a31621; --amber: #855400; --green: #1c6b3c; color-scheme: light; }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 40px 32px 64px; max-width: 1080px; color: var(--ink); background: #fff;
  font: 14.5px/1.5 system-ui, 'Segoe UI', 'Helvetica Neue', 'Liberation Sans', Arial, sans-serif; overflow-wrap: anywhere;
  print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1 { margin: 2px 0 6px; font-size: 2em; line-height: 1.2; }
h2 { margin: 2.2em 0 .7em; padding-bottom: .25em; border-bottom: 2px solid var(--ink); font-size: 1.35em; }
h3 { margin: 1.5em 0 .4em; font-size: 1.05em; }
h4 { margin: 0; font-size: 1.12em; line-height: 1.3; }
h5, .kicker { margin: 1.2em 0 .4em; color: var(--soft); font-size: .78em; font-weight: 700; letter-spacing: .06em; text-transform: uppercase; }
h2, h3, h4, h5, article > header, h2 + .aside, h3 + .aside { break-after: avoid; }
p, ul { margin: .5em 0; }
ul { padding-left: 1.2em; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
code, pre, .fields { font: .88em/1.45 ui-monospace, 'Cascadia Mono', Consolas, 'DejaVu Sans Mono', monospace; }
td, dd, li, code, h4 { unicode-bidi: isolate; }
nav { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 14px; padding: 8px 0; border-block: 1px solid var(--line); font-size: .92em; }
table { width: 100%; margin: .5em 0; border-collapse: collapse; font-size: .93em; }
th, td { padding: 6px 12px 6px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--soft); font-size: .86em; white-space: nowrap; }
tr, .analyst li, .record:not(:has(.fields)), .verdict, .tactic, .examiner, .sides, article > header { break-inside: avoid; }
.when, .badge, .whole, article > header code { white-space: nowrap; font-variant-numeric: tabular-nums; }
.aside, .cut { color: var(--soft); font-size: .9em; }
.note { white-space: pre-wrap; }
.badge { display: inline-block; padding: 0 .5em; border: 1px solid; border-radius: 3px; color: var(--soft);
  font-size: .76em; font-weight: 700; letter-spacing: .03em; text-transform: uppercase; }
.badge.critical { border-color: var(--red); background: var(--red); color: #fff; }
.badge.high, .badge.malicious { color: var(--red); }
.badge.medium, .badge.uncertain { color: var(--amber); }
.badge.benign { color: var(--green); }
.badge.decision { border-color: var(--accent); background: var(--accent); color: #fff; }
.verdict { padding: 16px 22px; border-left: 6px solid var(--tone); background: var(--wash); }
.verdict.malicious { --tone: var(--red); } .verdict.uncertain { --tone: var(--amber); } .verdict.benign { --tone: var(--green); }
.verdict .word { margin: 0; color: var(--tone); font-size: 1.6em; font-weight: 800; letter-spacing: .03em; }
.verdict .statement { margin: .1em 0 .5em; font-size: 1.18em; }
.facts { display: grid; grid-template-columns: 9.5em minmax(0, 1fr); gap: 3px 14px; margin: .6em 0; }
.facts dt { color: var(--soft); } .facts dd { margin: 0; } .facts ul { margin: 0; }
.facts.topics { grid-template-columns: 10.5em minmax(0, 1fr); gap: 0; }
.topics dt, .topics dd { padding: 7px 12px 7px 0; border-bottom: 1px solid var(--line); } .topics dt { color: var(--ink); font-weight: 700; }
figure { margin: 1em 0; break-inside: avoid; } svg { display: block; width: 100%; }
td > .aside { margin: .2em 0 0; }
.facts.fields { grid-template-columns: 14em minmax(0, 1fr); gap: 0 14px; } .fields dd { white-space: pre-wrap; }
article { margin: 1.3em 0; padding: 14px 18px; border: 1px solid var(--line); border-radius: 4px; }
article > header .aside { margin: .3em 0; }
article .facts:not(.fields) { font-size: .94em; }
.record { margin: .5em 0; padding: 6px 12px; border-left: 3px solid var(--line); background: var(--wash); font-size: .94em; }
.record p { margin: .2em 0; }
.alike { margin: .6em 0; padding: 4px 12px; border-left: 3px solid var(--soft); font-size: .94em; } .alike p { margin: .3em 0; }
summary { color: var(--accent); font-size: .92em; cursor: pointer; } details { margin: .25em 0; }
.columns { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 16px; }
.analyst { padding-top: 6px; border-top: 2px solid var(--line); font-size: .9em; }
.analyst ul { padding: 0; list-style: none; } .analyst li { margin: .55em 0; }
.analyst .role::first-letter { text-transform: uppercase; } .analyst p { margin: 0; }
.analyst code { display: block; white-space: pre-wrap; margin-top: 2px; padding-left: 7px; border-left: 2px solid var(--line); color: var(--soft); }
.leans { font-size: .88em; font-weight: 700; color: var(--soft); } .leans.malicious { color: var(--red); } .leans.benign { color: var(--green); }
.examiner { margin: .7em 0; padding: 6px 12px; border-left: 3px solid var(--accent); background: #edf3fb; }
.alarm { margin-top: 1.5em; padding: 12px 22px; border: 3px solid var(--red); } .alarm > b { color: var(--red); font-size: 1.12em; }
.conclusion { padding: 10px 22px; border-left-width: 6px; break-inside: auto; } .conclusion .note { font-size: 1.12em; }
.tactics { columns: 15em; column-gap: 14px; }
.tactic { margin-bottom: 14px; padding: 8px 12px; border-top: 3px solid var(--ink); background: var(--wash); font-size: .9em; }
.tactic p { margin: .55em 0 0; }
pre { padding: 14px 18px; background: var(--wash); white-space: pre-wrap; }
mark { background: #e2e6ec; color: inherit; text-decoration: underline dotted; }
mark.malicious { background: #fbd5d5; text-decoration: underline solid; }
mark.benign { background: #d3efdc; text-decoration: underline dashed; }
mark.disputed { background: #fde9b8; text-decoration: underline double; }
@page { margin: 16mm 14mm; @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 8pt sans-serif; color: #566173; } }
@media print {
  body { max-width: none; padding: 0; font-size: 9.5pt; }
  nav { display: none; }
  #summary { font-size: 8.5pt; line-height: 1.35; } #summary > h2 { margin-top: .8em; }
  #summary .verdict { padding: 8px 14px; } .topics dt, .topics dd { padding-block: 4px; }
  #story { break-before: page; }
  #story > h2 { margin-top: 0; }
  a, summary { color: inherit; }
  details:not([open]) > summary::after { content: ' (unfolds in report.html)'; color: var(--soft); }
  article { padding: 10px 0 0; border-width: 1px 0 0; border-color: var(--ink); border-radius: 0; }
}
@media screen and (max-width: 720px) { body { padding: 16px; } .columns { grid-auto-flow: row; } }
`;

// The page's policy allows exactly these bytes, so no space may be added around them.
// prettier-ignore
export const STYLE = html`<style>${RULES}</style>`;
export const STYLE_DIGEST = createHash('sha256').update(RULES.text).digest('base64');
