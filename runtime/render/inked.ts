import { director4Rule } from "../imaging/director4-inks.ts";
import { type InkRule, inkRule, KEEP } from "../imaging/ink-rules.ts";
import { lightness, mix, OPAQUE, pixelsOf, swapRedBlue, WHITE } from "../imaging/pixels.ts";
import { inks } from "../movie/inks.ts";
import type { Raster } from "../movie/raster.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { Channel } from "../player/sprite/channel.ts";
import { outsideMatte } from "../player/sprite/matte.ts";
import { currentPalette } from "../values/index.ts";
import { packedColor } from "./surface.ts";

/** Inks that a canvas can do itself. */
export const COMPOSITES: Partial<Record<number, GlobalCompositeOperation>> = {
  [inks.addPin]: "lighter",
  [inks.lightest]: "lighten",
  [inks.darkest]: "darken",
};

/** Whether an ink has to be worked out pixel by pixel against what is behind the sprite. */
export function combines(ink: number): boolean {
  return (ink > inks.copy && ink < inks.matte) || ink === inks.add || ink === inks.subtract || ink === inks.subtractPin;
}

function isOneBit({ member }: Channel): boolean {
  return member?.data.type === "bitmap" && member.data.depth === 1;
}

export function ruleOf(sprite: Channel, director4: boolean): InkRule {
  const [foreColor, backColor] = [
    swapRedBlue(packedColor(sprite.foreColor)),
    swapRedBlue(packedColor(sprite.backColor)),
  ];
  // A shape or a text has been drawn in its colours already.
  const colors = sprite.member?.raster ? { foreColor, backColor } : { foreColor: 0, backColor: WHITE };
  const inking = { ink: sprite.ink, oneBit: isOneBit(sprite), ...colors };
  return director4 ? director4Rule(inking, currentPalette()) : inkRule(inking);
}

/** A bitmap's pixels once its ink has cut it out and, unless that depends on what is behind it, coloured it. */
export function inkedPixels(
  sprite: Channel,
  raster: Raster,
  mask: CastMember | undefined,
  rule: InkRule,
): Uint8ClampedArray {
  const { ink } = sprite;
  const alone = !combines(ink) && !COMPOSITES[ink];
  // Every ink that would show a colour bitmap's white box cuts it off, as matte does.
  const boxed = [inks.copy, inks.mask, inks.backgroundTransparent].some((each) => each === ink) || isOneBit(sprite);
  const outside = ink === inks.matte || !boxed ? outsideMatte(raster) : undefined;
  const coverage = mask && maskOver(sprite.member as CastMember, mask);
  const pixels = pixelsOf(raster).map((pixel, at) => {
    const color = alone ? rule(pixel & WHITE, 0) : pixel & WHITE;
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
