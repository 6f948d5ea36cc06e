import type { MemberData, MemberReference, TextMemberData } from "../../movie/data.ts";
import type { Movie, ScriptClass } from "../../movie/movie.ts";
import type { Raster } from "../../movie/raster.ts";
import { allMembers, scriptFileOf } from "../../movie/source.ts";
import type { Value } from "../../values/index.ts";
import { constant, LingoError, type LingoObject } from "../../values/index.ts";
import { noSuchName, notFound } from "../not-found.ts";
import { type FontFinder, fontFinder } from "../text/fonts.ts";
import { layOutText, type TextLayout } from "../text/layout.ts";
import type { MemberKind } from "./kind.ts";
import { kindOf } from "./kind.ts";

/** A member's number in Lingo carries its library in the upper half. */
const LIBRARY_STRIDE = 0x10000;
const MOST_SUGGESTIONS = 100;

export type SlotData = MemberData | { type: "empty"; name?: string };

/** A member's natural size, and its registration point. */
export interface Extent {
  readonly width: number;
  readonly height: number;
  readonly regH: number;
  readonly regV: number;
}

/** One slot of a cast library, as one player sees it. */
export class CastMember {
  /** What scripts hold. */
  facade: LingoObject | undefined;
  /** The image that scripts hold of a bitmap, and the token by which that image alone may replace `raster`. */
  image: LingoObject | undefined;
  imageOwner: object | undefined;
  /** Makes the WAV file of a sound that a script computed. */
  wav: (() => Uint8Array<ArrayBuffer>) | undefined;
  /** What scripts have set that changes nothing here, for them to read back. */
  remembered: Map<string, Value> | undefined;
  /** The file that a script linked it to. */
  linkedFile: string | undefined;
  /** The script that a script gave it as text, in place of its own. */
  rewritten: { readonly text: string; readonly script: ScriptClass } | undefined;
  /** What its kind keeps for it. */
  kindState: object | undefined;
  /** The offsets of what a script selected in its text, while it does not take typing. */
  selection: readonly [start: number, end: number] | undefined;
  /** Whether a script has turned `centerRegPoint` off, so that a new picture leaves the registration point alone. */
  keepsRegPoint = false;
  /** Whether a script has changed it. */
  isModified = false;
  /** The file of its script, or of the script that it is. Each event of each frame asks every sprite's member. */
  scriptFile: string | undefined;
  private measured: Extent | undefined;
  private laidOut: TextLayout | undefined;
  /** What was added to the text of `from` to make that of `to`. */
  addition: { readonly from: SlotData; readonly text: string; readonly to: SlotData } | undefined;

  constructor(
    readonly library: CastLibrary,
    readonly number: number,
    /** Replaced on each change and never written to, so it can key a cache. */
    public data: SlotData,
    public raster?: Raster,
  ) {
    this.scriptFile = scriptFileOf(data);
  }

  get kind(): MemberKind {
    return kindOf(this.data.type);
  }

  get name(): string {
    return this.data.name ?? "";
  }

  /** What to call it in a trace or a message. */
  get title(): string {
    return this.name || (this.library.number > 1 ? `${this.number} of ${this.library.name}` : `${this.number}`);
  }

  get fullNumber(): number {
    return this.library.number > 1 ? this.library.number * LIBRARY_STRIDE + this.number : this.number;
  }

  get textData(): TextMemberData | undefined {
    const { data } = this;
    return data.type === "field" || data.type === "text" || data.type === "button" ? data : undefined;
  }

  get layout(): TextLayout | undefined {
    const { textData, laidOut, addition } = this;
    if (laidOut?.data === textData) return laidOut;
    const added = addition?.from === laidOut?.data && addition?.to === textData ? addition?.text : undefined;
    this.laidOut = textData && layOutText(textData, this.library.findFont, laidOut, added);
    return this.laidOut;
  }

  get extent(): Extent {
    this.measured ??= this.measure();
    return this.measured;
  }

  replace(data: SlotData): void {
    const before = this.data;
    this.data = data;
    this.scriptFile = scriptFileOf(data);
    this.measured = undefined;
    if (data.name !== before.name || data.type !== before.type) this.library.index(this, before.name);
  }

  /** Makes it another member altogether. Sprites and scripts that hold it now hold that one. */
  refill(data: SlotData, raster?: Raster): void {
    this.image = this.imageOwner = this.wav = this.remembered = this.linkedFile = this.rewritten = undefined;
    [this.raster, this.kindState, this.keepsRegPoint] = [raster, undefined, false];
    this.replace(data);
  }

  private measure(): Extent {
    const { data, raster } = this;
    const density = (data.type === "bitmap" && data.density) || 1;
    const size = raster ?? this.layout ?? this.kind.measure?.(this) ?? ("width" in data ? data : {});
    const width = Math.round(((size as Partial<Extent>).width ?? 0) / density);
    const height = Math.round(((size as Partial<Extent>).height ?? 0) / density);
    const [regH, regV] =
      ("regPoint" in data && data.regPoint) || (this.kind.isCentred ? [width >> 1, height >> 1] : [0, 0]);
    return { width, height, regH, regV };
  }
}

const byNumber = (a: CastMember, b: CastMember): number => a.number - b.number;

