/** What the mouse does to text: it places the caret, selects, scrolls and follows links. */
import { list, type Value } from "../../values/index.ts";
import type { CastMember } from "../member/cast.ts";
import type { Player } from "../player.ts";
import type { Channel } from "../sprite/channel.ts";
import { characterUnder, offsetAt, placeInText } from "./geometry.ts";
import { SCROLL_BAR_WIDTH } from "./layout.ts";

export function scrollTo(player: Player, member: CastMember, top: number): void {
  const { height = 0, textHeight = 0 } = member.layout ?? {};
  player.change(member, { scrollTop: Math.max(0, Math.min(Math.round(top), textHeight - height)) });
}

/** Returns what to do as the mouse moves, until it is released. */
export function pressText(
  player: Player,
  sprite: Channel,
  x: number,
  y: number,
): ((x: number, y: number) => void) | undefined {
  const { member } = sprite;
  const layout = member?.layout;
  if (!layout) return undefined;
  const { keyboard } = player;
  if (member.textData?.boxType === "scroll" && placeInText(sprite, x, y)[0] >= layout.width - SCROLL_BAR_WIDTH) {
    const follow = (h: number, v: number): void => {
      const share = (placeInText(sprite, h, v)[1] - (member.textData?.scrollTop ?? 0)) / layout.height;
      scrollTo(player, member, share * layout.textHeight - layout.height / 2);
    };
    follow(x, y);
    return follow;
  }
  if (!keyboard.canEdit(sprite)) return undefined;
  const gapAt = (h: number, v: number): number => offsetAt(layout, ...placeInText(sprite, h, v), 0.5);
  keyboard.select(gapAt(x, y));
  return (h, v) => keyboard.select(keyboard.selStart, gapAt(h, v));
}

/** The arguments of hyperlinkClicked, if there is a link at this pixel: its data, and its first and last character. */
export function linkAt(sprite: Channel, x: number, y: number): Value[] | undefined {
  const links = sprite.member?.textData?.hyperlinks;
  const offset = links ? characterUnder(sprite, x, y) : -1;
  const link = links?.find(({ start, end }) => start <= offset && offset < end);
  return link && [link.data, list(link.start + 1, link.end)];
}
