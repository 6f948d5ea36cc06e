/** The style and the width of each character of a text. */
import type { MemberOf, TextMemberData } from "../../movie/data.ts";
import { characterWidth, type FontFamily, familyOf } from "./font-metrics.ts";
import type { FontFinder } from "./fonts.ts";

export interface TextStyle {
  /** It stands in where the movie has no font of its own, or that lacks a character. */
  readonly family: FontFamily;
  readonly own: MemberOf<"font">["metrics"];
  readonly size: number;
  /** Whether the canvas is asked for these. A font that is bold already is not made bolder. */
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly shadow: boolean;
  readonly outline: boolean;
  readonly color: string;
  readonly spacing: number;
  /** The height of a line that has only this style. */
  readonly height: number;
}

export const DEFAULT_FONT = "Arial";
export const DEFAULT_FONT_SIZE = 12;
const LINE_SPACING = 1.25;

/** One more than the text has characters, so that an empty last line has a style too. */
export function styleEachCharacter(data: TextMemberData, length: number, findFont: FontFinder): TextStyle[] {
  const styles = new Array<TextStyle>(length + 1);
  const runs = [{ start: 0 }, ...(data.runs ?? [])];
  runs.forEach((run, index) => {
    const {
      font = DEFAULT_FONT,
      fontSize: size = DEFAULT_FONT_SIZE,
      fontStyle = [],
      color = "#000000",
    } = { ...data, ...run };
    const { charSpacing: spacing = 0, lineSpacing = LINE_SPACING } =
      index > 0 ? (run as Partial<TextMemberData>) : data;
    const own = findFont(font, fontStyle.includes("bold"), fontStyle.includes("italic"));
    const asks = (face: "bold" | "italic"): boolean => fontStyle.includes(face) && !own?.fontStyle?.includes(face);
    const style = {
      family: familyOf(font),
      own: own?.metrics,
      size,
      bold: asks("bold"),
      italic: asks("italic"),
      underline: fontStyle.includes("underline"),
      shadow: fontStyle.includes("shadow"),
      outline: fontStyle.includes("outline"),
      color,
      spacing,
      height: Math.round(size * lineSpacing),
    };
    styles.fill(style, run.start, runs[index + 1]?.start);
  });
  return styles;
}

export function widthOf(character: string, { own, family, bold, size, spacing }: TextStyle): number {
  return (own?.widths[character] ?? characterWidth(character, family, bold)) * size + spacing;
}
