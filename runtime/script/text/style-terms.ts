import type { TextMemberData } from "../../movie/data.ts";
import {
  type Color,
  LingoError,
  type LingoSymbol,
  List,
  PropList,
  propList,
  rgb,
  symbol,
  toInteger,
  toText,
  unexpected,
} from "../../values/index.ts";
import { asColor, oneOf } from "../coercions.ts";
import { change, MemberBase, slotOf } from "../member/member-base.ts";
import { type Format, fontStylesIn, fontStyleValue, formatAt, type Style, styleAt, updated } from "./styled-text.ts";

/** The styles that a member and a range of its text share. A member's are those of its first character. */
export abstract class StyleTerms extends MemberBase {
  /** The font's name. Unless the movie has that font, the nearest of Arial, Times and Courier stands in. */
  get font(): string {
    return styleOf(this, "font");
  }
  set font(font: string) {
    restyle(this, { font: toText(font) });
  }

  /** The font's size in pixels. */
  get fontSize(): number {
    return styleOf(this, "fontSize");
  }
  set fontSize(size: number) {
    restyle(this, { fontSize: Math.max(1, Math.min(toInteger(size), 1000)) });
  }

  /** "plain", or some of "bold", "italic", "underline", "shadow" and "outline": as text for a field, as a list of symbols otherwise. */
  get fontStyle(): string | List<LingoSymbol> {
    return fontStyleValue(textOf(this), styleOf(this, "fontStyle"));
  }
  set fontStyle(styles: string | List) {
    restyle(this, { fontStyle: fontStylesIn(styles) });
  }

  /** The colour of its text. */
  get color(): Color {
    return rgb(styleOf(this, "color"));
  }
  set color(color: Color) {
    restyle(this, { color: asColor(color).hexString() });
  }

  /** The palette index of the colour of its text. */
  get foreColor(): number {
    return this.color.paletteIndex;
  }
  set foreColor(index: number) {
    this.color = asColor(index);
  }

  /** The extra room after each character. */
  get charSpacing(): number {
    return styleOf(this, "charSpacing");
  }
  set charSpacing(pixels: number) {
    restyle(this, { charSpacing: toInteger(pixels) });
  }

  /** "left", "center", "right" or "full": as text for a field, as a symbol otherwise. */
  get alignment(): string | LingoSymbol {
    const alignment = formatOf(this, "alignment") ?? "left";
    return textOf(this).type === "text" ? symbol(alignment) : alignment;
  }
  set alignment(alignment: string | LingoSymbol) {
    reformat(this, { alignment: oneOf("alignment", alignment, ["left", "center", "right", "full"]) });
  }

  /** The height of each line, or 0 where that follows the font. */
  get fixedLineSpace(): number {
    return formatOf(this, "lineHeight") ?? 0;
  }
  set fixedLineSpace(pixels: number) {
    reformat(this, { lineHeight: Math.max(0, toInteger(pixels)) });
  }

  /** The room at the left of each line. */
  get leftIndent(): number {
    return formatOf(this, "leftIndent") ?? 0;
  }
  set leftIndent(pixels: number) {
    reformat(this, { leftIndent: toInteger(pixels) });
  }

  /** The room at the right of each line. */
  get rightIndent(): number {
    return formatOf(this, "rightIndent") ?? 0;
  }
  set rightIndent(pixels: number) {
    reformat(this, { rightIndent: toInteger(pixels) });
  }

  /** The extra room at the left of a paragraph's first line. */
  get firstIndent(): number {
    return formatOf(this, "firstIndent") ?? 0;
  }
  set firstIndent(pixels: number) {
    reformat(this, { firstIndent: toInteger(pixels) });
  }

  /** The tab stops, each as `[#type: #left, #position: 72]`. The other types are `#center`, `#right` and `#decimal`. */
  get tabs(): List<PropList> {
    const stops = formatOf(this, "tabs") ?? [];
    return new List(stops.map(({ type = "left", position }) => propList({ type: symbol(type), position })));
  }
  set tabs(stops: List) {
    if (!(stops instanceof List)) throw unexpected("a list of tab stops", stops);
    const tabs = stops.items.map((stop) => {
      if (!(stop instanceof PropList)) throw unexpected("a tab stop", stop);
      const type = oneOf("type of tab", stop.getaProp(symbol("type")) ?? "left", [
        "left",
        "center",
        "right",
        "decimal",
      ]);
      return { type, position: toInteger(stop.getaProp(symbol("position"))) };
    });
    reformat(this, { tabs: tabs.sort((a, b) => a.position - b.position) });
  }

  /**
   * The number of tab stops.
   * @range count
   */
  get tabCount(): number {
    return this.tabs.count;
  }

  /** The room above each paragraph. */
  get topSpacing(): number {
    return formatOf(this, "topSpacing") ?? 0;
  }
  set topSpacing(pixels: number) {
    reformat(this, { topSpacing: toInteger(pixels) });
  }

  /** The room below each paragraph. */
  get bottomSpacing(): number {
    return formatOf(this, "bottomSpacing") ?? 0;
  }
  set bottomSpacing(pixels: number) {
    reformat(this, { bottomSpacing: toInteger(pixels) });
  }
}

export function textOf(member: MemberBase): TextMemberData {
  const { textData, title, data } = slotOf(member);
  if (!textData) throw new LingoError(`Member "${title}" has no text: its type is ${data.type}.`);
  return textData;
}

function styleOf<K extends keyof Style>(text: MemberBase, property: K): Style[K] {
  return styleAt(textOf(text), MemberBase.rangeOf(text)?.[0] ?? 0)[property];
}

function formatOf<K extends keyof Format>(text: MemberBase, property: K): Format[K] {
  return formatAt(textOf(text), MemberBase.rangeOf(text)?.[0] ?? 0)[property];
}

/** With no range, the style replaces its like everywhere, and holds for new text too. */
function restyle(text: MemberBase, style: Partial<Style>): void {
  const data = textOf(text);
  const range = MemberBase.rangeOf(text);
  if (range) change(text, { runs: updated(data.runs, (at) => styleAt(data, at), range, style) });
  else change(text, { ...style, runs: data.runs?.map((run) => ({ ...run, ...style })) });
}

function reformat(text: MemberBase, format: Format): void {
  const data = textOf(text);
  const part = MemberBase.rangeOf(text);
  const range = part && wholeParagraphs(data, part);
  if (range) change(text, { paragraphs: updated(data.paragraphs, (at) => formatAt(data, at), range, format) });
  else change(text, { ...format, paragraphs: data.paragraphs?.map((each) => ({ ...each, ...format })) });
}

function wholeParagraphs({ text = "" }: TextMemberData, [start, end]: readonly [number, number]): [number, number] {
  const after = text.indexOf("\r", Math.max(start, end - 1));
  return [start === 0 ? 0 : text.lastIndexOf("\r", start - 1) + 1, (after < 0 ? text.length : after) + 1];
}
