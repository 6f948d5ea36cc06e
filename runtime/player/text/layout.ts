import type { TextMemberData } from "../../movie/data.ts";
import { spend } from "../../values/index.ts";
import { lastAtOrBefore } from "../score.ts";
import { characterWidth, type FontFamily, familyOf } from "./font-metrics.ts";

export interface TextStyle {
  readonly family: FontFamily;
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly color: string;
  readonly spacing: number;
  /** The height of a line that has only this style. */
  readonly height: number;
}

/** A stretch of one line in one style. */
export interface TextPiece {
  readonly text: string;
  readonly left: number;
  readonly width: number;
  readonly style: TextStyle;
}

export interface TextLine {
  /** Offsets into the text. The end leaves out the line break. */
  readonly start: number;
  readonly end: number;
  readonly left: number;
  readonly top: number;
  readonly height: number;
  readonly baseline: number;
  readonly pieces: readonly TextPiece[];
}

export interface TextLayout {
  readonly width: number;
  readonly height: number;
  /** The height that would show all of the text. */
  readonly textHeight: number;
  readonly lines: readonly TextLine[];
  /** The width of the text before each offset, were it all on one line. */
  readonly advances: Float64Array;
}

export const DEFAULT_FONT = "Arial";
export const DEFAULT_FONT_SIZE = 12;
export const SCROLL_BAR_WIDTH = 16;
const DEFAULT_WIDTH = 200;
const LINE_SPACING = 1.25;
const DESCENT = 0.33;
/** The room that a check box or a radio button takes before its text. */
const TOGGLE_WIDTH = 18;
const BUTTON_MARGIN = 4;

export function layOutText(data: TextMemberData): TextLayout {
  const text = data.text ?? "";
  spend(20 * text.length);
  const styles = styleEachCharacter(data, text.length);
  const advances = new Float64Array(text.length + 1);
  for (let at = 0; at < text.length; at++) {
    const { family, bold, size, spacing } = styles[at] as TextStyle;
    advances[at + 1] = (advances[at] as number) + characterWidth(text.charAt(at), family, bold) * size + spacing;
  }
  const between = (start: number, end: number): number => (advances[end] as number) - (advances[start] as number);

  const buttonType = data.type === "button" ? (data.buttonType ?? "pushButton") : undefined;
  const pushed = buttonType === "pushButton";
  const inset = (data.border ?? 0) + (data.margin ?? (pushed ? BUTTON_MARGIN : 0));
  const indent = inset + (buttonType && !pushed ? TOGGLE_WIDTH : 0);
  const width = data.width ?? DEFAULT_WIDTH;
  const room = width - indent - inset - (data.boxType === "scroll" ? SCROLL_BAR_WIDTH : 0);
  const startsParagraph = (at: number): boolean => at === 0 || /[\r\n]/.test(text.charAt(at - 1));
  const { paragraphs = [] } = data;
  const formatAt = (at: number): Partial<TextMemberData> =>
    paragraphs[lastAtOrBefore(paragraphs, at, ({ start }) => start)] ?? data;
  const insetAt = (at: number): [left: number, room: number] => {
    const { leftIndent = 0, rightIndent = 0, firstIndent = 0 } = formatAt(at);
    const left = leftIndent + (startsParagraph(at) ? firstIndent : 0);
    return [left, room - left - rightIndent];
  };
  const fitsFrom = (from: number): ((to: number) => boolean) => {
    const [, lineRoom] = insetAt(from);
    return (to) => data.wordWrap === false || between(from, to) <= lineRoom;
  };

  const lines: TextLine[] = [];
  let top = inset;
  for (const [start, end] of breakLines(text, fitsFrom)) {
    const { alignment = pushed ? "center" : "left", lineHeight, topSpacing = 0, bottomSpacing = 0 } = formatAt(start);
    const [lineLeft, lineRoom] = insetAt(start);
    const inked = start + text.slice(start, end).trimEnd().length;
    const share = { left: 0, full: 0, center: 0.5, right: 1 }[alignment];
    const left = indent + lineLeft + Math.round((lineRoom - between(start, inked)) * share);
    if (startsParagraph(start)) top += topSpacing;
    const pieces: TextPiece[] = [];
    let { size, height: natural } = styles[start] as TextStyle;
    for (let from = start, to = start + 1; to <= inked; to++) {
      const style = styles[from] as TextStyle;
      if (to < inked && styles[to] === style) continue;
      pieces.push({ text: text.slice(from, to), left: left + between(start, from), width: between(from, to), style });
      size = Math.max(size, style.size);
      natural = Math.max(natural, style.height);
      from = to;
    }
    const height = lineHeight || natural;
    // A text member puts any extra height above its letters, and a field shares it out.
    const under = (data.type === "text" ? Math.min(height, natural) : height) / 2 - size * DESCENT;
    lines.push({ start, end, left, top, height, baseline: top + Math.round(height - under), pieces });
    top += height + (end === text.length || startsParagraph(end + 1) ? bottomSpacing : 0);
  }
  return { width, height: data.height ?? top + inset, textHeight: top + inset, lines, advances };
}

/** One more than the text has characters, so that an empty last line has a style too. */
function styleEachCharacter(data: TextMemberData, length: number): TextStyle[] {
  const styles = new Array<TextStyle>(length + 1);
  const runs = [{ start: 0 }, ...(data.runs ?? [])];
  runs.forEach((run, index) => {
    const {
      font = DEFAULT_FONT,
      fontSize = DEFAULT_FONT_SIZE,
      fontStyle = [],
      color = "#000000",
    } = { ...data, ...run };
    const [bold, italic, underline] = [
      fontStyle.includes("bold"),
      fontStyle.includes("italic"),
      fontStyle.includes("underline"),
    ];
    const { charSpacing: spacing = 0, lineSpacing = LINE_SPACING } =
      index > 0 ? (run as Partial<TextMemberData>) : data;
    const height = Math.round(fontSize * lineSpacing);
    const style = { family: familyOf(font), size: fontSize, bold, italic, underline, color, spacing, height };
    styles.fill(style, run.start, runs[index + 1]?.start);
  });
  return styles;
}

function* breakLines(text: string, fitsFrom: (start: number) => (end: number) => boolean): Generator<[number, number]> {
  let start = 0;
  let fits = fitsFrom(0);
  let afterSpace = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\r" || character === "\n") {
      yield [start, at];
      if (character === "\r" && text[at + 1] === "\n") at++;
      start = at + 1;
      fits = fitsFrom(start);
    } else if (character === " " || character === "\t") {
      afterSpace = at + 1;
    } else if (at > start && !fits(at + 1)) {
      const end = afterSpace > start ? afterSpace : at;
      yield [start, end];
      start = end;
      fits = fitsFrom(start);
    }
  }
  yield [start, text.length];
}
