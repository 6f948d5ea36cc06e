import type { MemberData, MemberOf, MemberType, TextMemberData } from "../movie/data.ts";
import type { CastMember } from "../player/cast.ts";
import { notFound } from "../player/not-found.ts";
import type { Player } from "../player/player.ts";
import { running } from "../player/running.ts";
import { DEFAULT_FONT, DEFAULT_FONT_SIZE } from "../player/text-layout.ts";
import {
  type Color,
  LingoError,
  LingoObject,
  LingoSymbol,
  List,
  Point,
  Rect,
  rgb,
  symbol,
  toBoolean,
  toInteger,
  toText,
  type Value,
} from "../values/index.ts";
import type { CastLib } from "./cast-lib.ts";
import { asColor, asPoint, asRect } from "./coercions.ts";

const SCRIPT_TYPES = ["behavior", "movieScript", "parentScript"];
const FONT_STYLES = ["bold", "italic", "underline"] as const;

/** A cast member. One that does not exist has the number -1, and any other use of it is an error that names it. */
export class Member extends LingoObject {
  readonly #player: Player;
  /** Or the name that was not found. */
  readonly #found: CastMember | string;

  /** @internal */
  constructor(player: Player, found: CastMember | string) {
    super();
    this.#player = player;
    this.#found = found;
  }

  /** @internal */
  static of(player: Player, slot: CastMember): Member {
    slot.facade ??= new Member(player, slot);
    return slot.facade as Member;
  }

  /** @internal The slot that a member, a name or a number stands for. */
  static slotOf(player: Player, which: Value): CastMember {
    if (which instanceof Member) return which.#slot;
    return player.cast.get(isName(which) ? toText(which) : toInteger(which));
  }

  get #slot(): CastMember {
    if (typeof this.#found === "string") throw this.#player.cast.missing(this.#found);
    return this.#found;
  }

