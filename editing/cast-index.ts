/** Where each member stands in a movie's data, and where the data uses it. */
import type { MemberData, MemberReference, MovieData, Span, TextMemberData } from "../runtime/movie/data.ts";
import { Cast, type CastMember } from "../runtime/player/member/cast.ts";
import { scriptOf } from "../runtime/player/scripts/scripts.ts";
import { LingoError } from "../runtime/values/index.ts";
import { EditError, type Path } from "./edit.ts";
import { type Cell, titleOfFrames, titleOfLane } from "./score-index.ts";

/** Libraries count from 1. */
export interface Slot {
  readonly library: number;
  readonly number: number;
}

export interface Listed extends Slot {
  readonly data: MemberData;
  readonly title: string;
  readonly path: Path;
}

export interface Use {
  readonly path: Path;
  readonly reference: MemberReference;
  /** In words: "sprite 3, frames 2 to 5". */
  readonly place: string;
  readonly cell?: Cell;
}

export function pathOfLibrary(library: number): Path {
  return library === 1 ? ["cast"] : ["castLibs", library - 2, "members"];
}

export function membersOf(data: MovieData, library: number): MemberData[] | undefined {
  return library === 1 ? data.cast : data.castLibs?.[library - 2]?.members;
}

export function isScript({ type }: MemberData): boolean {
  return type === "behavior" || type === "movieScript" || type === "parentScript";
}

export function hasText(member: MemberData): member is TextMemberData {
  return member.type === "field" || member.type === "text" || member.type === "button";
}

/** Whether a sprite can show it. */
export function isVisible(member: MemberData): boolean {
  return !isScript(member) && !["sound", "swa", "palette", "transition", "font", "cursor"].includes(member.type);
}

export class CastIndex {
  static readonly #made = new WeakMap<MovieData, CastIndex>();
  /** Library by library, in the order of their lists. */
  readonly members: readonly Listed[];
  readonly #cast: Cast;
  readonly #listed = new Map<CastMember | undefined, Listed>();
  #uses: Map<CastMember | undefined, Use[]> | undefined;

  static of(data: MovieData): CastIndex {
    const index = CastIndex.#made.get(data) ?? new CastIndex(data);
    CastIndex.#made.set(data, index);
    return index;
  }

  private constructor(private readonly data: MovieData) {
    this.#cast = new Cast({ data, pictures: new Map() });
    for (const each of this.#cast.libraries) {
      let number = 0;
      for (const [index, member] of (membersOf(data, each.number) ?? []).entries()) {
        number = member.number ?? number + 1;
        const [slot, path] = [each.slot(number), [...pathOfLibrary(each.number), index]];
        this.#listed.set(slot, { library: each.number, number, data: member, title: slot.title, path });
      }
    }
    this.members = [...this.#listed.values()];
  }

  get libraryNames(): string[] {
    return this.#cast.libraries.map(({ name }) => name);
  }

  at(slot: Slot): Listed | undefined {
    return this.#listed.get(this.#slot(slot));
  }

  get(slot: Slot): Listed {
    const listed = this.at(slot);
    if (!listed) throw new EditError(`There is no member ${slot.number} in cast library ${slot.library}.`);
    return listed;
  }

  find(reference: MemberReference | undefined): Listed | undefined {
    return reference === undefined ? undefined : this.#listed.get(this.#resolve(reference));
  }

  /** A reference to an empty slot has a title too. */
  titleOf(reference: MemberReference): string {
    return this.#resolve(reference)?.title ?? String(reference);
  }

  /** Its name, if that leads to it. */
  referenceTo(slot: Slot): MemberReference {
    const listed = this.get(slot);
    const { name } = listed.data;
    if (name && this.find(name) === listed) return name;
    return slot.library === 1 ? slot.number : [slot.number, slot.library];
  }

  usesOf(slot: Slot): readonly Use[] {
    this.#uses ??= this.#findUses();
    return this.#uses.get(this.#slot(slot)) ?? [];
  }

  #slot({ library, number }: Slot): CastMember | undefined {
    return this.#cast.libraries[library - 1]?.slot(number);
  }

  #resolve(reference: MemberReference, home?: number): CastMember | undefined {
    try {
      return this.#cast.get(reference, home);
    } catch (error) {
      if (error instanceof LingoError) return undefined;
      throw error;
    }
  }

  #findUses(): Map<CastMember | undefined, Use[]> {
    const { data } = this;
    const uses = new Map<CastMember | undefined, Use[]>();
    type Where = Pick<Use, "place" | "cell"> & { readonly home?: number };
    const note = (reference: MemberReference | undefined, path: Path, { home, ...where }: Where): void => {
      if (!reference) return;
      const member = this.#resolve(reference, home);
      const all = uses.get(member) ?? [];
      uses.set(member, all);
      all.push({ reference, path, ...where });
    };
    const noteSpan = ({ member, keyFrames = [], behaviors = [] }: Span, path: Path, where: Where): void => {
      note(member, [...path, "member"], where);
      for (const [index, key] of keyFrames.entries()) note(key.member, [...path, "keyFrames", index, "member"], where);
      for (const [index, each] of behaviors.entries())
        note(scriptOf(each), [...path, "behaviors", index, ...(scriptOf(each) === each ? [] : ["script"])], where);
    };
    const notePalette = (palette: MemberReference | undefined, path: Path, where: Where): void => {
      if (palette !== "systemMac" && !Object.hasOwn(data.palettes ?? {}, String(palette))) note(palette, path, where);
    };
    const noteMember = (member: MemberData, path: Path, where: Where): void => {
      if (member.type === "bitmap") notePalette(member.palette, [...path, "palette"], where);
      if (member.type === "cursor")
        for (const [index, frame] of member.frames.entries()) note(frame, [...path, "frames", index], where);
      if (member.type === "filmLoop")
        for (const [index, span] of member.score.entries()) noteSpan(span, [...path, "score", index], where);
    };
    for (const list of ["score", "sounds"] as const) {
      for (const [index, span] of (data[list] ?? []).entries()) {
        const cell = { channel: span.channel, isSound: list === "sounds", frame: span.frames[0] };
        noteSpan(span, [list, index], { cell, place: `${titleOfLane(cell)}, ${titleOfFrames(span.frames)}` });
      }
    }
    for (const { data: member, path, title, library } of this.members)
      noteMember(member, path, { place: `the member "${title}"`, home: library });
    for (const [name, members] of Object.entries(data.castFiles ?? {}))
      for (const [index, member] of members.entries())
        noteMember(member, ["castFiles", name, index], { place: `the cast file ${name}` });
    for (const [index, { member, pattern }] of (data.tiles ?? []).entries())
      note(member, ["tiles", index, "member"], { place: `pattern ${pattern}` });
    notePalette(data.palette, ["palette"], { place: "the movie's palette" });
    for (const [index, { palette, frame }] of (data.paletteChanges ?? []).entries())
      notePalette(palette, ["paletteChanges", index, "palette"], { place: `the palette of frame ${frame}` });
    return uses;
  }
}
