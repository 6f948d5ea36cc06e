/** PNG files that are decoded without a canvas: at once when their pixels are needed, and alike everywhere. */
import { type DecodedPng, decode, hasPngSignature } from "fast-png";
import type { Raster } from "../../movie/raster.ts";
import { LingoError } from "../../values/index.ts";

const colorTypes = { rgb: 2, indexed: 3, rgba: 6 };
const OPAQUE = 255;

/** Nothing if it is not a PNG of a kind that `pngPixels` reads. Those are the common ones, and all that an import writes. */
export function plainPngHeader(file: Uint8Array): { width: number; height: number; hasAlpha: boolean } | undefined {
  const [depth, colorType = 0] = file.subarray(24);
  if (!hasPngSignature(file) || depth !== 8 || !Object.values(colorTypes).includes(colorType)) return undefined;
  const view = new DataView(file.buffer, file.byteOffset);
  return { width: view.getUint32(16), height: view.getUint32(20), hasAlpha: colorType === colorTypes.rgba };
}

/** Reads a PNG that has alpha. A canvas would lose the colours of its faint pixels, and scripts can read them. */
export function translucentPng(file: Uint8Array): Raster | undefined {
  const header = plainPngHeader(file);
  return header?.hasAlpha ? { width: header.width, height: header.height, data: pngPixels(file) } : undefined;
}

export function pngPixels(file: Uint8Array): Uint8ClampedArray {
  return pixelsOf(decode(file));
}

type Samples = Pick<DecodedPng, "data" | "channels" | "palette" | "transparency">;

/** RGBA, from samples of eight bits. */
export function pixelsOf(png: Samples): Uint8ClampedArray {
  if (png.channels === 4) return new Uint8ClampedArray(png.data.buffer, png.data.byteOffset, png.data.length);
  return png.channels === 3 ? fromRgb(png) : fromIndexes(png);
}

function fromIndexes({ data, palette = [] }: Samples): Uint8ClampedArray {
  const entries = new Uint8Array(256 * 4);
  for (const [index, [red = 0, green = 0, blue = 0, alpha = OPAQUE]] of palette.slice(0, 256).entries())
    entries.set([red, green, blue, alpha], index * 4);
  const [colors, pixels] = [new Uint32Array(entries.buffer), new Uint32Array(data.length)];
  for (let at = 0; at < data.length; at++) pixels[at] = colors[data[at] as number] as number;
  return new Uint8ClampedArray(pixels.buffer);
}

function fromRgb({
  data,
  transparency: [clearRed, clearGreen, clearBlue] = new Uint16Array(),
}: Samples): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray((data.length / 3) * 4);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    pixels[to] = data[from] as number;
    pixels[to + 1] = data[from + 1] as number;
    pixels[to + 2] = data[from + 2] as number;
    const isClear = data[from] === clearRed && data[from + 1] === clearGreen && data[from + 2] === clearBlue;
    pixels[to + 3] = isClear ? 0 : OPAQUE;
  }
  return pixels;
}

/** A picture whose size is known, and whose pixels are made when they are first read. */
export function lazyRaster(name: string, width: number, height: number, pixels: () => Uint8ClampedArray): Raster {
  const raster = {
    width,
    height,
    get data(): Uint8ClampedArray {
      try {
        return Object.defineProperty(raster, "data", { value: pixels() }).data;
      } catch {
        throw new LingoError(`The picture ${name} is damaged.`);
      }
    },
  };
  return raster;
}
