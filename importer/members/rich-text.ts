/** The rich text members of Director 5 and 6. */
import { encode } from "fast-png";
import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { checkedPictureSize, checkedSize, type MemberContext, type PngImage } from "./context.ts";
import { decodeDocument } from "./text.ts";

const NEW_COLOR = 0x1f;
const COLOR_AT = 25;

/** Publishing drops the document, and keeps the picture that Director made of it. */
export function decodeRichText(context: MemberContext): MemberData {
  const { chunk, config, record, note } = context;
  const [document, picture] = [chunk("RTE0", "text"), chunk("RTE2", "picture of its text")];
  const { width } = checkedSize(record.details.bounds(0));
  if (document?.length || !picture?.length)
    return { type: "text", ...decodeDocument(document, config.characters), width };
  const size = checkedPictureSize({ width: picture.u16(0), height: picture.u16(2) });
  context.reserve(size.width * size.height * 4);
  const png = encode(unpackLetters(picture, size, record.details.slice(COLOR_AT, 3).data));
  note("was published as a picture of its text, and is a bitmap here");
  return { type: "bitmap", file: context.save("png", png), regPoint: [0, 0], useAlpha: true, alphaThreshold: 0 };
}

/** Each byte is how much of a pixel the letters cover. None and all come in runs, and a run of no pixels ends a row. */
function unpackLetters(
  picture: Bytes,
  { width, height }: Omit<PngImage, "data" | "channels">,
  first: Uint8Array,
): PngImage {
  const full = 2 ** picture.u16(4) - 1;
  if (full < 1 || full >= NEW_COLOR) throw new ImportError("has a damaged picture of its text");
  const data = new Uint8Array(width * height * 4);
  let [at, color] = [6, first];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width && at < picture.length; ) {
      const cover = picture.u8(at++);
      if (cover === NEW_COLOR) {
        color = picture.slice(at, 3).data;
        at += 3;
        continue;
      }
      const run = cover === 0 || cover === full ? picture.u8(at++) : 1;
      const end = cover === 0 && run === 0 ? width : Math.min(width, x + run);
      for (; x < end; x++) data.set([...color, (cover * 255) / full], (y * width + x) * 4);
    }
  }
  return { width, height, data, channels: 4 };
}
