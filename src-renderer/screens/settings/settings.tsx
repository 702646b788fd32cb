import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, type CallInput, type PickerName, type Theme } from '../../api';
import { Button, IconButton } from '../../components/button';
import { Choice } from '../../components/filters';
import { Field, Page, Section } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { ZoneSelect } from '../../components/zone-select';
import { words } from '../../format';
import { attempt } from '../../stores/notices';
import { saveSettings, useWorkstation } from '../../stores/session';
import { LiveSettings } from './live';

type Change = CallInput<'saveSettings'>;

const THEMES: [Theme, string][] = [
  ['system', 'As the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
];

const save = (change: Change): void => attempt(() => saveSettings(change));

function Pick({
  picker,
  change,
  children,
}: {
  picker: PickerName;
  change: (handle: string) => Change;
  children: string;
}): ReactNode {
  async function pick(): Promise<void> {
    const place = await api.pick({ picker });
    if (place) await saveSettings(change(place.handle));
  }
  return <Button onClick={() => attempt(pick)}>{children}</Button>;
}

export function Settings(): ReactNode {
  const { settings, playbooks } = useWorkstation();
  const { examiner, theme, display_zone, cases_folder, rule_packs, playbook } = settings;
  const packs = rule_packs.map(({ handle }) => handle);
  const addPack = (handle: string): Change => ({ rule_packs: [...packs, handle] });
  const ownPlaybook = typeof playbook === 'string' ? [] : [[playbook.handle, playbook.path] as const];
  return (
    <Page title="Settings">
      <div className="column narrow">
        <Section title="You">
          <div className="field-grid">
            <Field label="Examiner" hint="Logged with all that you do.">
              <input
                defaultValue={examiner}
                maxLength={200}
                onBlur={({ target }) =>
                  target.value.trim() ? save({ examiner: target.value }) : (target.value = examiner)
                }
                onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
              />
            </Field>
            <Field label="Theme">
              <Choice
                label="Theme"
                value={theme}
                options={THEMES}
                onChange={(chosen) => save({ theme: chosen as Theme })}
              />
            </Field>
            <Field label="Show times in" hint="Sentences and exports stay in UTC.">
              <ZoneSelect value={display_zone} onChange={(zone) => save({ display_zone: zone })} />
            </Field>
          </div>
        </Section>
        <Section title="Folder for new cases">
          <div className="row">
            <EvidenceText mono>{cases_folder.path}</EvidenceText>
            <span className="push" />
            <Pick picker="cases-folder" change={(handle) => ({ cases_folder: handle })}>
              Change the folder…
            </Pick>
          </div>
        </Section>
        <Section title="Playbook for new cases">
          <div className="row">
            <Choice
              label="Playbook"
              value={typeof playbook === 'string' ? playbook : playbook.handle}
              options={[...playbooks.map((name) => [name, words(name)] as const), ...ownPlaybook]}
              onChange={(chosen) => save({ playbook: chosen })}
            />
            <span className="push" />
            <Pick picker="playbook" change={(handle) => ({ playbook: handle })}>
              Use your own…
            </Pick>
          </div>
        </Section>
        <Section title="Sigma rules for new cases">
          <p className="muted">The built-in rules always run. Each case keeps a copy of the rules that it used.</p>
          {rule_packs.map(({ handle, path, name }) => (
            <div key={handle} className="row">
              <EvidenceText mono>{path}</EvidenceText>
              <span className="push" />
              <IconButton
                icon={X}
                label={`Stop using ${name}`}
                onClick={() => save({ rule_packs: packs.filter((other) => other !== handle) })}
              />
            </div>
          ))}
          <div className="row">
            <Pick picker="rules-folder" change={addPack}>
              Add a folder…
            </Pick>
            <Pick picker="rules-file" change={addPack}>
              Add a file or zip…
            </Pick>
          </div>
        </Section>
        <LiveSettings />
      </div>
    </Page>
  );
}
