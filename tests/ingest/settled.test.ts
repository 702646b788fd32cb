import { expect, it } from 'vitest';
import { mountEvidence } from '../../src-main/evidence/mount';
import { ingest } from '../../src-main/ingest/ingest';
import { Sql, sql } from '../../src-main/store/sql';
import { createStore } from '../../src-main/store/store';
import { processStart, security, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const SID = 'S-1-5-21-1-2-3-1105';
const TABLES = 'acts logoffs effects witnesses accounts addresses address_owners presence copies assumptions'.split(
  ' ',
);
const on = (computer, ...events) => writeEvtx(events.map((event) => ({ ...event, computer })));
const logon = (seconds, TargetUserName, TargetUserSid, IpAddress) =>
  security(4624, seconds, {
    TargetUserName,
    TargetDomainName: 'CORP',
    TargetUserSid,
    IpAddress,
    LogonType: '3',
    TargetLogonId: `0x7${seconds}`,
  });
const start = (seconds) => processStart(seconds, 'C:\\Windows\\notepad.exe');

const FIRST = {
  // The first knows a group's new member only by its SID, and sees a machine that is not yet in the case.
  'one/Security.evtx': on(
    'ONE',
    security(4732, 5, { MemberSid: SID, TargetUserName: 'Administrators', TargetSid: 'S-1-5-32-544' }),
    logon(9, 'NEW$', 'S-1-5-21-1-2-3-2000', '10.0.0.7'),
  ),
  'two/Security.evtx': on('TWO', start(1), start(2)),
  'three/Security.evtx': on('THREE', start(1)),
};
const LATER = {
  'new/Security.evtx': on('NEW', logon(1, 'dana', SID, '10.0.0.9')),
  'two/Security.evtx': on('TWO', start(1), start(2), start(3)),
};

it('gives the tables of one ingest after an addition, and leaves alone the hosts that it does not touch', async () => {
  const mounts = [await mountEvidence(scratch(FIRST)), await mountEvidence(scratch(LATER))];
  const [atOnce, inTurn] = [await createStore({ scratch: scratch() }), await createStore({ scratch: scratch() })];
  const fill = (store, some) => ingest(store, { mounts: some, rules: [], workers: 1 });
  const places = () => inTurn.rows(sql`SELECT rowid FROM acts WHERE host = 'THREE'`);
  const member = () => inTurn.rows(sql`SELECT target FROM acts WHERE action = 'member_added'`);
  await fill(atOnce, mounts);
  await fill(inTurn, [mounts[0]]);
  const before = await places();
  expect(await member()).toEqual([{ target: null }]);
  await fill(inTurn, [mounts[1]]);

  expect(await member()).toEqual([{ target: 'CORP\\dana' }]);
  expect(await inTurn.rows(sql`SELECT host, address FROM addresses`)).toEqual([{ host: 'NEW', address: '10.0.0.7' }]);
  expect(await inTurn.rows(sql`SELECT count(*) AS n FROM acts WHERE host = 'TWO'`)).toEqual([{ n: 3 }]);
  expect(await places()).toEqual(before);
  for (const table of TABLES) {
    const all = new Sql(`FROM ${table} ORDER BY ALL`, []);
    expect(await inTurn.rows(all), table).toEqual(await atOnce.rows(all));
  }
  for (const store of [atOnce, inTurn]) store.close();
});
