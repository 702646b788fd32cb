import { type ReactNode, useState } from 'react';
import type { Report } from '../../api';
import { TextField } from '../../components/inputs';
import { Field } from '../../components/layout';
import { RunDialog } from '../../components/run-dialog';
import { ZoneSelect } from '../../components/zone-select';
import { useCase } from '../../stores/session';

interface Props {
  host: Report['hosts'][number];
  onClose: () => void;
}

export function ClockDialog({ host: { name: host, clock }, onClose }: Props): ReactNode {
  const [offset, setOffset] = useState('');
  const [zone, setZone] = useState('');
  const [reason, setReason] = useState('');
  const correction = {
    kind: 'clock' as const,
    host,
    offset: offset.trim() || undefined,
    zone: zone || undefined,
    reason,
  };
  return (
    <RunDialog title="Correct the clock" request={{ correction }} isReady={!!(offset || zone)} onClose={onClose}>
      <div className="field-grid">
        <TextField
          label="Offset"
          hint={`Added to the recorded times${clock.offset ? `, in place of ${clock.offset}` : ''}: -1h30m for a clock that was 90 minutes ahead`}
          value={offset}
          onChange={setOffset}
        />
        <Field label="Zone" hint="Of logs that write local time. All the evidence is read again">
          <ZoneSelect value={zone} unset={clock.zone ?? 'As inferred'} onChange={setZone} />
        </Field>
      </div>
      <TextField label="Reason" required value={reason} onChange={setReason} />
    </RunDialog>
  );
}

export function IdentityDialog({ host: { name: host, aliases }, onClose }: Props): ReactNode {
  const others = useCase().report.hosts.flatMap(({ name }) => (name === host ? [] : name));
  const earlier = aliases.filter((alias) => !alias.startsWith(`${host}.`));
  const [apart, setApart] = useState('');
  const [into, setInto] = useState('');
  const [reason, setReason] = useState('');
  const correction = apart
    ? { kind: 'separate' as const, host, name: apart, reason }
    : { kind: 'join' as const, host, into, reason };
  return (
    <RunDialog title="Correct which machine this is" request={{ correction }} onClose={onClose}>
      <Field label="Correction">
        <select value={apart} onChange={(event) => setApart(event.target.value)}>
          <option value="">{`${host} is the same as another machine`}</option>
          {earlier.map((alias) => (
            <option key={alias} value={alias}>{`${alias} is a machine of its own`}</option>
          ))}
        </select>
      </Field>
      {!apart && (
        <TextField
          label="That machine"
          hint="One of the case's, or a new name"
          required
          choices={others}
          value={into}
          onChange={setInto}
        />
      )}
      <TextField label="Reason" required value={reason} onChange={setReason} />
    </RunDialog>
  );
}
