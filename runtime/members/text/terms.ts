import { leftOf, lineAtHeight, lineAtOffset, offsetAt } from "../../player/text/geometry.ts";
import type { TextLayout, TextLine } from "../../player/text/layout.ts";
import { scrollTo } from "../../player/text/pointer.ts";
import { DEFAULT_FONT } from "../../player/text/styles.ts";
import { asColor, oneOf, pixelOf } from "../../script/coercions.ts";
import { Member } from "../../script/member/member.ts";
import { change, dataOf, MemberBase, playerOf, slotOf } from "../../script/member/member-base.ts";
import { textOf } from "../../script/text/style-terms.ts";
import { type TextRange, textRange } from "../../script/text/text-range.ts";
import {
  type Color,
  equals,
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

/** The terms of fields, text members and buttons. */
export abstract class TextTerms extends MemberBase {
  /** The text of a field, a text member or a button. */
  get text(): string {
    return textOf(this).text ?? "";
  }
  set text(text: string) {
    playerOf(this).setText(slotOf(this), toText(text));
  }

  /** The first and last character of each link. */
  get hyperlinks(): List<List<number>> {
    return new List((textOf(this).hyperlinks ?? []).map(({ start, end }) => list(start + 1, end)));
  }

  /** The colour behind its text. */
  get bgColor(): Color {
    return rgb(textOf(this).backgroundColor ?? "#ffffff");
  }
  set bgColor(color: Color) {
    change(this, { backgroundColor: asColor(color).hexString() });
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
    return textOf(this).wordWrap ?? true;
  }
  set wordWrap(wordWrap: boolean) {
    change(this, { wordWrap: toBoolean(wordWrap) });
  }

  /** Whether it takes typing. */
  get editable(): boolean {
    return textOf(this).editable ?? false;
  }
  set editable(editable: boolean) {
    change(this, { editable: toBoolean(editable) });
  }

  /** The thickness of the line around it. */
  get border(): number {
    return textOf(this).border ?? 0;
  }
  set border(pixels: number) {
    change(this, { border: Math.max(0, toInteger(pixels)) });
  }

  /** The room between its border and its text. */
  get margin(): number {
    return textOf(this).margin ?? 0;
  }
  set margin(pixels: number) {
    change(this, { margin: Math.max(0, toInteger(pixels)) });
  }

  /** `#adjust` grows with its text. `#fixed` and `#limit` do not, and `#scroll` has a scroll bar. */
  get boxType(): LingoSymbol {
    const { boxType, height } = textOf(this);
    return symbol(boxType ?? (height === undefined ? "adjust" : "fixed"));
  }
  set boxType(type: LingoSymbol) {
    const boxType = oneOf("box type", type, ["adjust", "scroll", "fixed", "limit"]);
    change(this, { boxType, height: boxType === "adjust" ? undefined : layoutOf(this).height });
  }

  /** The height of its first line. Setting it fixes the height of every line. */
  get lineHeight(): number {
    return lineOf(this, 1).height;
  }
  set lineHeight(pixels: number) {
    Member.of(playerOf(this), slotOf(this)).fixedLineSpace = pixels;
  }

  /** The height of a line, as it is shown. This is `lineHeight(n)`. */
  heightOfLine(line: number): number {
    return lineOf(this, line).height;
  }

  /**
   * The number of lines as it is shown, wrapped lines too.
   * @range count
   */
  get lineCount(): number {
    return layoutOf(this).lines.length;
  }

  /** The height of the part that is shown. */
  get pageHeight(): number {
    return layoutOf(this).height;
  }

  /**
   * How many pixels of its text are scrolled out of sight above.
   * @range count
   */
  get scrollTop(): number {
    return textOf(this).scrollTop ?? 0;
  }
  set scrollTop(pixels: number) {
    change(this, { scrollTop: Math.max(0, toInteger(pixels)) });
  }

  /** The first and last selected character. */
  get selection(): List<number> {
    const { keyboard } = playerOf(this);
    const [start, end] = (keyboard.focus?.member === slotOf(this) ? keyboard : slotOf(this)).selection ?? [0, 0];
    return list(start + 1, end);
  }
  set selection(range: List) {
    const { keyboard } = playerOf(this);
    const selection = [Math.max(0, toInteger(range.getAt(1)) - 1), toInteger(range.getAt(2))] as const;
    slotOf(this).selection = selection;
    if (keyboard.focus?.member === slotOf(this)) keyboard.select(...selection);
  }

  /** The range that is selected. */
  get selectedText(): TextRange {
    const [first = 1, last = 0] = this.selection.items;
    return textRange(Member.of(playerOf(this), slotOf(this)), "char", first, last);
  }

  /** Whether Tab moves on to the next editable text, instead of being typed. */
  get autoTab(): boolean {
    return textOf(this).autoTab ?? true;
  }
  set autoTab(autoTab: boolean) {
    change(this, { autoTab: toBoolean(autoTab) });
  }

  /** True: the browser smooths all text. Turning it off is a warning. */
  get antiAlias(): boolean {
    return true;
  }
  set antiAlias(smooth: boolean) {
    if (!toBoolean(smooth)) playerOf(this).warn("antiAlias cannot be turned off: the browser smooths all text.");
  }

  /** How far the shadow of a field's letters falls. */
  get dropShadow(): number {
    return textOf(this).dropShadow ?? 0;
  }
  set dropShadow(pixels: number) {
    change(this, { dropShadow: Math.max(0, toInteger(pixels)) });
  }

  /** How far the shadow of a field's box falls. */
  get boxDropShadow(): number {
    return textOf(this).boxDropShadow ?? 0;
  }
  set boxDropShadow(pixels: number) {
    change(this, { boxDropShadow: Math.max(0, toInteger(pixels)) });
  }

  /** Changes one font for another, wherever the text has it. */
  substituteFont(original: string, replacement: string): void {
    const { font, runs } = textOf(this);
    const swapped = (name?: string): string | undefined => (equals(name, original) ? toText(replacement) : name);
    change(this, {
      font: swapped(font ?? DEFAULT_FONT),
      runs: runs?.map((run) => ({ ...run, font: swapped(run.font) })),
    });
  }

  /** Empty: every font has a stand-in. */
  get missingFonts(): List<string> {
    return new List([]);
  }

  /** Scrolls down by a number of lines, or up if it is negative. */
  scrollByLine(lines: number): void {
    const top = lineOf(this, this.locVToLinePos(this.scrollTop + lineOf(this, 1).top) + toInteger(lines)).top;
    scrollTo(playerOf(this), slotOf(this), top - lineOf(this, 1).top);
  }

  /** Scrolls down by a number of pages, or up if it is negative. */
  scrollByPage(pages: number): void {
    this.scrollByLine(toInteger(pages) * Math.max(1, Math.floor(this.pageHeight / this.lineHeight)));
  }

  /** Where a character's left edge meets its baseline, from the member's top left. */
  charPosToLoc(position: number): Point {
    const offset = Math.max(0, toInteger(position) - 1);
    const line = lineAtOffset(layoutOf(this), offset);
    return new Point(Math.round(leftOf(layoutOf(this), line, offset)), line.baseline);
  }

  /**
   * The position of the character nearest a point of the member.
   * @range count
   */
  locToCharPos(loc: Point): number {
    return Math.min(offsetAt(layoutOf(this), ...pixelOf(loc)) + 1, Math.max(1, this.text.length));
  }

  /**
   * How far a line, as it is shown, is from the member's top.
   * @range count
   */
  linePosToLocV(line: number): number {
    return lineOf(this, line).top;
  }

  /**
   * The number of the line, as it is shown, at a distance from the member's top.
   * @range count
   */
  locVToLinePos(locV: number): number {
    return layoutOf(this).lines.indexOf(lineAtHeight(layoutOf(this), toInteger(locV))) + 1;
  }
}

export abstract class ButtonTerms extends MemberBase {
  /** Whether a check box or a radio button is on. */
  get hilite(): boolean {
    return dataOf<"button">(this).hilite ?? false;
  }
  set hilite(hilite: boolean) {
    change(this, { hilite: toBoolean(hilite) });
  }

  /** `#pushButton`, `#checkBox` or `#radioButton`. */
  get buttonType(): LingoSymbol {
    return symbol(dataOf<"button">(this).buttonType ?? "pushButton");
  }
  set buttonType(type: LingoSymbol) {
    change(this, { buttonType: oneOf("button type", type, ["pushButton", "checkBox", "radioButton"]) });
  }
}

function layoutOf(text: MemberBase): TextLayout {
  return slotOf(text).layout as TextLayout;
}

function lineOf(text: MemberBase, number: number): TextLine {
  const { lines } = layoutOf(text);
  return lines[Math.max(1, Math.min(toInteger(number), lines.length)) - 1] as TextLine;
}
