import type { Raster } from "../movie/raster.ts";
import type { Player } from "../player/player.ts";
import { List } from "../values/index.ts";
import { pagePlatform } from "./platform.ts";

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
export function cursorOf(player: Player): string {
  const { mouse } = player;
  const over = mouse.present ? mouse.spriteAt(mouse.x, mouse.y, ({ cursor }) => Boolean(cursor)) : undefined;
  const shape = over?.cursor ?? player.cursor;
  return (shape instanceof List ? customCursor(player, shape) : CURSORS.get(shape)) ?? "default";
}

const customCursors = new WeakMap<Raster, string>();

/** A 1-bit member, with its registration point as the hot spot, and a mask that says which of its white shows. */
function customCursor({ cast }: Player, { items }: List): string | undefined {
  const [picture, mask] = items.map((each) => cast.find(Math.max(0, Number(each) || 0)));
  const raster = picture?.raster;
  if (!raster?.data.length) return undefined;
  if (!customCursors.has(raster)) {
    const { width, height, data } = raster;
    const surface = pagePlatform.createSurface(width, height);
    const image = new ImageData(data.slice(), width, height);
    for (let at = 0; at < width * height; at++) {
      const inMask = mask?.raster?.data[(Math.floor(at / width) * mask.raster.width + (at % width)) * 4] === 0;
      if (data[at * 4] && !inMask) image.data[at * 4 + 3] = 0;
    }
    surface.putImageData(image, 0, 0);
    const { regH, regV } = picture?.extent ?? {};
    customCursors.set(raster, `url(${surface.canvas.toDataURL()}) ${regH} ${regV}, default`);
  }
  return customCursors.get(raster);
}
