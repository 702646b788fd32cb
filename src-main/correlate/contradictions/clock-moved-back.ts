import { sql } from '../../store/sql';
import { spokenTime } from '../../system/ticks';
import { clockJumps } from '../clock';
import { SET_UP } from '../coverage';
import type { ContradictionCheck } from './check';

interface Row {
  host: string;
  refs: string[];
  before_ref: string | null;
  from: string;
  to: string;
  account: string | null;
  path: string | null;
  setter: string | null;
}

export const clockMovedBack: ContradictionCheck = {
  kind: 'clock_moved_back',
  title: 'The clock was moved back',
  innocent_explanations: [
    'The time service or a hypervisor corrected a clock that was ahead, as after a virtual machine is resumed.',
    'Someone corrected the time or its zone, or the firmware clock lost its battery.',
  ],
  would_settle:
    'Who changed it, and what was logged and written before it was put right. Record numbers keep the true order.',
  values: ['from', 'to', 'account', 'path', 'setter'],
  async find(store) {
    const rows = await store.rows<Row>(sql`
      SELECT host, refs, before_ref, iso(new_ticks) AS "from", iso(old_ticks) AS "to", account, program AS path, setter
      FROM ${await clockJumps(store)} LEFT JOIN ${SET_UP} USING (host)
      WHERE setter = 'person' OR NOT coalesce(old_ticks BETWEEN set_up_until - seconds(86400) AND set_up_until, false)`);
    return rows.map(({ host, refs, before_ref, from, to, account, path, setter }) => {
      const by = [account && ` by ${account}`, path && ` through ${path}`].filter(Boolean).join('');
      const how = before_ref ? ' while it was off' : by;
      return {
        host,
        subject: from,
        datetime: from,
        summary:
          `The clock of ${host} was moved back from ${spokenTime(to)} to ${spokenTime(from)}${how}. ` +
          'Records dated between the two may be out of order.',
        sides: [
          { claim: `The clock had reached ${spokenTime(to)}.`, record_refs: before_ref ? [before_ref] : refs },
          { claim: `After that, it read ${spokenTime(from)}.`, record_refs: refs },
        ],
        values: { from, to, account: account ?? '', path: path ?? '', setter: setter ?? '' },
      };
    });
  },
};
