/** What the generated pages share. */
export const GENERATED = '*`npm run docs` generates this page from the declarations in the source.*';

export const code = (name) => `\`${name}\``;
export const codes = (names) => names.map(code).join(', ');

/** A bar would end a cell, even inside code. */
const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (headings, rows) => [headings, headings.map(() => '---'), ...rows].map(row).join('\n');

export const blocks = (...parts) => parts.flat().filter(Boolean).join('\n\n');

export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
