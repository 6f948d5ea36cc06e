import type { MemberData } from "../../movie/data.ts";
import { limits } from "../../movie/limits.ts";
import type { CastLibrary, CastMember, SlotData } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import {
  LingoError,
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
import { asRect, oneOf, pixelOf } from "../coercions.ts";
import { ownFile, ownPath } from "../host/own-folder.ts";
import { CastLib } from "./cast-lib.ts";
import { change, dataOf, ignoresTerm, MemberBase, playerOf, slotOf } from "./member-base.ts";
import { HintTerms } from "./member-hints.ts";

const SCRIPT_TYPES = ["behavior", "movieScript", "parentScript"];
const linkedFiles = /* @__PURE__ */ new WeakMap<CastMember, string>();
const FILE_NOT_FOUND = -43;

/** A cast member. One that does not exist has the number -1, and any other use of it is an error that names it. */
export class Member extends HintTerms {
  /** @internal */
  static of(player: Player, slot: CastMember): Member {
    slot.facade ??= new Member(player, slot);
    return slot.facade as Member;
  }

  /** @internal The slot that a member, a name or a number stands for. */
  static slotOf(player: Player, which: Value): CastMember {
    if (which instanceof Member) return slotOf(which);
    return player.cast.get(isName(which) ? toText(which) : toInteger(which));
  }

  get #slot(): CastMember | undefined {
    const found = MemberBase.found(this);
    return typeof found === "string" ? undefined : found;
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
    return slotOf(this).name;
  }
  set name(name: string) {
    change(this, { name: toText(name) });
  }

  /** A number that is its own across all libraries, or -1 if there is no such member. */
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
    const data = this.#slot?.data ?? { type: "empty" };
    if (data.type === "placeholder") return symbol(data.original);
    return symbol(SCRIPT_TYPES.includes(data.type) ? "script" : data.type);
  }

  /** Its own width, however its sprites are stretched. */
  get width(): number {
    return slotOf(this).extent.width;
  }
  set width(width: number) {
    dataOf(this, "width to set", "field", "text", "button", "shape");
    change(this, { width: toInteger(width) });
  }

  /** Its own height. */
  get height(): number {
    return slotOf(this).extent.height;
  }
  set height(height: number) {
    dataOf(this, "height to set", "field", "text", "button", "shape");
    change(this, { height: toInteger(height) });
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

  /** Whether a bitmap's registration point is its centre. */
  get centerRegPoint(): boolean {
    const { width, height, regH, regV } = slotOf(this).extent;
    return regH === width >> 1 && regV === height >> 1;
  }
  set centerRegPoint(centred: boolean) {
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

  /** 0, which means never: members stay in memory, whatever it is set to. */
  get purgePriority(): number {
    return 0;
  }
  set purgePriority(_priority: number) {}

  /** `#score`, `#movie` or `#parent`. */
  get scriptType(): LingoSymbol {
    const { type } = dataOf(this, "scriptType", "behavior", "movieScript", "parentScript");
    return symbol({ behavior: "score", movieScript: "movie", parentScript: "parent" }[type]);
  }

  /** What it holds. Setting it copies another member's contents, and keeps this one's name. */
  get media(): Member {
    return this;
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
    fill(player, slot, data);
    slot.raster = source.raster;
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

  /** The file that a script last linked it to, or "". Setting it does what `importFileInto` does. */
  get fileName(): string {
    return linkedFiles.get(slotOf(this)) ?? "";
  }
  set fileName(file: string) {
    linkedFiles.set(slotOf(this), toText(file));
    if (!ignoresTerm(this, "fileName")) this.importFileInto(file);
  }

  /** Makes it the text of a file in the movie's folder, or the picture of one that is a member. Returns 0, or -43. */
  importFileInto(file: string, _options?: Value): number {
    const player = playerOf(this);
    const slot = slotOf(this);
    const path = ownPath(toText(file))?.toLowerCase();
    const raster = [...player.movie.pictures].find(([each]) => each.toLowerCase() === path)?.[1];
    const text = raster ? undefined : ownFile(toText(file))?.text;
    if (!raster && text === undefined) {
      player.warn(`importFileInto found no "${toText(file)}" among the movie's pictures and text files.`);
      return FILE_NOT_FOUND;
    }
    fill(player, slot, raster ? { type: "bitmap", name: slot.name } : { type: "text", name: slot.name, text });
    slot.raster = raster;
    return 0;
  }
}

/** A cast member, by name or number, from any library or from the one given. */
export function member(which: string | number | Member, library?: string | number | CastLib): Member {
  if (which instanceof Member) return which;
  const player = running();
  spend(10);
  const where = library === undefined || typeof library === "string" ? library : toInteger(library);
  const slot = player.cast.find(isName(which) ? toText(which) : toInteger(which), where);
  return slot ? Member.of(player, slot) : new Member(player, toText(which));
}

function isName(value: Value): boolean {
  return typeof value === "string" || value instanceof LingoSymbol;
}

function fill(player: Player, slot: CastMember, data: SlotData): void {
  slot.raster = slot.image = slot.imageOwner = undefined;
  slot.replace(data);
  slot.library.forgetNames();
  player.revision++;
}

function emptySlot(library: CastLibrary, from = 1): CastMember {
  let number = Math.max(1, from);
  while (library.slot(number).data.type !== "empty") number++;
  if (number > limits.membersPerCast) throw new LingoError(`A cast library holds ${limits.membersPerCast} members.`);
  return library.slot(number);
}

/** The number of the first empty slot at or after a member. */
export function findEmpty(from: Member | number): number {
  const { library, number } = Member.slotOf(running(), from);
  return emptySlot(library, number).number;
}

/** Makes a `#bitmap`, `#field`, `#text`, `#button` or `#shape`: in a slot, or in the first empty one of a library. */
export function newMember(type: LingoSymbol | string, where?: Member | CastLib): Member {
  const player = running();
  const kind = oneOf("type that a script can make", type, ["bitmap", "field", "text", "button", "shape"]);
  const library = where instanceof CastLib ? where.number : 1;
  const slot =
    where === undefined || where instanceof CastLib
      ? emptySlot(player.cast.library(library))
      : Member.slotOf(player, where);
  const text = kind === "field" ? { backgroundColor: "#ffffff" } : {};
  fill(player, slot, kind === "shape" ? { type: kind, width: 0, height: 0 } : { type: kind, ...text });
  return Member.of(player, slot);
}
