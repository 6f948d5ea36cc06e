/** 8-bit bitmaps, whose colours follow a palette. */
import { recolor } from "../../imaging/depth.ts";
import { pixelsOf } from "../../imaging/pixels.ts";
import type { MemberOf } from "../../movie/data.ts";
import type { Raster } from "../../movie/raster.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Colors } from "../../player/palettes.ts";
import type { Player } from "../../player/player.ts";

/** The palette that a bitmap's pixels are in, if that is known. */
export function ownColors({ data, library }: CastMember, { palettes }: Player): Colors | undefined {
  const { depth, palette } = data as MemberOf<"bitmap">;
  return depth === 8 && palette !== undefined ? palettes.named(palette, library.number).colors : undefined;
}

/** What a bitmap was last made to look like, and from what. */
interface Look {
  readonly causes: readonly unknown[];
  readonly raster: Raster;
}

/** An 8-bit stage showed every bitmap in the palette that was in force. Later, only those that were in the score's do. */
export function shownRaster(member: CastMember, player: Player): Raster | undefined {
  const { raster } = member;
  const { palettes, rules, valueState } = player;
  const [own, shown] = [palettes.isChanged ? ownColors(member, player) : undefined, valueState.palette];
  if (!raster || !own || !shown || own === shown || !(rules.hasEightBitStage || own === palettes.ofScore))
    return raster;
  const causes = [raster, raster.revision, own, shown];
  if (!(member.kindState as Look | undefined)?.causes.every((cause, at) => cause === causes[at])) {
    const data = new Uint8ClampedArray(pixelsOf(raster).map(recolor(own, shown)).buffer);
    member.kindState = { causes, raster: { width: raster.width, height: raster.height, data } };
  }
  return (member.kindState as Look).raster;
}
