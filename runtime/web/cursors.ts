import type { CastMember } from "../player/member/cast.ts";
import type { CursorLook } from "../player/member/kind.ts";
import type { Player } from "../player/player.ts";
import { canvasOf } from "../render/pictures.ts";
import { LingoObject, List } from "../values/index.ts";
import { pagePlatform } from "./platform.ts";

/** Browsers ignore a larger cursor. */
const LARGEST_SIDE = 128;

/** Director's built-in cursors. */
const CURSORS = new Map<unknown, string>([
  [1, "text"],
  [2, "crosshair"],
  [3, "cell"],
  [4, "wait"],
  [200, "none"],
  [254, "help"],
  [260, "grab"],
  [280, "pointer"],
  [284, "ns-resize"],
  [285, "ew-resize"],
  [290, "grabbing"],
  [302, "zoom-in"],
  [303, "zoom-out"],
]);

/** The CSS cursor for where the mouse is. */
export function cursorOf(stage: Player): string {
  const player = stage.guests.findLast(({ isWindow, area, mouse }) => isWindow && area && mouse.present) ?? stage;
  const { mouse } = player;
  const over = mouse.present ? mouse.spriteAt(mouse.x, mouse.y, ({ cursor }) => Boolean(cursor)) : undefined;
  const shape = over?.cursor ?? player.cursor;
  const members = shape instanceof List ? shape.items : shape instanceof LingoObject ? [shape] : [];
  const [picture, mask] = members.map((each) => player.cast.find(Math.max(0, Number(each) || 0)));
  const look = picture && (picture.kind.cursor?.(picture, player) ?? masked(picture, mask));
  return (look ? cssCursor(look) : CURSORS.get(shape)) ?? "default";
}

/** A 1-bit member, with its registration point as the hot spot, and a mask that says which of its white shows. */
function masked({ raster, extent }: CastMember, mask?: CastMember): CursorLook | undefined {
  if (!raster?.data.length || Math.max(raster.width, raster.height) > LARGEST_SIDE) return undefined;
  const { width, height } = raster;
  const data = raster.data.slice();
  for (let at = 0; at < width * height; at++) {
    const inMask = mask?.raster?.data[(Math.floor(at / width) * mask.raster.width + (at % width)) * 4] === 0;
    if (data[at * 4] && !inMask) data[at * 4 + 3] = 0;
  }
  return { raster: { width, height, data }, hotSpot: [extent.regH, extent.regV] };
}

/** Making an address is slow, and the pointer is asked for at each move. */
let last = { key: "", css: "" };

function cssCursor({ raster, hotSpot }: CursorLook): string {
  const key = `${hotSpot} ${raster.width} ${raster.data}`;
  if (key !== last.key) {
    last = {
      key,
      css: `url(${canvasOf(raster, pagePlatform.createSurface).toDataURL()}) ${hotSpot.join(" ")}, default`,
    };
  }
  return last.css;
}
