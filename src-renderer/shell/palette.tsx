import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { MENU_COMMANDS } from '../../src-main/workstation/names';
import { SeverityBadge } from '../components/badge';
import { Dialog } from '../components/dialog';
import { EvidenceText } from '../components/text';
import { counted } from '../format';
import { listedScreens } from '../screens/screens';
import { go, showFinding } from '../stores/navigation';
import { attempt } from '../stores/notices';
import { openCase, useSession, useWorkstation } from '../stores/session';
import { availableCommands, runCommand, screenKeys, usePalette } from './commands';

const close = (): void => usePalette.setState({ isOpen: false });

/** Every word must be there. Fuzzy matching finds a few letters in almost any finding. */
function matches(value: string, search: string): number {
  const text = value.toLowerCase();
  return Number(
    search
      .toLowerCase()
      .split(' ')
      .every((word) => text.includes(word)),
  );
}

function Item({ value, run, children }: { value: string; run: () => void; children: ReactNode }): ReactNode {
  const choose = (): void => {
    close();
    run();
  };
  return (
    <Command.Item value={value} onSelect={choose}>
      {children}
    </Command.Item>
  );
}

export function Palette(): ReactNode {
  const isOpen = usePalette((palette) => palette.isOpen);
  const view = useSession((session) => session.case);
  const techniques = new Map(view?.report.findings.map((finding) => [finding.id, finding.techniques]));
  const { recent } = useWorkstation();
  if (!isOpen) return null;
  return (
    <Dialog title="Command palette" bare onClose={close}>
      <Command label="Command palette" className="palette" filter={matches} vimBindings={false} loop>
        <Command.Input placeholder="Go to a screen, a finding or a case, or run a command" />
        <Command.List>
          <Command.Empty>Nothing matches.</Command.Empty>
          <Command.Group heading="Screens">
            {listedScreens(view).map(({ id, title, icon: Icon }) => (
              <Item key={id} value={`Go to ${title}`} run={() => go(id)}>
                <Icon size={14} aria-hidden /> {title} <kbd className="push">{screenKeys(id)}</kbd>
              </Item>
            ))}
          </Command.Group>
          <Command.Group heading="Commands">
            {availableCommands()
              .filter((command) => command !== 'palette' && command !== 'settings')
              .map((command) => (
                <Item key={command} value={MENU_COMMANDS[command].label} run={() => runCommand(command)}>
                  {MENU_COMMANDS[command].label} <kbd className="push">{MENU_COMMANDS[command].keys}</kbd>
                </Item>
              ))}
          </Command.Group>
          {view && view.report.findings.length > 0 && (
            <Command.Group heading="Findings">
              {view.reviewed.folded.findings.map(({ finding_ids: ids, title, severity, hosts }) => (
                <Item
                  key={ids[0]}
                  value={[title, ...hosts, ...ids, ...techniques.get(ids[0]!)!].join(' ')}
                  run={() => showFinding(ids[0]!)}
                >
                  <span className="clip">
                    <EvidenceText>{title}</EvidenceText>
                  </span>
                  <span className="push muted">{ids.length > 1 && counted(hosts.length, 'host')}</span>
                  <SeverityBadge level={severity} />
                </Item>
              ))}
            </Command.Group>
          )}
          {recent.length > 0 && (
            <Command.Group heading="Recent cases">
              {recent.map(({ place, name }) => (
                <Item key={place.handle} value={`${name} ${place.path}`} run={() => attempt(() => openCase(place))}>
                  <EvidenceText>{name}</EvidenceText>
                  <small className="muted clip push">{place.name}</small>
                </Item>
              ))}
            </Command.Group>
          )}
        </Command.List>
      </Command>
    </Dialog>
  );
}
