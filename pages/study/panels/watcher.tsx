import { getProperty, Script, sprite } from "exitframe";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Group, groupOf, inspect, instanceGroup, snapshotOf } from "../session/snapshot.ts";
import { type PanelProps, useSession } from "../study.ts";

/** A change stays marked for this much of the movie's time. */
const markedMs = 700;

/** Values in groups, with those that have just changed marked. */
function Values({ groups, clock }: { readonly groups: readonly Group[]; readonly clock: number }): JSX.Element {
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

const shownProperties = [
  "loc",
  "rect",
  "locZ",
  "visible",
  "blend",
  "ink",
  "rotation",
  "puppet",
  "startFrame",
  "endFrame",
];

export function SpritePanel({ study }: PanelProps): JSX.Element {
  const { player, run } = useSession(study);
  const channels = player.channels.sprites.filter(
    ({ member, number }) => member || number === study.pickedSprite.value,
  );
  const channel = channels.find(({ number }) => number === study.pickedSprite.value);
  const behaviors = channel?.behaviors.items.filter((each) => each instanceof Script) ?? [];
  const groups = inspect(player, (): Group[] => {
    if (!channel) return [];
    const properties = shownProperties.map((name) => [name, getProperty(sprite(channel.number), name)] as const);
    const own = groupOf(`Sprite ${channel.number}`, [["member", channel.member?.title], ...properties]);
    return [
      ...behaviors.map((each) => instanceGroup(player, "a behaviour", each)).filter(({ values }) => values.length > 0),
      own,
    ];
  });
  const scripts = study.project.scripts.filter(({ title }) =>
    behaviors.some((each) => player.scripts.nameOf(each) === title),
  );
  const choose = (event: Event): void => {
    study.pickedSprite.value = Number((event.currentTarget as HTMLSelectElement).value) || undefined;
  };
  return (
    <>
      <div class="bar tools">
        <select aria-label="Sprite" value={channel?.number ?? 0} onChange={choose}>
          <option value={0}>Choose a sprite</option>
          {channels.map(({ number, member }) => (
            <option key={number} value={number}>
              {number}: {member?.title ?? "empty"}
            </option>
          ))}
        </select>
        {scripts.map(({ file, title }) => (
          <button key={file} type="button" onClick={() => study.showScript(file)}>
            Behaviour: {title}
          </button>
        ))}
      </div>
      <Values key={channel?.number} groups={groups} clock={run.clock} />
    </>
  );
}
