import type { ReactNode } from 'react';

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone !== 'UTC')];

/** With `unset`, the list starts with that choice, whose value is the empty text. */
export function ZoneSelect(props: { value: string; unset?: string; onChange: (zone: string) => void }): ReactNode {
  return (
    <select value={props.value} onChange={(event) => props.onChange(event.target.value)}>
      {props.unset && <option value="">{props.unset}</option>}
      {ZONES.map((zone) => (
        <option key={zone}>{zone}</option>
      ))}
    </select>
  );
}
