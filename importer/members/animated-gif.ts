import { encode } from "fast-png";
import { decompressFrame, type ParsedGif, parseGIF } from "gifuct-js";
import type { MemberData } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { ImportError } from "../import-error.ts";
import { checkedPictureSize, type MemberContext } from "./context.ts";

type Frame = Parameters<typeof decompressFrame>[0];

/** Browsers, like Director, slow a GIF down that asks for no delay at all. */
const SHORTEST_DELAY = 20;
const DEFAULT_DELAY = 100;
const MOST_BITS = 8;
/** What becomes of a frame's rectangle before the next frame. */
const disposals = { cleared: 2, restored: 3 };

/** Its frames become one picture: down a column, and then down the next. */
export function decodeAnimatedGif({ chunk, linkedContent, reserve, save }: MemberContext): MemberData {
  const stored = chunk("XMED", "picture")?.data ?? linkedContent ?? new Uint8Array();
  const start = stored
    .subarray(0, 64)
    .findIndex((_, at) => String.fromCharCode(...stored.subarray(at, at + 4)) === "GIF8");
  if (start < 0) throw new ImportError("has no picture");
  const gif = orDamaged(() => parseGIF(new Uint8Array(stored.subarray(start)).buffer));
  const { width, height } = checkedPictureSize(gif.lsd);
  const frames = gif.frames.filter((frame) => "image" in frame);
  const isSound = ({ image: { descriptor: place, data } }: Frame): boolean =>
    place.left + place.width <= width && place.top + place.height <= height && data.minCodeSize <= MOST_BITS;
  if (!frames.every(isSound) || !(width * height * frames.length > 0)) throw new ImportError("has a damaged picture");

  const rows = Math.min(frames.length, Math.floor(limits.pictureSide / height));
  const sheet = checkedPictureSize({ width: width * Math.ceil(frames.length / rows), height: height * rows });
  reserve(sheet.width * sheet.height * 4);
  const pixels = new Uint32Array(sheet.width * sheet.height);
  let index = 0;
  for (const picture of composedPictures(gif, frames)) {
    const corner = (index % rows) * height * sheet.width + Math.floor(index++ / rows) * width;
    for (let y = 0; y < height; y++) pixels.set(picture.subarray(y * width, (y + 1) * width), corner + y * sheet.width);
  }
  const delays = frames.map(({ gce }) => (gce?.delay * 10 >= SHORTEST_DELAY ? gce.delay * 10 : DEFAULT_DELAY));
  const file = save("png", encode({ ...sheet, data: new Uint8Array(pixels.buffer) }));
  return { type: "animation", file, width, height, delays };
}

/** Each frame is only a patch, drawn over what the one before it left. */
function* composedPictures({ lsd, gct }: ParsedGif, frames: Frame[]): Generator<Uint32Array> {
  let left = new Uint32Array(lsd.width * lsd.height);
  for (const frame of frames) {
    const { dims, patch, disposalType } = orDamaged(() => decompressFrame(frame, gct, true));
    const picture = left.slice();
    const rowStart = (y: number): number => (dims.top + y) * lsd.width + dims.left;
    new Uint32Array(patch.buffer).forEach((color, at) => {
      if (patch[at * 4 + 3]) picture[rowStart(Math.floor(at / dims.width)) + (at % dims.width)] = color;
    });
    yield picture;
    if (disposalType !== disposals.restored) left = picture;
    if (disposalType !== disposals.cleared) continue;
    for (let y = 0; y < dims.height; y++) left.fill(0, rowStart(y), rowStart(y) + dims.width);
  }
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new ImportError("has a damaged picture");
  }
}
