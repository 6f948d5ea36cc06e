import { inkNumbered } from "../imaging/inks.ts";
import { inks } from "../movie/inks.ts";
import type { Raster } from "../movie/raster.ts";
import type { CastMember } from "../player/member/cast.ts";
import type { CanvasPlatform } from "../player/member/kind.ts";
import { BLACK, type Channel, WHITE } from "../player/sprite/channel.ts";
import { inkedPixels, ruleOf } from "./inked.ts";
import { packedColor } from "./surface.ts";

/** A colour tween would otherwise keep a copy of the picture for every frame. */
const MOST_VARIANTS = 32;

interface Variants {
  readonly revision: number | undefined;
  readonly canvases: Map<number | string, CanvasImageSource>;
}

/** Canvases for bitmaps, one for each ink and pair of colours that a bitmap is shown in. */
export class Pictures {
  private readonly known = new WeakMap<Raster, Variants>();

  constructor(private readonly createSurface: CanvasPlatform["createSurface"]) {}

  of(sprite: Channel, member: CastMember, raster: Raster, onPaletteEntries: boolean): CanvasImageSource {
    const { ink, foreColor, backColor } = sprite;
    let variants = this.known.get(raster);
    if (!variants || variants.revision !== raster.revision || variants.canvases.size > MOST_VARIANTS) {
      variants = { revision: raster.revision, canvases: new Map() };
      this.known.set(raster, variants);
    }
    const mask = inkNumbered(ink).masks ? member.library.slot(member.number + 1) : undefined;
    const plain = foreColor === BLACK && backColor === WHITE && !mask;
    const key = plain ? ink : `${ink} ${packedColor(foreColor)} ${packedColor(backColor)} ${mask?.raster?.revision}`;
    let canvas = variants.canvases.get(key);
    if (!canvas) {
      const data =
        key === inks.copy ? raster.data : inkedPixels(sprite, raster, mask, ruleOf(sprite, onPaletteEntries));
      canvas = canvasOf({ width: raster.width, height: raster.height, data }, this.createSurface);
      variants.canvases.set(key, canvas);
    }
    return canvas;
  }
}

export function canvasOf(
  { width, height, data }: Raster,
  createSurface: CanvasPlatform["createSurface"],
): HTMLCanvasElement {
  const surface = createSurface(width, height);
  const image = surface.createImageData(width, height);
  image.data.set(data);
  surface.putImageData(image, 0, 0);
  return surface.canvas;
}
