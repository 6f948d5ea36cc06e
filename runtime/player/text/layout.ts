import type { TextMemberData } from "../../movie/data.ts";
import { spend } from "../../values/index.ts";
import { lastAtOrBefore } from "../score.ts";
import type { FontFinder } from "./fonts.ts";
import { styleEachCharacter, type TextStyle, widthOf } from "./styles.ts";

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
  readonly lines: TextLine[];
  /** The width of the text before each offset, were its lines laid end to end. */
  readonly advances: number[];
  /** What was laid out. */
  readonly data: TextMemberData;
  /** Where its last paragraph begins. Text that is added moves nothing before that. */
  readonly tail: readonly [offset: number, line: number, top: number];
  /** The text from there on. */
  readonly tailText: string;
}

export const SCROLL_BAR_WIDTH = 16;
const DEFAULT_WIDTH = 200;
/** From the middle of a line down to the baseline of a standard font, in font sizes. */
const BASELINE = 0.33;
/** The room that a check box or a radio button takes before its text. */
const TOGGLE_WIDTH = 18;
const BUTTON_MARGIN = 4;
/** Past a paragraph's own tab stops, there is one every half inch. */
const TAB_WIDTH = 36;

/**
 * `earlier` is used up: if text has only been added since, its lines become the first of these. Give that text as `added`
 * if it is known. To find it, a text that was made by joining must be copied whole.
 */
export function layOutText(
  data: TextMemberData,
  findFont: FontFinder,
  earlier?: TextLayout,
  added?: string,
): TextLayout {
  const ending = earlier && isSetAlike(earlier.data, data) ? (added ?? addedTo(earlier.data, data)) : undefined;
  const kept = ending === undefined ? undefined : earlier;
  const { lines = [], advances = [0] } = kept ?? {};
  const [skipped, firstLine, firstTop] = kept?.tail ?? [0, 0];
  [lines.length, advances.length] = [firstLine, skipped + 1];
  // Copied, since a slice would keep every earlier version of a growing text alive.
  const text = kept ? [...(kept.tailText + ending)].join("") : (data.text ?? "");
  spend(20 * text.length);
  const styles = styleEachCharacter(data, text.length, findFont);
  const widths = new Float64Array(text.length);
  for (let at = 0; at < text.length; at++) widths[at] = widthOf(text.charAt(at), styles[at] as TextStyle);
  const between = (start: number, end: number): number =>
    (advances[skipped + end] as number) - (advances[skipped + start] as number);

  const buttonType = data.type === "button" ? (data.buttonType ?? "pushButton") : undefined;
  const pushed = buttonType === "pushButton";
  const inset = (data.border ?? 0) + (data.margin ?? (pushed ? BUTTON_MARGIN : 0));
  const indent = inset + (buttonType && !pushed ? TOGGLE_WIDTH : 0);
  const width = data.width ?? DEFAULT_WIDTH;
  const room = width - indent - inset - (data.boxType === "scroll" ? SCROLL_BAR_WIDTH : 0);
  const { paragraphs = [] } = data;

  let top = firstTop ?? inset;
  let tail: TextLayout["tail"] = [skipped, firstLine, top];
  for (let start = 0; start <= text.length; ) {
    const format: Partial<TextMemberData> = paragraphs[lastAtOrBefore(paragraphs, start, (each) => each.start)] ?? data;
    const { alignment = pushed ? "center" : "left", leftIndent = 0, rightIndent = 0, firstIndent = 0 } = format;
    const startsParagraph = start === 0 || isBreak(text[start - 1]);
    if (startsParagraph && start < text.length) tail = [skipped + start, lines.length, top];
    const lineLeft = leftIndent + (startsParagraph ? firstIndent : 0);
    const lineRoom = room - lineLeft - rightIndent;
    const end = fillLine(text, widths, start, lineLeft, data.wordWrap === false ? Infinity : lineRoom, format.tabs);
    const endsParagraph = end === text.length || isBreak(text[end]);
    const next = end + (text.startsWith("\r\n", end) ? 2 : Number(endsParagraph));
    const inked = start + text.slice(start, end).trimEnd().length;
    const isJustified = alignment === "full" && !endsParagraph;
    if (isJustified) widenSpaces(text, widths, start, inked, lineRoom);
    for (let at = start; at < Math.min(next, text.length); at++) {
      advances.push((advances[skipped + at] as number) + (widths[at] as number));
    }

    const share = { left: 0, full: 0, center: 0.5, right: 1 }[alignment];
    const left = indent + lineLeft + Math.round((lineRoom - between(start, inked)) * share);
    const pieces: TextPiece[] = [];
    let tallest = styles[start] as TextStyle;
    let natural = tallest.height;
    const isGap = (at: number): boolean => text[at] === "\t" || (isJustified && text[at] === " ");
    for (let from = start, to = start + 1; to <= inked; to++) {
      const style = styles[from] as TextStyle;
      if (to < inked && styles[to] === style && !isGap(to) && !isGap(from)) continue;
      const piece = isGap(from) ? "" : text.slice(from, to);
      pieces.push({ text: piece, left: left + between(start, from), width: between(from, to), style });
      if (style.size > tallest.size) tallest = style;
      natural = Math.max(natural, style.height);
      from = to;
    }
    const height = format.lineHeight || natural;
    // A text member puts any extra height above its letters, and a field shares it out.
    const under = descentOf(tallest, data.type === "text" ? Math.min(height, natural) : height);
    if (startsParagraph) top += format.topSpacing ?? 0;
    const baseline = top + Math.round(height - under);
    lines.push({ start: skipped + start, end: skipped + end, left, top, height, baseline, pieces });
    top += height + (endsParagraph ? (format.bottomSpacing ?? 0) : 0);
    start = next;
  }
  const [textHeight, tailText] = [top + inset, text.slice(tail[0] - skipped)];
  return { width, height: data.height ?? textHeight, textHeight, lines, advances, data, tail, tailText };
}

