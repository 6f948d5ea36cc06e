import { CLICK_HANDLERS } from "../player/input/mouse.ts";
import type { Player } from "../player/player.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { type Bounds, boundsOf } from "../player/sprite/geometry.ts";
import { covers } from "../player/sprite/hit-test.ts";

export type Role = "button" | "switch" | "checkbox" | "radio" | "textbox" | "img" | "paragraph";

/** What one sprite is, to someone who cannot see the stage. */
export interface MirrorItem {
  readonly channel: number;
  readonly role: Role;
  readonly label: string;
  readonly bounds: Bounds;
  readonly checked?: boolean;
  /** What it shows as text. A change in this is announced. */
  readonly text?: string;
}

export function mirrorItems(player: Player): MirrorItem[] {
  const items = player.channels.sprites.flatMap((sprite) => itemOf(player, sprite) ?? []);
  const { frame } = player.channels;
  if (frame.label !== "" && player.mouse.answers(frame, CLICK_HANDLERS)) {
    const { width, height } = player.movie.data.stage;
    items.push({ channel: 0, role: "button", label: frame.label ?? "Continue", bounds: [0, 0, width, height] });
  }
  return items;
}

function itemOf(player: Player, sprite: Channel): MirrorItem | undefined {
  const { member, label, number: channel } = sprite;
  if (!member || !sprite.visible || label === "") return undefined;
  const text = member.textData?.text;
  const role = roleOf(player, sprite);
  if (!role || (role === "paragraph" && !text && !label)) return undefined;
  const checked = member.data.type === "button" ? (member.data.hilite ?? false) : sprite.checked;
  const name = label ?? ((role !== "textbox" && text) || member.name || `Sprite ${channel}`);
  return { channel, role, label: name, bounds: solidBounds(sprite), checked, text };
}

function roleOf(player: Player, sprite: Channel): Role | undefined {
  const data = sprite.member?.textData;
  if (player.keyboard.canEdit(sprite)) return "textbox";
  if (data?.type === "button" && data.buttonType === "checkBox") return "checkbox";
  if (data?.type === "button" && data.buttonType === "radioButton") return "radio";
  if (player.mouse.answers(sprite, CLICK_HANDLERS)) return sprite.checked === undefined ? "button" : "switch";
  if (data) return "paragraph";
  return sprite.label ? "img" : undefined;
}

/** A bitmap's box without the glow or shadow around it, found along its middle, so that a focus ring fits it. */
function solidBounds(sprite: Channel): Bounds {
  let [left, top, right, bottom] = boundsOf(sprite);
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  if (sprite.member?.raster && covers(sprite, x, y)) {
    while (!covers(sprite, left, y)) left++;
    while (!covers(sprite, right - 1, y)) right--;
    while (!covers(sprite, x, top)) top++;
    while (!covers(sprite, x, bottom - 1)) bottom--;
  }
  return [left, top, right, bottom];
}
