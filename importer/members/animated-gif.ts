import { encode } from "fast-png";
import { decode, decodeFrames } from "modern-gif";
import type { MemberData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { ImportError } from "../import-error.ts";
import { checkedPictureSize, type MemberContext } from "./context.ts";

/** Browsers, like Director, slow a GIF down that asks for no delay at all. */
const SHORTEST_DELAY = 20;
const DEFAULT_DELAY = 100;

/** Its frames become one picture: down a column, and then down the next. */
export function decodeAnimatedGif({ chunk, linkedContent, reserve, save }: MemberContext): MemberData {
  const stored = chunk("XMED", "picture")?.data ?? linkedContent ?? new Uint8Array();
  const start = stored
    .subarray(0, 64)
    .findIndex((_, at) => String.fromCharCode(...stored.subarray(at, at + 4)) === "GIF8");
  if (start < 0) throw new ImportError("has no picture");
  const file = new Uint8Array(stored.subarray(start));
  const gif = orDamaged(() => decode(file));
  const { width, height } = checkedPictureSize(gif);
  const fits = gif.frames.every((frame) => frame.left + frame.width <= width && frame.top + frame.height <= height);
  if (!fits || width * height * gif.frames.length === 0) throw new ImportError("has a damaged picture");
  const rows = Math.min(gif.frames.length, Math.floor(limits.pictureSide / height));
  const sheet = checkedPictureSize({ width: width * Math.ceil(gif.frames.length / rows), height: height * rows });
  reserve(sheet.width * sheet.height * 4);
  const data = new Uint8Array(sheet.width * sheet.height * 4);
  for (const [index, frame] of orDamaged(() => decodeFrames(file, { gif })).entries()) {
    const corner = (index % rows) * height * sheet.width + Math.floor(index / rows) * width;
    for (let y = 0; y < height; y++) {
      data.set(frame.data.subarray(y * width * 4, (y + 1) * width * 4), (corner + y * sheet.width) * 4);
    }
  }
  const delays = gif.frames.map(({ delay }) => (delay < SHORTEST_DELAY ? DEFAULT_DELAY : delay));
  return { type: "animation", file: save("png", encode({ ...sheet, data })), width, height, delays };
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new ImportError("has a damaged picture");
  }
}
