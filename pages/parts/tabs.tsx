import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<T extends string> {
  readonly label: string;
  readonly names: readonly T[];
  readonly chosen: T;
  readonly choose: (name: T) => void;
  /** The chosen tab's content. */
  readonly children: ComponentChildren;
}

/** Tabs, with the arrow keys, Home and End. */
export function Tabs<T extends string>({ label, names, chosen, choose, children }: TabsProps<T>): JSX.Element {
  const id = useId();
  const at = names.indexOf(chosen);
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    const next = (index + names.length) % names.length;
    event.preventDefault();
    choose(names[next] as T);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === at}
            aria-controls={id}
            tabIndex={index === at ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${at}`}>
        {children}
      </div>
    </>
  );
}
