import type { MemberData, MemberOf } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { decodeBitmap } from "./bitmap.ts";
import { checkedSize, type MemberContext, type MemberDecoder } from "./context.ts";
import { decodeButton, decodeField } from "./field.ts";
import { decodeFilmLoop } from "./film-loop.ts";
import { decodePalette } from "./palette.ts";
import { damagedType } from "./record.ts";
import { decodeShape } from "./shape.ts";
import { decodeSound } from "./sound.ts";
import { decodeRichText, decodeText } from "./text.ts";
import { decodeTransition } from "./transition.ts";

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
  transition: decodeTransition,
  xtra: decodeXtraMember,
};

export function typeName(type: number): string {
  return typeNames[type] ?? "unknown";
}

/** Any member but a script. */
export function decodeMember(context: MemberContext): MemberData {
  const { type } = context.record;
  if (type === damagedType) throw new ImportError("has a damaged record");
  return decoders[typeName(type)]?.(context) ?? placeholder(context, typeName(type));
}

function decodeXtraMember(context: MemberContext): MemberData {
  const { details } = context.record;
  const name = details.slice(4, details.u32(0));
  const kind = context.config.decode(name.data);
  const settings = details.slice(8 + name.length);
  if (kind === "text") return decodeText(context, settings);
  return { ...placeholder(context, kind), ...(["flash", "vectorShape"].includes(kind) && flashExtent(settings)) };
}

/** So that the placeholder takes the same room, and the same clicks. */
function flashExtent(settings: Bytes): { width: number; height: number; regPoint: [number, number] } {
  const [top = 0, left = 0, bottom = 0, right = 0] = [44, 48, 52, 56].map((at) => settings.i32(at));
  const { width, height } = checkedSize({ width: right - left, height: bottom - top });
  const centred = settings.u32(32) !== 0;
  return { width, height, regPoint: centred ? [width >> 1, height >> 1] : [settings.i32(40), settings.i32(36)] };
}

function placeholder({ note }: MemberContext, original: string): MemberOf<"placeholder"> {
  note(
    original === "font"
      ? "is an embedded font; an installed font stands in for it"
      : `is of type #${original}, which does not play; a placeholder keeps its number`,
  );
  return { type: "placeholder", original };
}
