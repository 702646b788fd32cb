import { z } from 'zod';
import { CLOUD_COVERAGE } from '../../artifacts/catalogue';
import { type Link, LINK_KINDS, linksFrom } from '../../correlate/links/follow';
import { STRENGTHS } from '../../correlate/links/link';
import { sha256 } from '../../system/digest';
import { sortedBy } from '../../system/order';
import { maybeText } from '../common';
import { defineTool } from '../tool';
import { actIds, actRow, describedActs } from './rows';

export const LINK_NAMES = LINK_KINDS.map(({ name }) => name) as [string, ...string[]];
export { STRENGTHS };

/** About what a link and its act take in memory. */
const BYTES_OF_A_LINK = 3000;

function inOrder(links: Link[]): Link[] {
  return sortedBy(
    links,
    ({ found }) => found.datetime ?? 'undated',
    ({ found }) => found.id,
    ({ kind }) => LINK_KINDS.indexOf(kind),
    ({ asked }) => asked.id,
  );
}

export const followLinks = defineTool({
  name: 'follow_links',
  area: 'acts',
  description:
    'What led to these acts, and what they led to, on any host: each link with its reason and strength. Routine acts are left out.',
  input: {
    acts: actIds.min(1).describe('Ids from list_acts, or from an earlier call of this tool'),
    kinds: z.array(z.enum(LINK_NAMES)).optional().describe('All, unless given'),
    only_suspicious: z
      .boolean()
      .optional()
      .describe('Only links to acts that a built-in rule of medium severity or above matched, or a critical one'),
  },
  row: {
    asked: z.string().describe('The act that was asked about'),
    kind: z.enum(LINK_NAMES),
    direction: z.enum(['back', 'forward']).describe('Whether `act` is the cause or the effect'),
    strength: z.enum(STRENGTHS),
    reason: z.string().describe('Why the effect belongs with the cause'),
    cause_reason: z.string().describe('The same, said of the cause'),
    confirm_by: maybeText.describe('For an inferred link, what would confirm or break it'),
    record_refs: z.array(z.string()).describe('The records that prove the link'),
    left_out: z.int().describe('How many more acts this link leads to from the same act, which are not given'),
    act: z.object(actRow),
  },
  draws: ['logon_events', 'process_events', 'sysmon_log', ...CLOUD_COVERAGE],
  async answer({ acts, kinds, only_suspicious }, store) {
    const wanted = LINK_KINDS.filter(({ name }) => kinds?.includes(name) ?? true);
    // The next page must not cost the whole search again.
    const links = await store.remember(
      `links ${sha256(JSON.stringify([acts, kinds, only_suspicious]))}`,
      async () => inOrder(await linksFrom(store, acts, wanted, only_suspicious)),
      ({ length }) => length * BYTES_OF_A_LINK,
    );
    return async (start, limit) => {
      const page = links.slice(start, start + limit);
      const described = await describedActs(
        store,
        page.map(({ found }) => found.id),
      );
      const rows = page.map(({ kind, asked, found, proof, left_out }) => ({
        asked: asked.id,
        kind: kind.name,
        direction: kind.direction,
        strength: kind.confirmBy === undefined ? ('proven' as const) : ('inferred' as const),
        reason: kind.reason,
        cause_reason: kind.causeReason,
        confirm_by: kind.confirmBy ?? null,
        record_refs: [...new Set([asked.record_refs[0]!, found.record_refs[0]!, ...(proof === null ? [] : [proof])])],
        left_out,
        act: described.get(found.id)!,
      }));
      return { rows, total: links.length };
    };
  },
});
