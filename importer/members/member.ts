import type { MemberData, MemberOf } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { lastStep } from "../file-names.ts";
import { orSalvage } from "../import-error.ts";
import { decodeAnimatedGif } from "./animated-gif.ts";
import { bitmapExtent, decodeBitmap } from "./bitmap.ts";
import { checkedSize, type MemberContext, type MemberDecoder } from "./context.ts";
import { decodeCursor } from "./cursor.ts";
import { decodeButton, decodeField } from "./field.ts";
import { decodeFilmLoop } from "./film-loop.ts";
import { decodeFlash } from "./flash.ts";
import { decodeFont } from "./font.ts";
import { decodeLinkedMovie } from "./linked-movie.ts";
import { decodePalette } from "./palette.ts";
import { decodePictMember } from "./pict.ts";
import type { MemberRecord } from "./record.ts";
import { decodeRichText } from "./rich-text.ts";
import { decodeShape } from "./shape.ts";
import { decodeStreamedSound } from "./shockwave-audio.ts";
import { decodeSound } from "./sound.ts";
import { decodeText } from "./text.ts";
import { decodeTransition } from "./transition.ts";
import { decodeVectorShape } from "./vector-shape.ts";
import { decodeDigitalVideo, decodeQuickTime } from "./video.ts";

type Facts = Partial<MemberOf<"placeholder">>;

/** Member types by their number in the file, under the names that Lingo gives them. */
const typeNames = [
  ...["empty", "bitmap", "filmLoop", "field", "palette", "picture", "sound", "button", "shape", "movie"],
  ...["digitalVideo", "script", "richText", "ole", "transition", "xtra"],
];

const decoders: Record<string, MemberDecoder> = {
  bitmap: decodeBitmap,
  filmLoop: decodeFilmLoop,
  field: decodeField,
  palette: decodePalette,
  sound: decodeSound,
  button: decodeButton,
  shape: decodeShape,
  richText: decodeRichText,
  picture: decodePictMember,
  movie: decodeLinkedMovie,
  transition: decodeTransition,
  digitalVideo: decodeDigitalVideo,
  xtra: decodeXtraMember,
};

const xtraDecoders = new Map<string, (context: MemberContext, settings: Bytes) => MemberData>([
  ["text", decodeText],
  ["swa", decodeStreamedSound],
  ["vectorshape", decodeVectorShape],
  ["font", decodeFont],
  ["cursor", decodeCursor],
  ["flash", decodeFlash],
  ["quicktimemedia", decodeQuickTime],
  ["animgif", decodeAnimatedGif],
]);

export function typeName(type: number): string {
  return typeNames[type] ?? "unknown";
}

/** Any member but a script. */
export function decodeMember(context: MemberContext): MemberData {
  const { type } = context.record;
  return decoders[typeName(type)]?.(context) ?? placeholder(context, typeName(type));
}

/** The room that a member takes, if its record says so, for when its media cannot be read. */
export function salvagedExtent({ type, details }: MemberRecord): Facts {
  const read = (): Facts => {
    const extent = bitmapExtent(details);
    return { ...extent, ...checkedSize(extent) };
  };
  return typeName(type) === "bitmap" ? orSalvage(read, () => ({})) : {};
}

function decodeXtraMember(context: MemberContext): MemberData {
  const { details } = context.record;
  const name = details.slice(4, details.u32(0));
  const kind = context.config.decode(name.data);
  const settings = details.slice(8 + name.length);
  const decode = xtraDecoders.get(kind.toLowerCase());
  if (decode) return decode(context, settings);
  return placeholder(context, kind);
}

function placeholder({ note, record, linkedName }: MemberContext, original: string): MemberOf<"placeholder"> {
  note(`is of type #${original}, which does not play; a placeholder keeps its number`);
  return {
    type: "placeholder",
    original,
    fileName: linkedName ?? (lastStep(record.linkedFile) || undefined),
  };
}
