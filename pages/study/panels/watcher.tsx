import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Group, groupOf, inspect, snapshotOf } from "../session/snapshot.ts";
import { type PanelProps, useSession } from "../study.ts";

/** A change stays marked for this much of the movie's time. */
const markedMs = 700;

/** Values in groups, with those that have just changed marked. */
export function Values({ groups, clock }: { readonly groups: readonly Group[]; readonly clock: number }): JSX.Element {
  const seen = useRef<Map<string, { text: string; changedAt?: number }>>(null);
  const before = seen.current;
  const now = new Map<string, { text: string; changedAt?: number }>();
  seen.current = now;
  const hasChanged = (key: string, text: string): boolean => {
    const old = before?.get(key);
    const changedAt = before && old?.text !== text ? clock : old?.changedAt;
    now.set(key, { text, changedAt });
    return changedAt !== undefined && Math.abs(clock - changedAt) < markedMs;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="scroller" aria-label="Values" tabIndex={0}>
      <table class="values">
        {groups.map(({ title, values }) => (
          <tbody key={title}>
            <tr>
              <th colSpan={2} scope="rowgroup">
                {title} {values.length === 0 && <span class="quiet">(none yet)</span>}
              </th>
            </tr>
            {values.map(([name, text]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{hasChanged(`${title} ${name}`, text) ? <mark>{text}</mark> : text}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </section>
  );
}

export function Watcher({ study }: PanelProps): JSX.Element {
  const { player, run } = useSession(study);
  const here = run.halt?.occurrence;
  const locals = here?.kind === "line" ? here.locals() : [];
  const groups = snapshotOf(player);
  if (locals.length > 0)
    groups.splice(
      1,
      0,
      inspect(player, () => groupOf("This handler", locals)),
    );
  return <Values groups={groups} clock={run.clock} />;
}