export class CastLibrary {
  facade: LingoObject | undefined;
  /** No slot before this one is empty. */
  firstEmpty = 1;
  /** The number of its last member. */
  last = 0;
  readonly slots = new Map<number, CastMember>();
  /** In order, since the first of two members with one name wins. */
  private readonly byName = new Map<string, CastMember[]>();

  constructor(
    readonly number: number,
    public name: string,
    /** The external cast file that it holds. */
    public fileName: string | undefined,
    readonly findFont: FontFinder,
  ) {}

  /** Replaces all of its members. */
  load(members: readonly MemberData[], pictures: Movie["pictures"]): this {
    for (const member of this.slots.values()) member.refill({ type: "empty" });
    let number = 0;
    for (const data of members) {
      number = data.number ?? number + 1;
      this.slot(number).refill(data, rasterOf(data, pictures));
    }
    return this;
  }

  /** The members that are not empty, in order. */
  get members(): CastMember[] {
    return [...this.slots.values()].filter(({ data }) => data.type !== "empty").sort(byNumber);
  }

  /** Every number has a slot, which may be empty. */
  slot(number: number): CastMember {
    let member = this.slots.get(number);
    if (!member) {
      member = new CastMember(this, number, { type: "empty" });
      this.slots.set(number, member);
    }
    return member;
  }

  named(name: string): CastMember | undefined {
    return this.allNamed(name)[0];
  }

  allNamed(name: string): readonly CastMember[] {
    return this.byName.get(name.toLowerCase()) ?? [];
  }

  /** Called when a member has come or gone, or has another name. */
  index(member: CastMember, formerName = ""): void {
    const { byName } = this;
    const [former, name] = [formerName.toLowerCase(), member.name.toLowerCase()];
    const left = byName.get(former)?.filter((each) => each !== member);
    if (left?.length) byName.set(former, left);
    else byName.delete(former);
    if (member.data.type === "empty") {
      this.firstEmpty = Math.max(1, Math.min(this.firstEmpty, member.number));
      while (this.last > 0 && this.slot(this.last).data.type === "empty") this.last--;
    } else {
      if (name) byName.set(name, [...(byName.get(name) ?? []), member].sort(byNumber));
      this.last = Math.max(this.last, member.number);
      while (this.slot(this.firstEmpty).data.type !== "empty") this.firstEmpty++;
    }
  }
}

/** A player's own copy of the cast, which its scripts may change. */
export class Cast {
  readonly libraries: CastLibrary[];
  private readonly misses = new Map<string, string>();

  constructor({ data, pictures }: Pick<Movie, "data" | "pictures">) {
    const findFont = constant(fontFinder(allMembers(data)));
    const own = { name: data.castName ?? "Internal", members: data.cast, fileName: undefined };
    this.libraries = [own, ...(data.castLibs ?? [])].map(({ name, members = [], fileName }, index) =>
      new CastLibrary(index + 1, name, fileName, findFont).load(members, pictures),
    );
  }

  all(): CastMember[] {
    return this.libraries.flatMap((library) => library.members);
  }

  library(which: string | number): CastLibrary {
    const { libraries } = this;
    const found =
      typeof which === "number"
        ? libraries[which - 1]
        : libraries.find(({ name }) => name.toLowerCase() === which.toLowerCase());
    if (found) return found;
    if (typeof which === "number") throw new LingoError(`There is no cast library ${which}.`);
    throw notFound(
      "cast library",
      which,
      libraries.map(({ name }) => name),
    );
  }

  find(which: string | number, library?: string | number): CastMember | undefined {
    if (typeof which === "number") {
      if (which < 0) return undefined;
      return this.library(which >> 16 || library || 1).slot(which % LIBRARY_STRIDE);
    }
    if (library) return this.library(library).named(which);
    for (const each of this.libraries) {
      const member = each.named(which);
      if (member) return member;
    }
    return undefined;
  }

  /** A sound often shares its name with the button or the script that plays it. */
  findSound(name: string): CastMember | undefined {
    return this.libraries.flatMap((each) => each.allNamed(name)).find(({ kind }) => kind.sound);
  }

  /** Library 0 means `home`: a film loop in a cast that can be swapped in finds its own members so. */
  get(reference: MemberReference, home?: number): CastMember {
    const [which, library] = Array.isArray(reference) ? reference : [reference];
    const member = this.find(which, library === 0 ? home : library);
    if (!member) throw new LingoError(this.missing(String(which)));
    return member;
  }

  /** What to say of a name that no member has. Games ask for the same one in each frame, and a near name is slow to find. */
  missing(name: string): string {
    if (this.find(name)) return `The cast library that was asked has no member named "${name}", though another has.`;
    if (!this.misses.has(name)) {
      const names = this.misses.size < MOST_SUGGESTIONS ? this.all().map((member) => member.name) : undefined;
      if (!names) return noSuchName("cast member", name, []);
      this.misses.set(name, noSuchName("cast member", name, names));
    }
    return this.misses.get(name) as string;
  }
}

export function rasterOf(data: MemberData, pictures: Movie["pictures"]): Raster | undefined {
  return data.type === "bitmap" && data.file ? pictures.get(data.file) : undefined;
}
