import type { Label } from '../../panel/artifacts';
import type { Level } from '../../system/levels';
import { visible } from '../../system/visible';
import { figure } from '../../system/words';
import { toTheSecond } from '../wording';

/** Markup that `html` made. Nothing else reaches the page unescaped. */
class Markup {
  constructor(readonly text: string) {}
}
export type { Markup };

export type Content = Markup | string | number | null | undefined | false | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function rendered(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === null || content === undefined || content === false) return '';
  if (typeof content === 'object') return content.map(rendered).join('');
  return visible(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}

/** The template's own text is markup, less its indentation. Every value is text, with its hidden characters shown. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.map((text, at) => text.replace(/\n\s+/g, '\n') + rendered(values[at])).join(''));
}

export function table(columns: readonly string[], rows: readonly (readonly Content[])[]): Content {
  const line = (cells: readonly Content[]): Markup =>
    html`<tr>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  const header = columns.map((column) => html`<th scope="col">${column}</th>`);
  return (
    rows.length > 0 &&
    html`<table>
      <thead>
        <tr>
          ${header}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>`
  );
}

function isEmpty(content: Content): boolean {
  return rendered(content) === '';
}

/** Names and their values. A name with nothing to say is left out. */
export function facts(pairs: readonly (readonly [string, Content])[], kind = ''): Markup {
  const given = pairs.filter(([, value]) => !isEmpty(value));
  return html`<dl class="facts ${kind}">
    ${given.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

export function bullets(items: readonly Content[]): Content {
  return (
    items.length > 0 &&
    html`<ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

export function lines(items: readonly Content[]): Content {
  return items.map((item) => html`<div>${item}</div>`);
}

/** A heading with what stands under it, or nothing. */
export function headed(title: string, content: Content): Content {
  return (
    !isEmpty(content) &&
    html`<h3>${title}</h3>
      ${content}`
  );
}

/** What the reader can unfold. Paper shows only its title, unless it is open. */
export function folding(title: Content, content: Content, isOpen = false): Markup {
  return html`<details ${isOpen && html`open`}>
    <summary>${title}</summary>
    ${content}
  </details>`;
}

export const code = (text: Content): Markup => html`<code>${text}</code>`;
export const aside = (text: Content): Markup => html`<p class="aside">${text}</p>`;
export const link = (id: string, text: Content = id): Markup => html`<a href="#${id}">${text}</a>`;
export const severity = (level: Level): Markup => html`<span class="badge ${level}">${level}</span>`;
export const label = (verdict: Label): Markup => html`<span class="badge ${verdict.toLowerCase()}">${verdict}</span>`;

export const when = (iso: string | null): Markup => html`<span class="when">${toTheSecond(iso)}</span>`;

export function period(first: string | null, last: string | null): Content {
  return !last || first?.slice(0, 19) === last.slice(0, 19) ? when(first) : [when(first), ' to ', when(last)];
}

/** Cuts long evidence, and says so. */
export function clipped(text: string, most: number): Content {
  const characters = [...text];
  if (characters.length <= most) return text;
  return [
    characters.slice(0, most).join(''),
    html`<i class="cut"> … ${figure(characters.length - most)} more characters</i>`,
  ];
}

/** The first `most` items, and a line that says where the rest are. */
export function capped<T>(items: readonly T[], most: number, show: (some: T[]) => Content, place: string): Content {
  return [
    show(items.slice(0, most)),
    items.length > most && aside(`${figure(items.length - most)} more are in ${place}.`),
  ];
}
