import type { Parser } from './parser';

/** Every parser. The first that recognises a file reads it, so formats with a signature come before those without. */
export const PARSERS: readonly Parser[] = [];
