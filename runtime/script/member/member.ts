import type { MemberData } from "../../movie/data.ts";
import { limits } from "../../movie/limits.ts";
import { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import {
  LingoDate,
  LingoSymbol,
  Point,
  Rect,
  spend,
  symbol,
  toBoolean,
  toInteger,
  toText,
  type Value,
} from "../../values/index.ts";
import { asRect, pixelOf } from "../coercions.ts";
import { mixInRemembered } from "../term-classes.ts";
import type { CastLib } from "./cast-lib.ts";
import { emptySlot, fill, loadFileInto, rewriteScript } from "./contents.ts";
import { AuthoringNotes, DrawingHints } from "./drawing-hints.ts";
import { absentMember, change, MemberBase, playerOf, slotOf } from "./member-base.ts";

const FILE_NOT_FOUND = -43;

/** A cast member. One that does not exist has the number -1. Other uses of it are errors, or warnings in an imported movie. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface's terms are mixed in below, and by each kind.
export class Member extends MemberBase {
  /** @internal */
  static of(player: Player, slot: CastMember): Member {
    slot.facade ??= new Member(player, slot);
    return slot.facade as Member;
  }

  /** @internal The slot that a member, a name or a number stands for, or else the name that was not found. */
  static lookUp(player: Player, which: Value, library?: string | number): CastMember | string {
    if (which instanceof Member) return MemberBase.found(which);
    return player.cast.find(isName(which) ? toText(which) : toInteger(which), library) ?? toText(which);
  }

  /** @internal As `lookUp`, for a member that must be there. */
  static slotOf(player: Player, which: Value): CastMember {
    const found = Member.lookUp(player, which);
    return typeof found === "string" ? absentMember(player, found) : found;
  }

  get #slot(): CastMember | undefined {
    const found = MemberBase.found(this);
    return typeof found === "string" ? undefined : found;
  }

  #resize(side: "width" | "height", pixels: number): void {
    const { kind, title, data } = slotOf(this);
    if (kind.isResizable) change(this, { [side]: Math.max(0, Math.min(toInteger(pixels), limits.side)) });
    else playerOf(this).tolerate(`Member "${title}" has no ${side} to set: its type is ${data.type}.`);
  }

  /** @notLingo */
  override valueOf(): number {
    return this.number;
  }

  /** @notLingo */
  override toString(): string {
    return `(member ${this.memberNum} of castLib ${this.castLibNum})`;
  }

  /** Its name. */
  get name(): string {
    return slotOf(this).name;
  }
  set name(name: string) {
    change(this, { name: toText(name) });
  }

  /**
   * A number that is its own across all libraries, or -1 if there is no such member.
   * @range any
   */
  get number(): number {
    return this.#slot?.fullNumber ?? -1;
  }

  /** Its number within its library. */
  get memberNum(): number {
    return this.#slot?.number ?? -1;
  }

  /** The number of its library. */
  get castLibNum(): number {
    return this.#slot?.library.number ?? 1;
  }

  /** `#bitmap`, `#field`, `#text`, `#sound`, `#shape`, `#button`, `#filmLoop`, `#script`, `#empty` and so on. */
  get type(): LingoSymbol {
    const slot = this.#slot;
    return symbol(slot?.kind.lingoType?.(slot) ?? slot?.data.type ?? "empty");
  }

  /** Its own width, however its sprites are stretched. */
  get width(): number {
    return slotOf(this).extent.width;
  }
  set width(width: number) {
    this.#resize("width", width);
  }

  /** Its own height. That of a text counts the lines that its box hides. */
  get height(): number {
    const { extent, layout } = slotOf(this);
    return Math.max(extent.height, layout?.textHeight ?? 0);
  }
  set height(height: number) {
    this.#resize("height", height);
  }

  /** Its size, as a rect at (0, 0). */
  get rect(): Rect {
    return new Rect(0, 0, this.width, this.height);
  }
  set rect(area: Rect) {
    const rect = asRect(area);
    this.width = rect.width;
    // A text with no height of its own goes on fitting its lines.
    const { textData } = slotOf(this);
    if (!textData || textData.height !== undefined) this.height = rect.height;
  }

  /** The point that a sprite's `loc` places. */
  get regPoint(): Point {
    return new Point(slotOf(this).extent.regH, slotOf(this).extent.regV);
  }
  set regPoint(point: Point) {
    change(this, { regPoint: pixelOf(point) });
  }

  /** Whether a bitmap's registration point is its centre, and moves there when it is given a new image. */
  get centerRegPoint(): boolean {
    const { width, height, regH, regV } = slotOf(this).extent;
    return !slotOf(this).keepsRegPoint && regH === width >> 1 && regV === height >> 1;
  }
  set centerRegPoint(centred: boolean) {
    slotOf(this).keepsRegPoint = !toBoolean(centred);
    this.regPoint = toBoolean(centred) ? new Point(this.width >> 1, this.height >> 1) : this.regPoint;
  }

  /** Itself, so that a member can stand where a sprite would. */
  get member(): Member {
    return this;
  }

  /** True: members are always in memory. */
  get loaded(): boolean {
    return this.#slot !== undefined;
  }

  /** True: a movie starts only when all of it has arrived. */
  get mediaReady(): boolean {
    return this.loaded;
  }

  /**
   * The memory that it takes, in bytes.
   * @range any
   */
  get size(): number {
    const slot = this.#slot;
    return Math.round(slot?.kind.bytes?.(slot) ?? 0);
  }

  /** Whether a script has changed it. */
  get modified(): boolean {
    return slotOf(this).isModified;
  }

  /** The start of 2000: an import does not carry the date over. */
  get creationDate(): LingoDate {
    return new LingoDate(2000, 1, 1);
  }

  /** The same as `creationDate`. */
  get modifiedDate(): LingoDate {
    return this.creationDate;
  }

  /** Whether its contents come from a file of their own. */
  get linked(): boolean {
    return this.fileName !== "";
  }

  /** Its script, if it has one. */
  get script(): Value {
    return playerOf(this).scripts.ofMember(slotOf(this));
  }

  /** The Lingo that a script last gave it, or "", as in a protected movie. Setting it replaces its script. */
  get scriptText(): string {
    return slotOf(this).rewritten?.text ?? "";
  }
  set scriptText(lingo: string) {
    rewriteScript(playerOf(this), slotOf(this), toText(lingo));
  }

  /** A copy of what it holds. Setting it copies those contents in, and keeps this member's name. */
  get media(): Member {
    const { library, data, raster, image, rewritten, wav } = slotOf(this);
    const copy = Object.assign(new CastMember(library, 0, data, raster), { rewritten, wav });
    copy.image = image && this.image.duplicate();
    return Member.of(playerOf(this), copy);
  }
  set media(source: Member) {
    const { name } = this;
    source.duplicate(this);
    this.name = name;
  }

  /** Copies it to a slot, by default the first empty one of its library, and returns the copy. */
  duplicate(to?: Member | number): Member {
    const player = playerOf(this);
    const source = slotOf(this);
    const slot = to === undefined ? emptySlot(source.library) : Member.slotOf(player, to);
    const { data } = source;
    const image = source.image && this.image;
    if (slot === source) return this;
    fill(player, slot, data, source.raster);
    [slot.rewritten, slot.wav] = [source.rewritten, source.wav];
    if (image) Member.of(player, slot).image = image;
    player.change(slot, { ...data } as MemberData);
    return Member.of(player, slot);
  }

  /** Moves it to a slot, by default the first empty one of its library, and returns it there. */
  move(to?: Member | number): Member {
    const moved = this.duplicate(to);
    if (moved !== this) this.erase();
    return moved;
  }

  /** Has nothing to do: it is in memory. */
  preLoad(..._last: Value[]): void {}

  /** Has nothing to do: it stays in memory. */
  unLoad(..._last: Value[]): void {}

  /** Empties its slot. */
  erase(): void {
    fill(playerOf(this), slotOf(this), { type: "empty" });
  }

  /** The file that it is linked to, or "". Setting it loads one of the movie's own files, as `importFileInto` does. */
  get fileName(): string {
    const { linkedFile, data } = slotOf(this);
    return linkedFile ?? (("fileName" in data && data.fileName) || "");
  }
  set fileName(file: string) {
    if (toText(file) !== "") loadFileInto(playerOf(this), slotOf(this), toText(file));
    slotOf(this).linkedFile = toText(file);
  }

  /** Makes it the picture, sound or text of one of the movie's own files. Returns 0, or -43 if there is none. */
  importFileInto(file: string, _options?: Value): number {
    return loadFileInto(playerOf(this), slotOf(this), toText(file)) ? 0 : FILE_NOT_FOUND;
  }
}

export interface Member extends DrawingHints, AuthoringNotes {}

function rememberedBy(member: Member): Map<string, Value> {
  const slot = slotOf(member);
  slot.remembered ??= new Map();
  return slot.remembered;
}

mixInRemembered(Member, AuthoringNotes, rememberedBy);
mixInRemembered(Member, DrawingHints, rememberedBy, (member, name) =>
  playerOf(member).warn(`The ${name} of member "${slotOf(member).title}" is remembered, but has no effect.`),
);

/**
 * A cast member, by name or number, from any library or from the one given.
 * @pure
 * @names member 0
 */
export function member(which: Value, library?: string | number | CastLib): Member {
  if (which instanceof Member) return which;
  const player = running();
  spend(10);
  const where = library === undefined || typeof library === "string" ? library : toInteger(library);
  const found = Member.lookUp(player, which as string | number, where);
  return typeof found === "string" ? new Member(player, found) : Member.of(player, found);
}

function isName(value: Value): boolean {
  return typeof value === "string" || value instanceof LingoSymbol;
}
