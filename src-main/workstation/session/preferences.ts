import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { checkZone } from '../../ingest/zones';
import { labelSchema } from '../../panel/artifacts';
import type { CallArguments } from '../contract';
import { DEFAULT_PLAYBOOK, builtInPlaybooks, readPlaybook } from '../inputs/playbook';
import { type RecentCase, type Settings, themeSchema } from './views';
import type { Places } from './places';
import { remembered } from './remembered';
import { userName } from '../../system/user';

const MAX_RECENT = 20;

const recentSchema = z.object({
  path: z.string(),
  name: z.string(),
  opened: z.string(),
  verdict: labelSchema,
  /** Where each batch was last found. `case.json` keeps where it was first, since its digest is in the chain. */
  evidence: z.array(z.string()),
});
type Recent = z.infer<typeof recentSchema>;

export interface Preferences {
  settings(): Settings;
  change(given: CallArguments<'saveSettings'>): void;
  recent(): RecentCase[];
  remember(opened: Omit<Recent, 'opened'>): void;
  forget(path: string): void;
  evidenceOf(path: string): string[] | undefined;
}

export function openPreferences(folder: string, casesFolder: string, places: Places): Preferences {
  const file = remembered(
    join(folder, 'settings.json'),
    z.object({
      examiner: z.string().default(userName),
      theme: themeSchema.default('system'),
      display_zone: z.string().default('UTC'),
      cases_folder: z.string().default(casesFolder),
      rule_packs: z.array(z.string()).default([]),
      playbook: z.string().default(DEFAULT_PLAYBOOK),
      key: z.string().nullable().default(null),
      recent: z.array(recentSchema).default([]),
    }),
  );
  const others = (path: string): Recent[] => file.get().recent.filter((other) => other.path !== path);

  function checkedPlaybook(choice: string): string {
    if (builtInPlaybooks().includes(choice)) return choice;
    const path = places.pathOf(choice, 'playbook');
    readPlaybook(path);
    return path;
  }

  return {
    settings() {
      const { examiner, theme, display_zone, cases_folder, rule_packs, playbook, key } = file.get();
      return {
        examiner,
        theme,
        display_zone,
        cases_folder: places.grant(cases_folder, 'cases-folder'),
        rule_packs: rule_packs.map((path) => places.grant(path, 'rules')),
        playbook: builtInPlaybooks().includes(playbook) ? playbook : places.grant(playbook, 'playbook'),
        key: key === null ? null : places.grant(key, 'key'),
      };
    },
    change({ examiner, theme, display_zone, cases_folder, rule_packs, playbook, key }) {
      if (display_zone) checkZone(display_zone);
      file.set({
        ...(examiner && { examiner }),
        ...(theme && { theme }),
        ...(display_zone && { display_zone }),
        ...(cases_folder && { cases_folder: places.pathOf(cases_folder, 'cases-folder') }),
        ...(rule_packs && { rule_packs: [...new Set(rule_packs)].map((pack) => places.pathOf(pack, 'rules')) }),
        ...(key && { key: places.pathOf(key, 'key') }),
        ...(playbook && { playbook: checkedPlaybook(playbook) }),
      });
    },
    recent: () =>
      file.get().recent.map(({ path, name, opened, verdict }) => ({
        place: places.grant(path, 'case'),
        name,
        opened,
        verdict,
        is_present: existsSync(path),
      })),
    remember(opened) {
      const latest = { ...opened, opened: new Date().toISOString() };
      file.set({ recent: [latest, ...others(opened.path)].slice(0, MAX_RECENT) });
    },
    forget: (path) => file.set({ recent: others(path) }),
    evidenceOf: (path) => file.get().recent.find((other) => other.path === path)?.evidence,
  };
}
