/** The Tools window's patterns, and tiles that are cut from a bitmap. */
import { inkNumbered } from "../../imaging/inks.ts";
import type { Scene } from "../../player/member/kind.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { boundsOf } from "../../player/sprite/geometry.ts";
import { canvasOf } from "../../render/pictures.ts";
import { cssColor } from "../../render/surface.ts";

/** Eight rows of eight pixels each, in hexadecimal. A set bit has the sprite's foreColor. */
const PATTERNS = `ffffffffffffffff ddff77ffddff77ff dd77dd77dd77dd77 eeddbb77eeddbb77 ffaaffaaffaaffaa aa55aa55aa55aa55
  5555555555555555 1122448811224488 aa00aa00aa00aa00 8822882288228822 0022008800220088 1020408001020408
  8000000008000000 0020000000000000 0000000000000000 8888888888888888 58df00dfdf585858 b1360660631b1881
  08ff010101ff0808 00ff000000ff0000 808080ff80808080 8010024004200900 8001824438102040 ff00ff00ff00ff00
  22ff222222ff2222 0008142a552a1408 81aa140808aa4180 3e1d88d1e3c5885c aa00800088008000 0011824428110055
  7c101028c7010182 ee31f1f1ee131f1f 0040201000010204 000040a000040a00 2060900906814020 007f435f5f5f7f7f
  010245aaff204080 00440a1111115124 0f0f0f0ff0f0f0f0 f8fcfafcfa542a00 42c33c3c3c3cc342 10387cfe7d3a1408
  0103070f1f3f7fff cccccccccccccccc ffff0000ffff0000 bbddae77eeddab77 8040402020180601 0182442810284482
  c0c0c0c0c0c0ffff e0e0e0e0e0ffffff 1f1f1f1f1f000000 c3870f1e3c78f0e1 f0f00f0f0ff0f0f0 ffffe7c381183c7e
  1f8fc7e3c78f1f3e ff2affc8ff65ff9d`;
const FIRST_TILE = 57;

/** What fills a sprite of a shape that has this pattern. Nothing, for the solid one. */
export function patternPaint(
  surface: CanvasRenderingContext2D,
  pattern: number,
  sprite: Channel,
  scene: Scene,
): CanvasPattern | undefined {
  const swatch = pattern >= FIRST_TILE ? tileOf(pattern, scene) : pattern > 1 && swatchOf(pattern, sprite, scene);
  const paint = (swatch && surface.createPattern(swatch, "repeat")) || undefined;
  // A pattern counts from the stage's corner, so that those of neighbouring sprites meet.
  const [left, top] = boundsOf(sprite);
  paint?.setTransform({ a: 1, b: 0, c: 0, d: 1, e: -left, f: -top });
  return paint;
}

function swatchOf(pattern: number, { foreColor, backColor, ink }: Channel, scene: Scene): CanvasImageSource {
  const [front, back] = [cssColor(foreColor), inkNumbered(ink).hidesBackground ? "transparent" : cssColor(backColor)];
  const known = scene.cached(patternPaint, () => new Map<string, CanvasImageSource>());
  const key = `${pattern} ${front} ${back}`;
  if (!known.has(key)) {
    const rows = PATTERNS.split(/\s+/)[pattern - 1] ?? "";
    const swatch = scene.platform.createSurface(8, 8);
    for (let pixel = 0; pixel < 64; pixel++) {
      swatch.fillStyle = Number.parseInt(rows.charAt(pixel >> 2), 16) & (8 >> (pixel & 3)) ? front : back;
      swatch.fillRect(pixel & 7, pixel >> 3, 1, 1);
    }
    // A colour tween would otherwise keep a swatch for every frame.
    if (known.size > 256) known.clear();
    known.set(key, swatch.canvas);
  }
  return known.get(key) as CanvasImageSource;
}

function tileOf(pattern: number, { player, platform, cached }: Scene): CanvasImageSource | undefined {
  const tile = player.movie.data.tiles?.find((each) => each.pattern === pattern);
  const raster = tile && player.cast.get(tile.member).raster;
  if (!raster?.data.length) return undefined;
  const cuts = cached(raster, () => new Map<number, { revision?: number; canvas: CanvasImageSource }>());
  if (!cuts.has(pattern) || cuts.get(pattern)?.revision !== raster.revision) {
    const [left, top, right, bottom] = tile?.rect ?? [0, 0, raster.width, raster.height];
    const cut = platform.createSurface(Math.max(1, right - left), Math.max(1, bottom - top));
    cut.drawImage(canvasOf(raster, platform.createSurface), -left, -top);
    cuts.set(pattern, { revision: raster.revision, canvas: cut.canvas });
  }
  return cuts.get(pattern)?.canvas;
}
