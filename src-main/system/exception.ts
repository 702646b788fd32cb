import { z } from 'zod';

/** An examiner's statement that some records are innocent. A record must meet every scope that is given. */
export const exceptionSchema = z.object({
  id: z.string(),
  kind: z.enum(['known_good', 'collection']).describe("`collection` is the responder's own work on the host"),
  rules: z.array(z.string()).describe('By id or title. Empty for every rule'),
  hash: z.string().nullable(),
  path: z.string().nullable(),
  account: z.string().nullable(),
  host: z.string().nullable(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  author: z.string(),
  reason: z.string(),
});
export type Exception = z.infer<typeof exceptionSchema>;

export function exceptionText({ id, kind, author, reason }: Exception): string {
  const what = kind === 'collection' ? "the responder's own collection" : 'known good';
  return `Marked as ${what} by ${author} (exception ${id}): ${reason.replace(/\.?$/, '.')}`;
}

export function hasContentScope({ hash, path, account }: Exception): boolean {
  return (hash ?? path ?? account) !== null;
}
