import { disk } from '../evidence/disk';
import { locationOf } from '../evidence/mount';
import { EvidenceChanged } from '../evidence/sealed';
import type { Pool } from './pool';
import type { Survey } from './survey';

/**
 * Checked reads miss a file that grows, or that changes after its last read. Its change time shows both, but also moves
 * with a new link or owner, so such a file is hashed again.
 */
export async function refuseChanged(pool: Pool, surveys: readonly Survey[]): Promise<void> {
  await pool.each(surveys, async (survey) => {
    if (!('seal' in survey) || survey.file.container !== undefined) return;
    const { file, seal } = survey;
    const stats = await disk.promises.lstat(locationOf(file), { bigint: true }).catch(() => null);
    if (stats?.ctimeNs === seal.changed) return;
    const again = (await pool.run('survey', [file]))[0]!;
    if (!('seal' in again) || again.seal.sha256 !== seal.sha256) throw new EvidenceChanged(file.path);
  });
}
