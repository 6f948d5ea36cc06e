import { encode } from "fast-png";
import { decode as decodeJpeg } from "jpeg-js";
import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { paletteId } from "../container/config.ts";
import { ImportError } from "../import-error.ts";
import type { MemberId } from "../score/cells.ts";
import { checkedPictureSize, type MemberContext, type PngImage } from "./context.ts";
import { directColor, indexes, type Layout, unpackRows } from "./pixels.ts";

const depths = [1, 2, 4, 8, 16, 32] as const;
const useAlphaFlag = 0x10;

export function decodeBitmap(context: MemberContext): MemberData {
  const { details } = context.record;
  const { version } = context.config;
  const bounds = details.bounds(2);
  const isColor = details.length > 22 && details.u16(0) > 0x7fff;
  const depth = depths.find((known) => known === (isColor ? details.u8(23) : 1));
  if (!depth) throw new ImportError(`has a colour depth of ${details.u8(23)} bits`);
  const layout: Layout = { ...checkedPictureSize(bounds), depth, pitch: details.u16(0) & 0x7fff };
  const { regPoint } = bitmapExtent(details);
  if (layout.width === 0 || layout.height === 0) return { type: "bitmap", depth, regPoint };

  context.reserve(layout.width * layout.height * 4);
  const useAlpha = depth === 32 && version >= 7 && (details.u8(22) & useAlphaFlag) !== 0;
  const file = context.save("png", encode(decodePicture(context, layout, useAlpha)));
  const palette = depth === 8 ? context.paletteReference(paletteIdOf(context)) : undefined;
  // Director keeps it where older versions kept the top of an unused rectangle.
  const alphaThreshold = useAlpha ? details.u8(10) : undefined;
  return { type: "bitmap", file, depth, regPoint, palette, useAlpha: useAlpha || undefined, alphaThreshold };
}

export function bitmapExtent(details: Bytes): { width: number; height: number; regPoint: [number, number] } {
  const { left, top, width, height } = details.bounds(2);
  return { width, height, regPoint: [details.i16(20) - left, details.i16(18) - top] };
}

function decodePicture(context: MemberContext, layout: Layout, useAlpha: boolean): PngImage {
  const { width, height, depth } = layout;
  const pixels = context.chunk("BITD", "picture");
  if (!pixels?.length) return decodeShockwaveJpeg(context, layout, useAlpha);
  if (depth > 8) return { width, height, data: directColor(pixels, layout, useAlpha), channels: useAlpha ? 4 : 3 };
  const palette = paletteOf(context, depth).map((color) => [color >> 16, (color >> 8) & 255, color & 255]);
  return { width, height, data: indexes(pixels, layout), channels: 1, palette };
}

function paletteOf(context: MemberContext, depth: number): readonly number[] {
  return depth === 1 ? [0xffffff, 0] : context.palette(paletteIdOf(context), depth);
}

function paletteIdOf({ record: { details }, config }: MemberContext): MemberId {
  return config.version < 5 ? paletteId(1, details.i16(24)) : paletteId(details.i16(24), details.i16(26));
}

/** Shockwave may keep a bitmap as a JPEG, with its alpha in a chunk of its own. */
function decodeShockwaveJpeg({ chunk }: MemberContext, { width, height }: Layout, useAlpha: boolean): PngImage {
  const media = chunk("ediM", "picture");
  if (!media) throw new ImportError("has no picture");
  const picture = readJpeg(media, (width + 16) * (height + 16));
  const alpha = useAlpha && picture.width === width && picture.height === height && chunk("ALFA", "alpha channel");
  if (alpha) {
    const pitch = width + (width % 2);
    const { rows } = unpackRows(alpha, pitch * height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      picture.data[pixel * 4 + 3] = rows[Math.floor(pixel / width) * pitch + (pixel % width)] ?? 255;
    }
  }
  return picture;
}

export function readJpeg(media: Bytes, mostPixels: number): PngImage {
  try {
    const { width, height, data } = decodeJpeg(media.data, { useTArray: true, maxResolutionInMP: mostPixels / 1e6 });
    return { width, height, data, channels: 4 };
  } catch {
    throw new ImportError("has a damaged JPEG picture");
  }
}
