import { dirname, join } from 'node:path';
import { writeWhole } from '../system/files';
import { makeFolder } from '../system/sync';
import type { CaseFolder } from './case-folder';
import { folderReader } from './case-reader';
import { RUN_FINISHED } from './chain';
import { CASE_FOLDERS } from './layout';
import { settleNextRun } from './next-run';

/** The case as a later run writes it. Its entries are logged at once, but it replaces no file until it has finished. */
export function forNextRun(folder: CaseFolder): CaseFolder {
  const place = join(folder.location, CASE_FOLDERS.next);
  const next = folderReader(place);
  let isWaiting = true;
  return {
    ...folder,
    read: (path) => (isWaiting ? next.read(path) : undefined) ?? folder.read(path),
    list: (inner) => (isWaiting && inner === CASE_FOLDERS.panel ? next : folder).list(inner),
    write(path, content) {
      if (!isWaiting) return folder.write(path, content);
      makeFolder(dirname(join(place, path)));
      writeWhole(join(place, path), content);
    },
    log: {
      ...folder.log,
      append(entry) {
        const logged = folder.log.append(entry);
        if (logged.type === RUN_FINISHED) {
          settleNextRun(folder.location, folder.log.entries);
          isWaiting = false;
        }
        return logged;
      },
    },
  };
}
