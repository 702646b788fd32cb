import './hosts.css';
import { Clock, Download, Merge } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { ToldHost } from '../../api';
import { MachinesView } from '../../components/account';
import { Badge } from '../../components/badge';
import { Button, Link } from '../../components/button';
import { Choice, SearchBox } from '../../components/filters';
import { hostsInBrief, WhichHosts } from '../../components/host-names';
import { Facts, Page, Section } from '../../components/layout';
import { RunButton, WithdrawButton } from '../../components/run-dialog';
import { EvidenceText, Time } from '../../components/text';
import { counted, formatCount } from '../../format';
import { exportTable } from '../../stores/exports';
import { show, showFindingsWith, showInTimeline } from '../../stores/navigation';
import { usePlace } from '../../stores/places';
import { useCase, useSession } from '../../stores/session';
import { showStep, useStory } from '../../stores/story';
import { ClockDialog, IdentityDialog } from './correction-dialog';
import { HostList, type Views } from './list';
import { profileFacts } from './profile';

function differing(told: ToldHost, other: ToldHost | undefined): ToldHost | undefined {
  return (['label', 'first_seen', 'last_seen'] as const).some((key) => other?.[key] !== told[key]) ? other : undefined;
}

function Detail({ host, told, machines, rebuild }: Views): ReactNode {
  const { name, aliases, records, first_event, last_event, coverage, clock } = host;
  const jumps = clock.jumps.map(({ direction, from, to }) => (
    <div key={from + to}>
      <Link title="Show in the timeline" onClick={() => showInTimeline({ host: name, from, to })}>
        <Time iso={from} /> to <Time iso={to} />
      </Link>{' '}
      {direction === 'back' ? <Badge tone="warn">Passed twice</Badge> : <span className="muted">jumped over</span>}
    </div>
  ));
  return (
    <section className="card stack" aria-label="The selected host">
      <div className="row">
        <h2>
          <EvidenceText>{name}</EvidenceText>
        </h2>
        {told.incident_ids[0] && (
          <Link
            onClick={() => show('incident', { incident: told.incident_ids[0], step: rebuild?.step_id ?? undefined })}
          >
            Its incident
          </Link>
        )}
        <Link onClick={() => showFindingsWith(name)}>Its findings</Link>
        <Link onClick={() => show('stacking', { host: name })}>What is rare on it</Link>
        <span className="push" />
        <RunButton
          label="Correct the clock…"
          icon={Clock}
          dialog={(close) => <ClockDialog host={host} onClose={close} />}
        />
        <RunButton
          label="Join or separate…"
          icon={Merge}
          dialog={(close) => <IdentityDialog host={host} onClose={close} />}
        />
      </div>
      <Facts>
        {[
          ['Verdict', <EvidenceText>{told.statement}</EvidenceText>],
          ["The machine's view", machines && <EvidenceText>{machines.statement}</EvidenceText>],
          [
            'To remove',
            Boolean(rebuild?.to_remove.length) &&
              rebuild!.to_remove.map((item, at) => (
                <div key={at}>
                  <EvidenceText>{item}</EvidenceText>
                </div>
              )),
          ],
          ['Also logged as', aliases.length > 0 && <EvidenceText>{aliases.join(', ')}</EvidenceText>],
          ['Records', counted(records, 'record')],
          [
            'Logs',
            first_event && (
              <>
                <Time iso={first_event} /> to <Time iso={last_event} />
              </>
            ),
          ],
          ['Present', coverage.present.join('; ')],
          ['Missing', coverage.missing.length > 0 && coverage.missing.join('; ')],
          ['Clock jumps', jumps.length > 0 && jumps],
          ...(host.profile ? profileFacts(host.profile) : []),
        ]}
      </Facts>
    </section>
  );
}

const FILTERS: Record<string, (views: Views) => boolean> = {
  'To rebuild': ({ rebuild }) => rebuild !== undefined,
  'In an incident, not shown compromised': ({ told }) => told.label !== 'MALICIOUS' && told.incident_ids.length > 0,
  'Not settled': ({ told }) => told.label === 'UNCERTAIN',
  'No compromise found': ({ told }) => told.label === 'BENIGN',
  'Core artifacts missing': ({ host }) => host.coverage.missing.length > 0,
};

