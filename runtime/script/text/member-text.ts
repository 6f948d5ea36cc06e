import type { TextMemberData } from "../../movie/data.ts";
import { leftOf, lineAtHeight, lineAtOffset, offsetAt } from "../../player/text/geometry.ts";
import type { TextLayout, TextLine } from "../../player/text/layout.ts";
import { scrollTo } from "../../player/text/pointer.ts";
import {
  type Color,
  type LingoSymbol,
  List,
  list,
  Point,
  rgb,
  symbol,
  toBoolean,
  toInteger,
  toText,
} from "../../values/index.ts";
import { asColor, oneOf, pixelOf } from "../coercions.ts";
import { change, playerOf, slotOf, textOf } from "../member/member-base.ts";
import { fromHtml, toHtml } from "./html.ts";
import { StyleTerms } from "./member-style.ts";
import { type TextRange, textRange } from "./text-range.ts";

/** The terms of fields, text members and buttons. */
export abstract class TextTerms extends StyleTerms {
  #set(changes: Partial<TextMemberData>): void {
    textOf(this, Object.keys(changes).join());
    change(this, changes);
  }

  get #layout(): TextLayout {
    textOf(this, "lines");
    return slotOf(this).layout as TextLayout;
  }

  #line(number: number): TextLine {
    const { lines } = this.#layout;
    return lines[Math.max(1, Math.min(toInteger(number), lines.length)) - 1] as TextLine;
  }

  /** The text of a field, a text member or a button. */
  get text(): string {
    return textOf(this, "text").text ?? "";
  }
  set text(text: string) {
    playerOf(this).setText(slotOf(this), toText(text));
  }

  /** Its text and styles as HTML: paragraphs, headings, `b`, `i`, `u`, `font` and links. */
  get html(): string {
    return toHtml(textOf(this, "html"));
  }
  set html(html: string) {
    const { text = "", backgroundColor = textOf(this, "html").backgroundColor, ...styles } = fromHtml(toText(html));
    this.text = text;
    this.#set({ ...styles, backgroundColor });
  }

  /** The first and last character of each link. */
  get hyperlinks(): List<List<number>> {
    return new List((textOf(this, "hyperlinks").hyperlinks ?? []).map(({ start, end }) => list(start + 1, end)));
  }

  /** The colour behind its text. */
  get bgColor(): Color {
    return rgb(textOf(this, "bgColor").backgroundColor ?? "#ffffff");
  }
  set bgColor(color: Color) {
    this.#set({ backgroundColor: asColor(color).hexString() });
  }

  /** The palette index of the colour behind its text. */
  get backColor(): number {
    return this.bgColor.paletteIndex;
  }
  set backColor(index: number) {
    this.bgColor = asColor(index);
  }

  /** Whether long lines are broken. */
  get wordWrap(): boolean {
    return textOf(this, "wordWrap").wordWrap ?? true;
  }
  set wordWrap(wordWrap: boolean) {
    this.#set({ wordWrap: toBoolean(wordWrap) });
  }

  /** Whether it takes typing. */
  get editable(): boolean {
    return textOf(this, "editable").editable ?? false;
  }
  set editable(editable: boolean) {
    this.#set({ editable: toBoolean(editable) });
  }

  /** The thickness of the line around it. */
  get border(): number {
    return textOf(this, "border").border ?? 0;
  }
  set border(pixels: number) {
    this.#set({ border: Math.max(0, toInteger(pixels)) });
  }

  /** The room between its border and its text. */
  get margin(): number {
    return textOf(this, "margin").margin ?? 0;
  }
  set margin(pixels: number) {
    this.#set({ margin: Math.max(0, toInteger(pixels)) });
  }

  /** `#adjust` grows with its text. `#fixed` and `#limit` do not, and `#scroll` has a scroll bar. */
  get boxType(): LingoSymbol {
    const { boxType, height } = textOf(this, "boxType");
    return symbol(boxType ?? (height === undefined ? "adjust" : "fixed"));
  }
  set boxType(type: LingoSymbol) {
    const boxType = oneOf("box type", type, ["adjust", "scroll", "fixed", "limit"]);
    this.#set({ boxType, height: boxType === "adjust" ? undefined : this.#layout.height });
  }

  /** The height of its first line. Setting it fixes the height of every line. */
  get lineHeight(): number {
    return this.#line(1).height;
  }
  set lineHeight(pixels: number) {
    this.fixedLineSpace = pixels;
  }

  /** The number of lines as it is shown, wrapped lines too. */
  get lineCount(): number {
    return this.#layout.lines.length;
  }

  /** The height of the part that is shown. */
  get pageHeight(): number {
    return this.#layout.height;
  }

  /** How many pixels of its text are scrolled out of sight above. */
  get scrollTop(): number {
    return textOf(this, "scrollTop").scrollTop ?? 0;
  }
  set scrollTop(pixels: number) {
    this.#set({ scrollTop: Math.max(0, toInteger(pixels)) });
  }

  /** The first and last selected character, while it takes typing. */
  get selection(): List<number> {
    const { focus, selection } = playerOf(this).keyboard;
    return focus?.member === slotOf(this) ? list(selection[0] + 1, selection[1]) : list(1, 0);
  }
  set selection(range: List<number>) {
    playerOf(this).keyboard.select(Math.max(0, toInteger(range.getAt(1)) - 1), toInteger(range.getAt(2)));
  }

  /** The range that is selected, while it takes typing. */
  get selectedText(): TextRange {
    const [first = 1, last = 0] = this.selection.items;
    return textRange(this, "char", first, last);
  }

  /** Whether Tab moves on to the next editable text, instead of being typed. */
  get autoTab(): boolean {
    return textOf(this, "autoTab").autoTab ?? true;
  }
  set autoTab(autoTab: boolean) {
    this.#set({ autoTab: toBoolean(autoTab) });
  }

  /** True: the browser smooths all text. Turning it off is a warning. */
  get antiAlias(): boolean {
    textOf(this, "antiAlias");
    return true;
  }
  set antiAlias(smooth: boolean) {
    if (!toBoolean(smooth)) playerOf(this).warn("antiAlias cannot be turned off: the browser smooths all text.");
  }

  /** Scrolls down by a number of lines, or up if it is negative. */
  scrollByLine(lines: number): void {
    const top = this.#line(this.locVToLinePos(this.scrollTop + this.#line(1).top) + toInteger(lines)).top;
    scrollTo(playerOf(this), slotOf(this), top - this.#line(1).top);
  }

  /** Scrolls down by a number of pages, or up if it is negative. */
  scrollByPage(pages: number): void {
    this.scrollByLine(toInteger(pages) * Math.max(1, Math.floor(this.pageHeight / this.lineHeight)));
  }

  /** Where a character's left edge meets its baseline, from the member's top left. */
  charPosToLoc(position: number): Point {
    const offset = Math.max(0, toInteger(position) - 1);
    const line = lineAtOffset(this.#layout, offset);
    return new Point(Math.round(leftOf(this.#layout, line, offset)), line.baseline);
  }

  /** The position of the character nearest a point of the member. */
  locToCharPos(loc: Point): number {
    return Math.min(offsetAt(this.#layout, ...pixelOf(loc)) + 1, Math.max(1, this.text.length));
  }

  /** How far a line, as it is shown, is from the member's top. */
  linePosToLocV(line: number): number {
    return this.#line(line).top;
  }

  /** The number of the line, as it is shown, at a distance from the member's top. */
  locVToLinePos(locV: number): number {
    return this.#layout.lines.indexOf(lineAtHeight(this.#layout, toInteger(locV))) + 1;
  }
}
