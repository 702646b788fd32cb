import type { ReactNode } from 'react';

interface FilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Ctrl+F goes to the first of these on a screen. */
export function SearchBox({ label, value, onChange }: FilterProps): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** `options` are pairs of a value and its words. */
export function Choice({
  label,
  value,
  onChange,
  options,
}: FilterProps & { options: (readonly [string, string])[] }): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
