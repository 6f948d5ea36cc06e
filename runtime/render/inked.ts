import { type InkRule, inkNumbered, inkRule, KEEP } from "../imaging/inks.ts";
import { lightness, mix, OPAQUE, pixelsOf, swapRedBlue, WHITE } from "../imaging/pixels.ts";
import type { Raster } from "../movie/raster.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { outsideMatte } from "../player/sprite/matte.ts";
import { currentPalette } from "../values/index.ts";
import { packedColor } from "./surface.ts";

function isOneBit({ member }: Channel): boolean {
  return member?.data.type === "bitmap" && member.data.depth === 1;
}

export function ruleOf(sprite: Channel, onPaletteEntries: boolean): InkRule {
  const [foreColor, backColor] = [
    swapRedBlue(packedColor(sprite.foreColor)),
    swapRedBlue(packedColor(sprite.backColor)),
  ];
  // A shape or a text has been drawn in its colours already.
  const colors = sprite.member?.raster ? { foreColor, backColor } : { foreColor: 0, backColor: WHITE };
  const inking = { ink: sprite.ink, oneBit: isOneBit(sprite), ...colors };
  return inkRule(inking, onPaletteEntries ? currentPalette() : undefined);
}

/** A bitmap's pixels once its ink has cut it out and, unless that depends on what is behind it, coloured it. */
export function inkedPixels(
  sprite: Channel,
  raster: Raster,
  mask: CastMember | undefined,
  rule: InkRule,
): Uint8ClampedArray {
  const { mixes, keepsWhiteBox, outlines } = inkNumbered(sprite.ink);
  const outside = outlines || !(keepsWhiteBox || isOneBit(sprite)) ? outsideMatte(raster) : undefined;
  const coverage = mask && maskOver(sprite.member as CastMember, mask);
  const pixels = pixelsOf(raster).map((pixel, at) => {
    const color = mixes ? pixel & WHITE : rule(pixel & WHITE, 0);
    if (color === KEEP || outside?.[at]) return 0;
    return (
      color |
      (coverage ? ((pixel >>> 24) * coverage(at % raster.width, Math.floor(at / raster.width))) << 24 : pixel & OPAQUE)
    );
  });
  return new Uint8ClampedArray(pixels.buffer);
}

/** Mask ink shows the sprite where the next member is dark. Their registration points line up. */
function maskOver(
  { extent }: CastMember,
  { raster, extent: { regH, regV } }: CastMember,
): (x: number, y: number) => number {
  if (!raster) return () => 1;
  const pixels = pixelsOf(raster);
  return (x, y) => {
    const [h, v] = [x + regH - extent.regH, y + regV - extent.regV];
    return h >= 0 && h < raster.width ? 1 - lightness(pixels[v * raster.width + h] ?? WHITE) / 255 : 0;
  };
}

/** Combines a drawn sprite into what is behind it, in proportion to its alpha. */
export function combinePixels(behind: Raster, sprite: Raster, rule: InkRule): void {
  const under = pixelsOf(behind);
  pixelsOf(sprite).forEach((pixel, at) => {
    const old = under[at] as number;
    const color = pixel >>> 24 ? rule(pixel & WHITE, old & WHITE) : KEEP;
    if (color !== KEEP) under[at] = mix(color, old, pixel >>> 24) | (old & OPAQUE);
  });
}
