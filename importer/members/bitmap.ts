import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { paletteId } from "../container/config.ts";
import { ImportError } from "../import-error.ts";
import type { MemberId } from "../score/cells.ts";
import { checkedPictureSize, type MemberContext } from "./context.ts";
import { pictureHeader } from "./picture-file.ts";
import { checkPacked, checkRows, type Layout } from "./pixels.ts";
import { alphaPitch, type StoredPicture } from "./stored-picture.ts";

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
  const file = context.savePicture(storedPicture(context, layout, useAlpha));
  const palette = depth === 8 ? context.paletteReference(paletteIdOf(context)) : undefined;
  // Director keeps it where older versions kept the top of an unused rectangle.
  const alphaThreshold = useAlpha ? details.u8(10) : undefined;
  return { type: "bitmap", file, depth, regPoint, palette, useAlpha: useAlpha || undefined, alphaThreshold };
}

export function bitmapExtent(details: Bytes): { width: number; height: number; regPoint: [number, number] } {
  const { left, top, width, height } = details.bounds(2);
  return { width, height, regPoint: [details.i16(20) - left, details.i16(18) - top] };
}

/** What can be told of damage without decoding it is told now. */
function storedPicture(context: MemberContext, layout: Layout, useAlpha: boolean): StoredPicture {
  const rows = context.chunk("BITD", "picture");
  if (!rows?.length) return storedJpeg(context, layout, useAlpha);
  checkRows(rows, layout);
  const palette = layout.depth > 8 ? undefined : paletteOf(context, layout.depth);
  return { ...layout, useAlpha, content: rows.data, palette };
}

function paletteOf(context: MemberContext, depth: number): readonly number[] {
  return depth === 1 ? [0xffffff, 0] : context.palette(paletteIdOf(context), depth);
}

function paletteIdOf({ record: { details }, config }: MemberContext): MemberId {
  return config.version < 5 ? paletteId(1, details.i16(24)) : paletteId(details.i16(24), details.i16(26));
}

function storedJpeg({ chunk }: MemberContext, layout: Layout, useAlpha: boolean): StoredPicture {
  const media = chunk("ediM", "picture");
  if (!media) throw new ImportError("has no picture");
  const { type, width = 0, height = 0 } = pictureHeader(media.data);
  if (type !== "jpg" || width * height > (layout.width + 16) * (layout.height + 16))
    throw new ImportError("has a damaged JPEG picture");
  const fits = width === layout.width && height === layout.height;
  const alpha = useAlpha && fits ? chunk("ALFA", "alpha channel") : undefined;
  if (alpha) checkPacked(alpha, alphaPitch(width) * height);
  return { ...layout, width, height, useAlpha, content: media.data, isJpeg: true, alpha: alpha?.data };
}
