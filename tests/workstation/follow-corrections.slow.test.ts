import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { resumeCase } from '../../src-main/workstation/publish';
import { exportReport } from '../../src-main/workstation/export/report';
import { review } from '../../src-main/workstation/review/review';
import { addToCase } from '../../src-main/workstation/run/add';
import { replay } from '../../src-main/workstation/verify/replay';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, DUMP, unzipped } from '../support/cases';
import { at, processStart, writeEvtx } from '../support/events';
import { scratch } from '../support/scratch';

const dumpOn = (computer, seconds) =>
  writeEvtx([{ ...processStart(seconds, 'C:\\Windows\\System32\\reg.exe', DUMP), computer }]);
const second = (iso) => iso.slice(0, 19);
const add = ({ folder }, request) => addToCase({ case: folder, ...request }, { workers: 1 });
const clock = (host, offset) => ({ correction: { kind: 'clock', host, offset, reason: 'Drift' } });
const JOIN = { correction: { kind: 'join', host: 'WS1', into: 'WS2', reason: 'One serial number' } };
const explained = ({ findings }) =>
  findings
    .filter(({ exception }) => exception)
    .map(({ host }) => host)
    .sort();

let original, ref;
beforeAll(async () => {
  original = await caseOf({ 'a/Security.evtx': dumpOn('WS1', 60), 'b/Security.evtx': dumpOn('WS2', 90) });
  [ref] = original.json('report.json').findings.find(({ host }) => host === 'WS1').record_refs;
});

describe("the examiner's own work", () => {
  it('takes the corrected time and the joined name, and the client is given the recorded time too', async () => {
    const copy = original.copy();
    const own = { action: 'make_finding', title: 'Mine', summary: 'Seen.', severity: 'high', record_refs: [ref] };
    const { finding_id: id } = await review({ case: copy.folder, command: own });
    await review({ case: copy.folder, command: { action: 'tag_records', tag: 'key', record_refs: [ref] } });
    await add(copy, clock('WS1', '+1h'));
    const { notices } = await add(copy, JOIN);
    expect(notices).toContainEqual(expect.stringContaining(`"Mine" [${id}] now has`));

    const { own_findings, records } = copy.json('review.json');
    expect(own_findings).toMatchObject([{ id, hosts: ['WS2'] }]);
    expect([own_findings[0].first_seen, records[0].datetime].map(second)).toEqual([at(3660), at(3660)].map(second));
    expect(records[0].host).toBe('WS2');
    expect((await verify({ case: copy.folder })).faults).toEqual([]);
    expect(await replay({ case: copy.folder }, { workers: 1 })).toMatchObject({
      summary: 'identical',
      compared: { cited_calls: 1 },
    });

    const { file } = await exportReport({
      case: await bundleOf(copy.folder),
      out: join(scratch(), 'c.docx'),
      findings: [id],
    });
    const words = String((await unzipped(file)).get('word/document.xml'));
    const [corrected, recorded] = [at(3660), at(60)].map((iso) => second(iso).replace('T', ' '));
    expect(words).toContain(`WS2, ${corrected}`);
    expect(words).toContain(`${recorded}, before the correction of +1h`);
    expect(words).toContain(`${corrected} corrected, ${recorded} as recorded`);
  });

  it('follows a join whose command was stopped just after its run, once that is repeated', async () => {
    const copy = original.copy();
    // The join makes one episode of the two, under the id of the earlier.
    const { id } = copy.json('report.json').findings.find(({ host }) => host === 'WS2');
    await review({ case: copy.folder, command: { action: 'annotate_finding', finding_id: id, note: 'Keep me' } });
    await review({ case: copy.folder, command: { action: 'tag_records', tag: 'key', record_refs: [ref] } });
    const folder = resumeCase(copy.folder);
    const append = (entry) => {
      if (entry.type === 'review_carried') throw new Error('Stopped');
      return folder.log.append(entry);
    };
    const stopping = { ...folder, log: { ...folder.log, append } };
    await expect(add({ folder: stopping }, JOIN).finally(() => folder.close())).rejects.toThrow('Stopped');

    const { report } = await add(copy, JOIN);
    const { findings, records } = copy.json('review.json');
    expect(report.findings.map((finding) => finding.id)).toContain(findings[0].finding_id);
    expect([findings[0].notes[0].note, records[0].host]).toEqual(['Keep me', 'WS2']);
  });
});

describe('an exception with a period', () => {
  const period = { from: at(0), to: at(120), reason: 'Change 7' };

  it('covers the same records after an offset, a join and their withdrawal', async () => {
    const copy = original.copy();
    const exceptions = join(scratch({ 'known.yaml': JSON.stringify([{ ...period, host: 'WS1' }]) }), 'known.yaml');
    await add(copy, { exceptions });
    const moved = await add(copy, clock('WS1', '-2h'));
    expect(explained(moved.report)).toEqual(['WS1']);
    expect(second(moved.report.exceptions[0].from)).toBe(second(at(-7200)));
    expect(moved.notices).toContainEqual(expect.stringContaining('follows the corrected clock'));
    expect((await add(copy, { exceptions })).changes).toBeNull();

    const { report } = await add(copy, JOIN);
    expect(report.exceptions).toMatchObject([
      { host: 'WS2', scope: expect.stringContaining('host WS2'), warning: null },
    ]);
    const ids = report.coverage.gaps.flatMap(({ message }) => /\((K-\w+)\)/.exec(message)?.[1] ?? []);
    const back = await add(copy, { withdraw: ids });
    expect(explained(back.report)).toEqual(['WS1']);
    expect(second(back.report.exceptions[0].from)).toBe(second(at(0)));
  });

  it("for every host follows each host's own clock", async () => {
    const copy = original.copy();
    await add(copy, { exception: period });
    const { report } = await add(copy, clock('WS2', '+1h'));
    expect(explained(report)).toEqual(['WS1', 'WS2']);
    expect(report.exceptions.map(({ host, from }) => [host, second(from)])).toEqual([
      ['WS1', second(at(0))],
      ['WS2', second(at(3600))],
    ]);
  });

  it('that was given in true time stays, and applies once the clock is corrected', async () => {
    const copy = original.copy();
    await add(copy, { exception: { ...period, host: 'WS1', from: at(3600), to: at(3720) } });
    expect(explained((await add(copy, clock('WS1', '+1h'))).report)).toEqual(['WS1']);
  });
});

describe('machines with an offset each', () => {
  it('have one in force once they are joined, and a new one replaces both', async () => {
    const copy = original.copy();
    const offsets = ({ report }) =>
      report.coverage.gaps.map(({ message }) => message).filter((text) => text.includes('Drift'));
    await add(copy, clock('WS2', '+2h'));
    await add(copy, clock('WS1', '+1h'));
    const joined = await add(copy, JOIN);
    expect(joined.report.hosts).toMatchObject([{ name: 'WS2', clock: { offset: '+1h' } }]);
    expect(offsets(joined).sort()).toEqual([
      expect.stringMatching(/^NOT in force.*\+2h for WS2/),
      expect.stringMatching(/^The times of WS2 are corrected by \+1h/),
    ]);
    const again = await add(copy, clock('WS2', '+5m'));
    expect(again.report.hosts[0].clock.offset).toBe('+5m');
    expect(offsets(again)).toEqual([expect.stringMatching(/^The times of WS2 are corrected by \+5m/)]);
  });
});
