/** A bitmap as Director stored it. It is plain data, so that it can be kept, and decoded only when it is needed. */
import { decode as decodeJpeg } from "jpeg-js";
import { pixelsOf } from "../../runtime/members/bitmap/png.ts";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { PngImage } from "./context.ts";
import { directColor, indexes, type Layout, unpackRows } from "./pixels.ts";

export interface StoredPicture extends Layout {
  readonly useAlpha: boolean;
  /** Its rows, or a JPEG file. */
  readonly content: Uint8Array;
  readonly isJpeg?: boolean;
  /** Shockwave keeps a JPEG's alpha in a chunk of its own. */
  readonly alpha?: Uint8Array;
  /** As 0xrrggbb, up to a depth of 8. */
  readonly palette?: readonly number[];
}

export function decodePicture(stored: StoredPicture): PngImage {
  const { width, height, useAlpha, content, palette } = stored;
  if (stored.isJpeg) return withAlpha(readJpeg(content, (width + 16) * (height + 16)), stored.alpha);
  const rows = new Bytes(content, "picture");
  if (!palette) return { width, height, data: directColor(rows, stored, useAlpha), channels: useAlpha ? 4 : 3 };
  const colors = palette.map((color) => [color >> 16, (color >> 8) & 255, color & 255]);
  return { width, height, data: indexes(rows, stored), channels: 1, palette: colors };
}

/** RGBA, as its PNG file would give. A JPEG that turns out to be damaged is clear, as its placeholder would have been. */
export function storedPixels(stored: StoredPicture): Uint8ClampedArray {
  try {
    return pixelsOf(decodePicture(stored));
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return new Uint8ClampedArray(stored.width * stored.height * 4);
  }
}

export function alphaPitch(width: number): number {
  return width + (width % 2);
}

function withAlpha(picture: PngImage, alpha: Uint8Array | undefined): PngImage {
  if (!alpha) return picture;
  const { width, height, data } = picture;
  const pitch = alphaPitch(width);
  const { rows } = unpackRows(new Bytes(alpha, "alpha channel"), pitch * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data[pixel * 4 + 3] = rows[Math.floor(pixel / width) * pitch + (pixel % width)] ?? 255;
  return picture;
}

export function readJpeg(file: Uint8Array, mostPixels: number): PngImage {
  try {
    const { width, height, data } = decodeJpeg(file, { useTArray: true, maxResolutionInMP: mostPixels / 1e6 });
    return { width, height, data, channels: 4 };
  } catch {
    throw new ImportError("has a damaged JPEG picture");
  }
}
