import { getProperty, type Player, Script, sprite } from "exitframe";
import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { CastIndex } from "../../../editing/cast-index.ts";
import type { Channel } from "../../../runtime/player/sprite/channel.ts";
import { appearanceAt } from "../../../runtime/player/sprite/tween.ts";
import { useKeptFocus } from "../panels/kept-focus.ts";
import { Values } from "../panels/watcher.tsx";
import { type Group, groupOf, inspect, instanceGroup } from "../session/snapshot.ts";
import { type PanelProps, useSession } from "../study.ts";
import { AttachForm } from "./attach-form.tsx";
import { Behaviors } from "./behaviors.tsx";
import { LookForm } from "./look-form.tsx";
import { scriptChanges } from "./script-changes.ts";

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

/** The sprite and its behaviours, as scripts find them at this moment. */
function groupsOf(player: Player, channel: Channel): Group[] {
  return inspect(player, () => {
    const behaviors = channel.behaviors.items.filter((each) => each instanceof Script);
    const instances = behaviors
      .map((each) => instanceGroup(player, "a behaviour", each))
      .filter(({ values }) => values.length > 0);
    if (channel.number === 0) return instances;
    const properties = shownProperties.map((name) => [name, getProperty(sprite(channel.number), name)] as const);
    return [...instances, groupOf(`Sprite ${channel.number}`, [["member", channel.member?.title], ...properties])];
  });
}

/** Director's Property Inspector: what the score says of the picked sprites, and what has become of them. */
export function SpritePanel({ study }: PanelProps): JSX.Element {
  const { run } = useSession(study);
  const { bench } = study;
  const { player, data, index, frame } = bench;
  const number = bench.picked.value.findLast(({ isSound }) => !isSound)?.channel;
  const channels = player.channels.sprites.filter((each) => each.member || each.number === number);
  const channel = number === 0 ? player.channels.frame : channels.find((each) => each.number === number);
  const cells = bench.targets.filter((cell) => cell.channel > 0);
  const cell = number === undefined ? undefined : { channel: number, frame };
  const span = cell && index.at(cell)?.span;
  const look = span && number ? appearanceAt(span, frame) : undefined;
  const member = CastIndex.of(data).find(look?.member);
  const isLive = bench.lookingAt.value === undefined;
  const changes = isLive && channel && look && !bench.previewed && scriptChanges(data, channel, look);
  const [chooser, inspector] = [useRef<HTMLSelectElement>(null), useRef<HTMLDivElement>(null)];
  useKeptFocus(inspector, () => chooser.current);
  const leave = ({ key }: KeyboardEvent): unknown => key === "Escape" && study.focusArranger();
  const choose = ({ currentTarget: { value } }: TargetedEvent<HTMLSelectElement>): void =>
    bench.pickSprites(value ? [Number(value)] : []);
  return (
    <>
      <div class="bar tools">
        <select
          ref={chooser}
          onKeyDown={leave}
          class="spacer"
          aria-label="Sprite"
          value={number ?? ""}
          onChange={choose}
        >
          <option value="">Choose a sprite</option>
          <option value={0}>The frame script</option>
          {channels.map(({ number, member }) => (
            <option key={number} value={number}>
              {number}: {member?.title ?? "empty"}
            </option>
          ))}
        </select>
        {cell && span && (
          <button type="button" aria-label="Show its span in the score" onClick={() => study.showSpan(cell)}>
            Span
          </button>
        )}
        {member && (
          <button type="button" aria-label="Show its member in the cast" onClick={() => study.showMember(member)}>
            Member
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from its controls */}
      <div class="inspector" key={number} ref={inspector} onKeyDown={leave}>
        {cells.length > 1 && (
          <p class="quiet">{cells.length} sprites are picked, and a change here goes to them all.</p>
        )}
        {changes && <p class="caution">{changes}</p>}
        {number !== 0 && channel?.member && !span && (
          <p class="caution">A script made this sprite. The score has no span of it in frame {frame}.</p>
        )}
        {cells.length > 0 && <LookForm study={study} cells={cells} />}
        {cell && cells.length <= 1 && <Behaviors study={study} cell={cell} />}
        {cell && (span || number === 0) && <AttachForm study={study} cells={number === 0 ? [cell] : cells} />}
        {isLive && channel && <Values groups={groupsOf(player, channel)} clock={run.clock} />}
      </div>
    </>
  );
}
