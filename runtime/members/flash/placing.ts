/** Where a Flash movie is in its sprite, and what of it is at a pixel of the stage. */
import type { MemberOf } from "../../movie/data.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { placement, toSpriteSpace } from "../../player/sprite/geometry.ts";
import { playbackOf } from "./playback.ts";

type Settings = Pick<MemberOf<"flash">, "scaleMode" | "width" | "height">;

/** In the sprite's own box, which it may overhang. */
export function viewOf(
  sprite: Channel,
  { scaleMode = "autoSize", width = 0, height = 0 }: Settings,
): [left: number, top: number, width: number, height: number] {
  if (scaleMode === "autoSize" || scaleMode === "exactFit" || width * height === 0)
    return [0, 0, sprite.width, sprite.height];
  const fit = scaleMode === "showAll" ? Math.min : Math.max;
  const scale = scaleMode === "noScale" ? 1 : fit(sprite.width / width, sprite.height / height);
  return [(sprite.width - width * scale) / 2, (sprite.height - height * scale) / 2, width * scale, height * scale];
}

/** Where a pixel of the stage is in the Flash movie, each way from 0 to 1. Nothing if it is outside the sprite. */
export function placeIn(
  sprite: Channel,
  settings: Settings,
  x: number,
  y: number,
): [across: number, down: number] | undefined {
  const [h, v] = toSpriteSpace(placement(sprite), x + 0.5, y + 0.5);
  const [left, top, width, height] = viewOf(sprite, settings);
  return h >= 0 && h < sprite.width && v >= 0 && v < sprite.height
    ? [(h - left) / width, (v - top) / height]
    : undefined;
}

/** As `hitTest` names it. */
export function hitAt(sprite: Channel, player: Player, x: number, y: number): string {
  const playback = playbackOf(sprite, player);
  const place = placeIn(sprite, playback.settings, x, y);
  return place ? playback.ask(sprite.number, "hit", "normal", (engine) => engine.hit(...place)) : "background";
}
