import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type PanelProps, useSession } from "../study.ts";

/** The errors that an imported movie went on after, each with a way to its line. */
export function SurvivedErrors({ study }: PanelProps): JSX.Element | null {
  const { survived } = useSession(study).run;
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const shown = [...survived].filter(([key]) => !dismissed.includes(key));
  if (shown.length === 0) return null;
  return (
    <div class="survived" role="alert">
      <div class="bar">
        <strong class="spacer">The movie went on after {shown.length > 1 ? "these errors" : "an error"}</strong>
        <button type="button" onClick={() => setDismissed([...dismissed, ...survived.keys()])}>
          Dismiss
        </button>
      </div>
      <ul>
        {shown.map(([key, { places, handlers, message }]) => (
          <li key={key}>
            {places.slice(0, 1).map(({ file, line }) => (
              <button key={file} type="button" class="link" onClick={() => study.showScript(file, line)}>
                {study.project.titleOf(file)}, line {line}
              </button>
            ))}
            {places.length === 0 && handlers[0]}: {message}
          </li>
        ))}
      </ul>
    </div>
  );
}
