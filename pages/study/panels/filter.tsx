import type { JSX } from "preact";

interface FilterProps {
  readonly hint: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

export function Filter({ hint, text, onChange }: FilterProps): JSX.Element {
  return (
    <input
      type="search"
      aria-label="Filter"
      placeholder={hint}
      value={text}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
