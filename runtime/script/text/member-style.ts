import type { TextMemberData } from "../../movie/data.ts";
import { type Color, type LingoSymbol, type List, rgb, symbol, toInteger, toText } from "../../values/index.ts";
import { asColor, oneOf } from "../coercions.ts";
import { change, MemberBase, textOf } from "../member/member-base.ts";
import { type Format, fontStylesIn, fontStyleValue, formatAt, type Style, styleAt, updated } from "./styled-text.ts";

/** The styles that a member and a range of its text share. A member's are those of its first character. */
export abstract class StyleTerms extends MemberBase {
  readonly #range: readonly [start: number, end: number] | undefined;

  /** @internal With no range, a style that is set replaces that style everywhere, and holds for new text too. */
  constructor(
    ...[player, found, range]: [...ConstructorParameters<typeof MemberBase>, range?: readonly [number, number]]
  ) {
    super(player, found);
    this.#range = range;
  }

  #style<K extends keyof Style>(property: K): Style[K] {
    return styleAt(textOf(this, property), this.#range?.[0] ?? 0)[property];
  }

  #format<K extends keyof Format>(property: K): Format[K] {
    return formatAt(textOf(this, property), this.#range?.[0] ?? 0)[property];
  }

  #restyle(style: Partial<Style>): void {
    const data = textOf(this, "styles");
    const range = this.#range;
    if (range) change(this, { runs: updated(data.runs, (at) => styleAt(data, at), range, style) });
    else change(this, { ...style, runs: data.runs?.map((run) => ({ ...run, ...style })) });
  }

  #reformat(format: Format): void {
    const data = textOf(this, "paragraphs");
    const range = this.#range && wholeParagraphs(data, this.#range);
    if (range) change(this, { paragraphs: updated(data.paragraphs, (at) => formatAt(data, at), range, format) });
    else change(this, { ...format, paragraphs: data.paragraphs?.map((each) => ({ ...each, ...format })) });
  }

  /** The font's name. It is drawn in the nearest of a sans-serif, a serif and a monospaced family. */
  get font(): string {
    return this.#style("font");
  }
  set font(font: string) {
    this.#restyle({ font: toText(font) });
  }

  /** The font's size in pixels. */
  get fontSize(): number {
    return this.#style("fontSize");
  }
  set fontSize(size: number) {
    this.#restyle({ fontSize: Math.max(1, Math.min(toInteger(size), 1000)) });
  }

  /** "plain", or some of "bold", "italic" and "underline": as text for a field, as a list of symbols otherwise. */
  get fontStyle(): string | List<LingoSymbol> {
    return fontStyleValue(textOf(this, "fontStyle"), this.#style("fontStyle"));
  }
  set fontStyle(styles: string | List) {
    this.#restyle({ fontStyle: fontStylesIn(styles) });
  }

  /** The colour of its text. */
  get color(): Color {
    return rgb(this.#style("color"));
  }
  set color(color: Color) {
    this.#restyle({ color: asColor(color).hexString() });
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
    return this.#style("charSpacing");
  }
  set charSpacing(pixels: number) {
    this.#restyle({ charSpacing: toInteger(pixels) });
  }

  /** "left", "center" or "right": as text for a field, as a symbol otherwise. */
  get alignment(): string | LingoSymbol {
    const alignment = this.#format("alignment") ?? "left";
    return textOf(this, "alignment").type === "text" ? symbol(alignment) : alignment;
  }
  set alignment(alignment: string | LingoSymbol) {
    this.#reformat({ alignment: oneOf("alignment", alignment, ["left", "center", "right"]) });
  }

  /** The height of each line, or 0 where that follows the font. */
  get fixedLineSpace(): number {
    return this.#format("lineHeight") ?? 0;
  }
  set fixedLineSpace(pixels: number) {
    this.#reformat({ lineHeight: Math.max(0, toInteger(pixels)) });
  }

  /** The room at the left of each line. */
  get leftIndent(): number {
    return this.#format("leftIndent") ?? 0;
  }
  set leftIndent(pixels: number) {
    this.#reformat({ leftIndent: toInteger(pixels) });
  }

  /** The room at the right of each line. */
  get rightIndent(): number {
    return this.#format("rightIndent") ?? 0;
  }
  set rightIndent(pixels: number) {
    this.#reformat({ rightIndent: toInteger(pixels) });
  }

  /** The extra room at the left of a paragraph's first line. */
  get firstIndent(): number {
    return this.#format("firstIndent") ?? 0;
  }
  set firstIndent(pixels: number) {
    this.#reformat({ firstIndent: toInteger(pixels) });
  }

  /** The room above each paragraph. */
  get topSpacing(): number {
    return this.#format("topSpacing") ?? 0;
  }
  set topSpacing(pixels: number) {
    this.#reformat({ topSpacing: toInteger(pixels) });
  }

  /** The room below each paragraph. */
  get bottomSpacing(): number {
    return this.#format("bottomSpacing") ?? 0;
  }
  set bottomSpacing(pixels: number) {
    this.#reformat({ bottomSpacing: toInteger(pixels) });
  }
}

function wholeParagraphs({ text = "" }: TextMemberData, [start, end]: readonly [number, number]): [number, number] {
  const after = text.indexOf("\r", Math.max(start, end - 1));
  return [start === 0 ? 0 : text.lastIndexOf("\r", start - 1) + 1, (after < 0 ? text.length : after) + 1];
}
