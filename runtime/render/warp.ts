import { pixelsOf } from "../imaging/pixels.ts";
import { type Quad, quadInverse } from "../imaging/quad.ts";
import type { Raster } from "../movie/raster.ts";

/** A picture of this size, in which `source` is stretched between four corners. */
export function warped(source: Raster, quad: Quad, width: number, height: number): Raster {
  const [from, pixels] = [pixelsOf(source), new Uint32Array(width * height)];
  const place = { across: 0, down: 0 };
  const isInside = quadInverse(quad, place);
  for (let at = 0; at < pixels.length; at++) {
    if (!isInside((at % width) + 0.5, Math.floor(at / width) + 0.5)) continue;
    pixels[at] =
      from[Math.floor(place.down * source.height) * source.width + Math.floor(place.across * source.width)] ?? 0;
  }
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}
