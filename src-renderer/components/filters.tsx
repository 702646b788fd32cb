import type { ReactNode } from 'react';

const MIN_SEARCH_WIDTH = 20;

interface FilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Ctrl+F goes to the first of these on a screen. */
export function SearchBox({ label, hint = label, value, onChange }: FilterProps & { hint?: string }): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={hint}
      size={Math.max(MIN_SEARCH_WIDTH, hint.length)}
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