  #as<T extends MemberType>(property: string, ...types: T[]): MemberOf<T> {
    const { data, title } = this.#slot;
    if (types.includes(data.type as T)) return data as MemberOf<T>;
    throw new LingoError(`Member "${title}" has no ${property}: its type is ${data.type}.`);
  }

  #text(property: string): TextMemberData {
    return this.#as(property, "field", "text", "button");
  }

  #change(changes: Partial<MemberData>): void {
    this.#player.change(this.#slot, changes);
  }

  /** A style set on the member replaces that style in every run. */
  #restyle<K extends "font" | "fontSize" | "fontStyle" | "color">(property: K, value: TextMemberData[K]): void {
    const runs = this.#text(property).runs?.map((run) => ({ ...run, [property]: value }));
    this.#change({ [property]: value, runs });
  }

  /** @internal */
  get ilk(): string {
    return "member";
  }

  /** @internal */
  override valueOf(): number {
    return this.number;
  }

  /** @internal */
  override toString(): string {
    return `(member ${this.memberNum} of castLib ${this.castLibNum})`;
  }

  /** Its name. */
  get name(): string {
    return this.#slot.name;
  }
  set name(name: string) {
    this.#change({ name: toText(name) });
  }

  /** A number that is its own across all libraries, or -1 if there is no such member. */
  get number(): number {
    return typeof this.#found === "string" ? -1 : this.#found.fullNumber;
  }

  /** Its number within its library. */
  get memberNum(): number {
    return typeof this.#found === "string" ? -1 : this.#found.number;
  }

  /** The number of its library. */
  get castLibNum(): number {
    return typeof this.#found === "string" ? 1 : this.#found.library.number;
  }

  /** `#bitmap`, `#field`, `#text`, `#sound`, `#shape`, `#button`, `#filmLoop`, `#script`, `#empty` and so on. */
  get type(): LingoSymbol {
    if (typeof this.#found === "string") return symbol("empty");
    const { data } = this.#found;
    if (data.type === "placeholder") return symbol(data.original);
    return symbol(SCRIPT_TYPES.includes(data.type) ? "script" : data.type);
  }

  /** Its own width, however its sprites are stretched. */
  get width(): number {
    return this.#slot.extent.width;
  }
  set width(width: number) {
    this.#as("width to set", "field", "text", "button", "shape");
    this.#change({ width: toInteger(width) });
  }

  /** Its own height. */
  get height(): number {
    return this.#slot.extent.height;
  }
  set height(height: number) {
    this.#as("height to set", "field", "text", "button", "shape");
    this.#change({ height: toInteger(height) });
  }

  /** Its size, as a rect at (0, 0). */
  get rect(): Rect {
    return new Rect(0, 0, this.width, this.height);
  }
  set rect(rect: Rect) {
    this.width = asRect(rect).width;
    this.height = rect.height;
  }

  /** The point that a sprite's `loc` places. */
  get regPoint(): Point {
    return new Point(this.#slot.extent.regH, this.#slot.extent.regV);
  }
  set regPoint(point: Point) {
    this.#change({ regPoint: [toInteger(asPoint(point).locH), toInteger(point.locV)] });
  }

  /** The text of a field, a text member or a button. */
  get text(): string {
    return this.#text("text").text ?? "";
  }
  set text(text: string) {
    this.#player.setText(this.#slot, toText(text));
  }

  /** The font's name. It is drawn in the nearest of a sans-serif, a serif and a monospaced family. */
  get font(): string {
    return this.#text("font").font ?? DEFAULT_FONT;
  }
  set font(font: string) {
    this.#restyle("font", toText(font));
  }

  /** The font's size in pixels. */
  get fontSize(): number {
    return this.#text("fontSize").fontSize ?? DEFAULT_FONT_SIZE;
  }
  set fontSize(size: number) {
    this.#restyle("fontSize", Math.max(1, toInteger(size)));
  }

  /** "plain", or some of "bold", "italic" and "underline": as text for a field, as a list of symbols otherwise. */
  get fontStyle(): string | List<LingoSymbol> {
    const { type, fontStyle = [] } = this.#text("fontStyle");
    const styles: string[] = fontStyle.length > 0 ? fontStyle : ["plain"];
    return type === "text" ? new List(styles.map((style) => symbol(style))) : styles.join(",");
  }
  set fontStyle(styles: string | List) {
    const written = toText(styles).toLowerCase();
    this.#restyle(
      "fontStyle",
      FONT_STYLES.filter((style) => written.includes(style)),
    );
  }

  /** The colour of its text. */
  get color(): Color {
    return rgb(this.#text("color").color ?? "#000000");
  }
  set color(color: Color) {
    this.#restyle("color", asColor(color).hexString());
  }

  /** The colour behind its text. */
  get bgColor(): Color {
    return rgb(this.#text("bgColor").backgroundColor ?? "#ffffff");
  }
  set bgColor(color: Color) {
    this.#text("bgColor");
    this.#change({ backgroundColor: asColor(color).hexString() });
  }

  /** "left", "center" or "right": as text for a field, as a symbol otherwise. */
  get alignment(): string | LingoSymbol {
    const { type, alignment = "left" } = this.#text("alignment");
    return type === "text" ? symbol(alignment) : alignment;
  }
  set alignment(alignment: string | LingoSymbol) {
    this.#text("alignment");
    this.#change({ alignment: oneOf("alignment", alignment, ["left", "center", "right"]) });
  }

  /** Whether long lines are broken. */
  get wordWrap(): boolean {
    return this.#text("wordWrap").wordWrap ?? true;
  }
  set wordWrap(wordWrap: boolean) {
    this.#text("wordWrap");
    this.#change({ wordWrap: toBoolean(wordWrap) });
  }

  /** Whether it takes typing. */
  get editable(): boolean {
    return this.#text("editable").editable ?? false;
  }
  set editable(editable: boolean) {
    this.#text("editable");
    this.#change({ editable: toBoolean(editable) });
  }

  /** The number of lines as it is shown, wrapped lines too. */
  get lineCount(): number {
    this.#text("lineCount");
    return this.#slot.layout?.lines.length ?? 0;
  }

  /** Whether a check box or a radio button is on. */
  get hilite(): boolean {
    return this.#as("hilite", "button").hilite ?? false;
  }
  set hilite(hilite: boolean) {
    this.#as("hilite", "button");
    this.#change({ hilite: toBoolean(hilite) });
  }

  /** `#pushButton`, `#checkBox` or `#radioButton`. */
  get buttonType(): LingoSymbol {
    return symbol(this.#as("buttonType", "button").buttonType ?? "pushButton");
  }

  /** `#rect`, `#roundRect`, `#oval` or `#line`. */
  get shapeType(): LingoSymbol {
    return symbol(this.#as("shapeType", "shape").shapeType ?? "rect");
  }
  set shapeType(shape: LingoSymbol) {
    this.#as("shapeType", "shape");
    this.#change({ shapeType: oneOf("shape", shape, ["rect", "roundRect", "oval", "line"]) });
  }

  /** Whether a shape is solid. */
  get filled(): boolean {
    return this.#as("filled", "shape").filled ?? true;
  }
  set filled(filled: boolean) {
    this.#as("filled", "shape");
    this.#change({ filled: toBoolean(filled) });
  }

  /** The thickness of a shape's outline. */
  get lineSize(): number {
    return this.#as("lineSize", "shape").lineSize ?? 1;
  }
  set lineSize(size: number) {
    this.#as("lineSize", "shape");
    this.#change({ lineSize: toInteger(size) });
  }

  /** Whether a sound or a film loop repeats. */
  get loop(): boolean {
    const data = this.#as("loop", "sound", "filmLoop");
    return data.loop ?? data.type === "filmLoop";
  }
  set loop(loop: boolean) {
    this.#as("loop", "sound", "filmLoop");
    this.#change({ loop: toBoolean(loop) });
  }

  /** A sound's length in milliseconds. */
  get duration(): number {
    const { tone, duration = 0 } = this.#as("duration", "sound");
    return Math.round(tone?.ms ?? duration);
  }
}

/** A cast member, by name or number, from any library or from the one given. */
export function member(which: string | number | Member, library?: string | number | CastLib): Member {
  if (which instanceof Member) return which;
  const player = running();
  const where = library === undefined || typeof library === "string" ? library : toInteger(library);
  const slot = player.cast.find(isName(which) ? toText(which) : toInteger(which), where);
  return slot ? Member.of(player, slot) : new Member(player, toText(which));
}

function isName(value: Value): boolean {
  return typeof value === "string" || value instanceof LingoSymbol;
}

function oneOf<const T extends string>(kind: string, value: Value, choices: readonly T[]): T {
  const choice = choices.find((each) => each.toLowerCase() === toText(value).toLowerCase());
  if (!choice) throw notFound(kind, toText(value), choices);
  return choice;
}
