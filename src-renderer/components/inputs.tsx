import type { ReactNode } from 'react';
import { Field } from './layout';

export function TextField(props: {
  label: string;
  hint?: string;
  required?: boolean;
  /** Offered as the analyst types. */
  choices?: readonly string[];
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  const { label, hint, required, choices = [], value, onChange } = props;
  const list = `choices-${label.replace(/\W/g, '-')}`;
  return (
    <Field label={label} hint={hint}>
      <input
        required={required}
        list={choices.length > 0 ? list : undefined}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={list}>
        {choices.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </Field>
  );
}

export function Checkbox(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="row">
      <input type="checkbox" checked={props.checked} onChange={({ target }) => props.onChange(target.checked)} />
      {props.children}
    </label>
  );
}