function searchable({ host: { name, aliases, profile } }: Views): string {
  const [addresses, accounts] = [profile?.addresses ?? [], profile?.accounts ?? []];
  const seen = [...addresses.map(({ address }) => address), ...accounts.map(({ account }) => account)];
  return [name, ...aliases, profile?.role, profile?.system, ...seen].join('\n').toLowerCase();
}

/** The machines to rebuild in the order that they were entered, and then the others. */
function useHosts(): Views[] {
  const { report } = useCase();
  const story = useStory();
  return useMemo(() => {
    const byName = <T extends { name: string }>(all: readonly T[]): Map<string, T> =>
      new Map(all.map((one) => [one.name, one]));
    const [known, told] = [byName(report.hosts), byName(story.hosts)];
    const [machines, rebuilds] = [byName(story.machine?.hosts ?? []), byName(story.rebuild)];
    return [...new Set([...rebuilds.keys(), ...told.keys()])].map((name) => ({
      host: known.get(name)!,
      told: told.get(name)!,
      machines: differing(told.get(name)!, machines.get(name)),
      rebuild: rebuilds.get(name),
      isFirst: name === story.first_host,
    }));
  }, [report, story]);
}

export function Hosts(): ReactNode {
  const { corrections } = useCase();
  const story = useStory();
  const hosts = useHosts();
  const isBusy = useSession((session) => session.job !== null);
  const movements = story.incidents.flatMap(({ folded }) => folded.movements);
  const [{ host: asked, text = '', only = '' }, change] = usePlace('hosts');
  const shown = useMemo(
    () => hosts.filter(FILTERS[only] ?? (() => true)).filter((views) => searchable(views).includes(text.toLowerCase())),
    [hosts, only, text],
  );
  const chosen = shown.find(({ host }) => host.name === asked) ?? shown[0];
  const first = story.rebuild.find(({ name }) => name === story.first_host);
  const tools = (
    <>
      <SearchBox
        label="Filter the hosts"
        hint="Name, address, role or account"
        value={text}
        onChange={(text) => change({ text })}
      />
      <Choice
        label="Which hosts"
        value={only}
        options={[
          ['', 'All hosts'],
          ...Object.entries(FILTERS).map(
            ([name, test]) => [name, `${name} (${formatCount(hosts.filter(test).length)})`] as const,
          ),
        ]}
        onChange={(only) => change({ only })}
      />
      <span className="muted push when-wide" role="status">
        {shown.length < hosts.length && `${formatCount(shown.length)} of `}
        {counted(hosts.length, 'host')}
      </span>
      <Button
        icon={Download}
        disabled={isBusy || story.rebuild.length === 0}
        onClick={() => exportTable({ what: 'rebuild', format: '.csv' })}
      >
        Export the rebuild list…
      </Button>
    </>
  );
  return (
    <Page title="Hosts" tools={tools}>
      <div className="stack">
        <p>
          <EvidenceText>{story.statement}</EvidenceText>
        </p>
        {first && (
          <p>
            The first host is{' '}
            <Link title="Show how it was entered" onClick={() => showStep(first.step_id!)}>
              <EvidenceText>{first.name}</EvidenceText>
            </Link>
            , entered at <Time iso={first.entered} />. No machine in the evidence shows the intruder earlier.
          </p>
        )}
        <MachinesView />
      </div>
      <HostList hosts={shown} chosen={chosen} />
      {chosen ? <Detail {...chosen} /> : <p className="muted">No host passes these filters.</p>}
      {movements.length > 0 && (
        <Section title="The intruder's moves between hosts">
          {movements.map(({ from_host, to_hosts, account, datetime, step_id }) => (
            <p key={`${step_id} ${from_host}`}>
              <Time iso={datetime} />{' '}
              <Link onClick={() => showStep(step_id)}>
                <EvidenceText>{`From ${from_host} to ${hostsInBrief(to_hosts)}${account ? `, as ${account}` : ''}`}</EvidenceText>
              </Link>{' '}
              <WhichHosts hosts={to_hosts} />
            </p>
          ))}
        </Section>
      )}
      {corrections.length > 0 && (
        <Section title="Corrections">
          {corrections.map(({ id, text, author, reason }) => (
            <div key={id} className="row">
              <EvidenceText>{`${text}, by ${author}: ${reason}`}</EvidenceText>
              <span className="push" />
              <WithdrawButton id={id} />
            </div>
          ))}
        </Section>
      )}
    </Page>
  );
}
