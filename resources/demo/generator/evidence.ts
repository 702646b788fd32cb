/** Turns the scenario into the files that a triage collection of its host would hold. */
import { groupBy, sortedBy, sortedUnique } from '../../../src-main/system/order';
import { after, processCreated } from './events';
import { writeEvtx } from './evtx-writer';
import { writeChromiumHistory } from './history-writer';
import { allAt, type MftFile, mftPlaces, writeMft } from './mft-writer';
import { prefetchFileName, writePrefetch } from './prefetch-writer';
import * as story from './scenario';
import { ticksOf } from './times';
import { type UsnChange, writeUsn } from './usn-writer';

export interface DemoOptions {
  /** Without it the dropped program keeps its true times, and nothing points to the first day. */
  timestomp?: boolean;
}

type Files = Record<string, Buffer>;

const LURE_SIZE = 482_304;
const PACKED = after(story.INTRUSION, 661.02);

function logs({ events, processes }: story.Activity): Files {
  const inOrder = sortedBy([...events, ...processes.map(processCreated)], ({ time }) => time);
  const channels = [...groupBy(inOrder, ({ channel }) => channel)];
  return Object.fromEntries(
    channels.map(([channel, logged]) => [
      `C/Windows/System32/winevt/Logs/${channel.replace('/', '%4')}.evtx`,
      writeEvtx(logged),
    ]),
  );
}

function prefetch({ processes }: story.Activity): Files {
  const runs = [
    ...processes.map(({ image, time }) => ({ image, time: after(time, 0.031) })),
    { image: story.LURE, time: after(story.DROPPED, -2.9) },
    { image: story.IMPLANT, time: after(story.DROPPED, 9.4) },
  ];
  return Object.fromEntries(
    [...groupBy(runs, ({ image }) => image)].map(([path, own]) => [
      `C/Windows/Prefetch/${prefetchFileName(path)}`,
      writePrefetch({ path, runs: own.map(({ time }) => time) }),
    ]),
  );
}

function fileSystem({ processes }: story.Activity, timestomp: boolean): Files {
  const stomped = after(story.DROPPED, 4.318);
  const stock = sortedUnique(processes.map(({ image }) => image)).map((path, at): MftFile => ({
    path,
    size: 61_440 + at * 23_552,
    si: allAt(after(story.INSTALLED, at * 1.377)),
  }));
  const files: MftFile[] = [
    ...stock,
    {
      path: 'C:\\Users\\payables\\Documents\\Ledger 2024.xlsx',
      size: 918_220,
      si: allAt('2024-01-08T10:02:51.7730158Z'),
    },
    {
      path: story.LURE,
      size: LURE_SIZE,
      si: allAt(story.DOWNLOADED),
      zoneIdentifier: `[ZoneTransfer]\r\nZoneId=3\r\nReferrerUrl=${story.LURE_PAGE}\r\nHostUrl=${story.LURE_URL}\r\n`,
    },
    {
      path: story.IMPLANT,
      size: 266_752,
      si: timestomp ? { ...allAt(story.BACKDATED_TO), changed: stomped } : allAt(story.DROPPED),
      fn: allAt(story.DROPPED),
    },
    { path: story.ARCHIVE, size: 41_772_118, si: allAt(PACKED) },
  ];
  const placeOf = mftPlaces(files);
  const change = (path: string, time: string, ...reasons: UsnChange['reasons']): UsnChange => ({
    ...placeOf(path),
    name: path.split('\\').at(-1)!,
    time,
    reasons,
  });
  const written = (path: string, time: string): UsnChange[] => [
    change(path, time, 'FILE_CREATE'),
    change(path, after(time, 0.094), 'DATA_EXTEND', 'FILE_CREATE', 'CLOSE'),
  ];
  const journal = [
    ...written(story.LURE, story.DOWNLOADED),
    ...written(story.IMPLANT, story.DROPPED),
    ...(timestomp ? [change(story.IMPLANT, stomped, 'BASIC_INFO_CHANGE', 'CLOSE')] : []),
    ...written(story.ARCHIVE, PACKED),
  ];
  return { 'C/$MFT': writeMft(files), 'C/$Extend/$J': writeUsn(journal) };
}

async function browser(): Promise<Files> {
  const at = (seconds: number): bigint => ticksOf(after(story.DOWNLOADED, seconds));
  const mail = 'https://mail.example.com/inbox';
  const history = await writeChromiumHistory({
    visits: [
      { time: at(-1260), url: 'https://intranet.example.com/', title: 'Intranet' },
      { time: at(-310), url: mail, title: 'Inbox' },
      { time: at(-14), url: story.LURE_PAGE, title: 'Your March statement', referrer: mail },
    ],
    downloads: [
      {
        start: at(-1),
        end: at(0),
        url: story.LURE_URL,
        referrer: story.LURE_PAGE,
        path: story.LURE,
        size: LURE_SIZE,
        opened: true,
      },
    ],
  });
  return { 'C/Users/payables/AppData/Local/Microsoft/Edge/User Data/Default/History': history };
}

/** Each file by its path under the evidence root. The bytes are the same every time. */
export async function demoEvidence({ timestomp = true }: DemoOptions = {}): Promise<Files> {
  const activity = story.loggedActivity();
  return { ...logs(activity), ...prefetch(activity), ...fileSystem(activity, timestomp), ...(await browser()) };
}
