/** A formula, SQL, markup, terminal escapes and bidirectional marks, in a text that can also be a file's name. */
export const HOSTILE = `=1+1');DROP TABLE parsed;--<a href="data:,planted">\x1b[2J\x9b\u202e\u061c\u{e0041}`;
/** The same as a person must see it. */
export const SHOWN = `=1+1');DROP TABLE parsed;--<a href="data:,planted"><U+001B>[2J<U+009B><U+202E><U+061C><U+E0041>`;
/** Any of its hidden characters, left as it was. */
export const RAW = new RegExp([...'\x1b\x9b\u202e\u061c\u{e0041}'].join('|'));