/** Whether each is all in one style, and they differ in nothing but their words and their scrolling. */
function isSetAlike(before: TextMemberData, after: TextMemberData): boolean {
  const rest = { ...after, text: before.text, scrollTop: before.scrollTop };
  const keys = Object.keys({ ...before, ...rest }) as (keyof TextMemberData)[];
  return !after.runs && !after.paragraphs && keys.every((key) => rest[key] === before[key]);
}

function addedTo({ text: before = "" }: TextMemberData, { text = "" }: TextMemberData): string | undefined {
  return text.slice(0, before.length) === before ? text.slice(before.length) : undefined;
}

function isBreak(character: string | undefined): boolean {
  return character === "\r" || character === "\n";
}

function descentOf({ own, size }: TextStyle, height: number): number {
  return own ? (height * own.descent) / (own.ascent + own.descent) : height / 2 - size * BASELINE;
}

/** Gives the end of the line, and settles the width of each tab in it. */
function fillLine(
  text: string,
  widths: Float64Array,
  start: number,
  left: number,
  room: number,
  tabs: TextMemberData["tabs"] = [],
): number {
  let [used, afterSpace] = [0, start];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isBreak(character)) return at;
    if (character === "\t") widths[at] = tabWidth(text, widths, at, left + used, tabs);
    used += widths[at] as number;
    if (character === " " || character === "\t") afterSpace = at + 1;
    else if (at > start && used > room) return afterSpace > start ? afterSpace : at;
  }
  return text.length;
}

/** The words after a tab start, end, are centred or have their decimal point at its stop. */
function tabWidth(
  text: string,
  widths: Float64Array,
  tab: number,
  x: number,
  tabs: NonNullable<TextMemberData["tabs"]>,
): number {
  const { type = "left", position = (Math.floor(x / TAB_WIDTH) + 1) * TAB_WIDTH } =
    tabs.find((stop) => stop.position > x) ?? {};
  const ends = type === "decimal" ? ".\t\r\n" : "\t\r\n";
  let words = 0;
  for (let at = tab + 1; type !== "left" && at < text.length && !ends.includes(text.charAt(at)); at++) {
    words += widths[at] as number;
  }
  return Math.max(0, position - x - (type === "center" ? words / 2 : words));
}

function widenSpaces(text: string, widths: Float64Array, start: number, end: number, room: number): void {
  const spaces = [...text.slice(start, end).matchAll(/ /g)].map(({ index }) => start + index);
  const spare = widths.subarray(start, end).reduce((left, width) => left - width, room);
  for (const at of spaces) widths[at] = (widths[at] as number) + spare / spaces.length;
}
