import type { MemberReference, Transition } from "../runtime/movie/data.ts";
import { limits } from "../runtime/movie/limits.ts";
import { type CastEntry, decodeCastList, onlyCast } from "./container/cast-list.ts";
import type { Container } from "./container/container.ts";
import { castExtensions, lastStep, movieExtensions } from "./file-names.ts";
import { ImportError, orSalvage } from "./import-error.ts";
import { decodeFontMap } from "./members/font-map.ts";
import { typeName } from "./members/member.ts";
import { type BuiltInPalette, builtInPalette, builtInPaletteName, decodeColorTable } from "./members/palette.ts";
import { decodeMemberRecord, type MemberRecord } from "./members/record.ts";
import { decodeTransitionDetails } from "./members/transition.ts";
import type { MemberId } from "./score/cells.ts";
import { findBeside, openContainer, type Source } from "./source.ts";

/** A member that has been found but not yet decoded. */
export interface Slot {
  file: Container;
  /** The id of its record, which owns its other chunks. */
  id: number;
  /** The record, or what is wrong with it. */
  record: MemberRecord | string;
  fonts: Map<number, string>;
}

export interface CastContents {
  name: string;
  slots: Map<number, Slot>;
}

/** Every cast that a movie uses, and the look-ups that its score and members make across them. */
export class Casts {
  readonly all: CastContents[] = [];
  readonly builtInPalettes = new Set<BuiltInPalette>();
  readonly #linkedFiles: Container[] = [];
  readonly #nameCounts = new Map<string, number>();

  constructor(
    private readonly source: Source,
    private readonly note: (message: string) => void,
  ) {}

  async read(movie: Container, movieName: string): Promise<void> {
    for (const entry of decodeCastList(movie)) {
      const slots = entry.path ? await this.#readLinked(entry.path, castExtensions) : readSlots(movie, entry);
      this.all.push({ name: entry.name, slots });
    }
    const shared = movie.config.version < 5 && findBeside(this.source, "shared.dir", movieExtensions);
    if (shared && shared !== movieName) {
      // The movie's own members hide shared ones of the same number.
      const [own] = this.all as [CastContents];
      own.slots = new Map([...(await this.#readLinked(shared, [])), ...own.slots].sort(([a], [b]) => a - b));
    }
    for (const { slots } of this.all) {
      for (const { record } of slots.values()) {
        const key = typeof record === "string" ? "" : record.name.toLowerCase();
        this.#nameCounts.set(key, (this.#nameCounts.get(key) ?? 0) + 1);
      }
    }
  }

  close(): void {
    for (const file of this.#linkedFiles) file.close();
  }

  /** A member's name where that is unique, or else its number. */
  reference(id: MemberId): MemberReference | undefined {
    const slot = this.#slot(id);
    if (!slot) return undefined;
    const name = this.#record(id)?.name;
    if (name && this.#nameCounts.get(name.toLowerCase()) === 1) return name;
    return id.castLib === 1 ? id.number : [id.number, id.castLib];
  }

  typeOf(id: MemberId): string {
    const record = this.#record(id);
    const type = typeName(record?.type ?? 0);
    return type === "xtra" && record && record.details.length >= 8 && record.details.tag(4) === "text" ? "text" : type;
  }

  transition(id: MemberId): Transition | undefined {
    const record = this.#record(id);
    if (!record || typeName(record.type) !== "transition" || record.details.length < 6) return undefined;
    return decodeTransitionDetails(record.details);
  }

  paletteReference(id: MemberId): MemberReference | undefined {
    if (id.number > 0) return this.typeOf(id) === "palette" ? this.reference(id) : undefined;
    this.builtInPalettes.add(builtInPaletteName(id.number));
    return builtInPaletteName(id.number);
  }

  /** A palette member that is missing or damaged gives way to the system palette, as in Director. */
  palette(id: MemberId, depth: number): readonly number[] {
    const builtIn = (): readonly number[] => builtInPalette(builtInPaletteName(id.number), depth);
    const slot = this.typeOf(id) === "palette" && this.#slot(id);
    if (!slot) return builtIn();
    return orSalvage(() => decodeColorTable(slot.file.owned("CLUT", slot.id, "palette")).slice(0, 2 ** depth), builtIn);
  }

  #slot({ castLib, number }: MemberId): Slot | undefined {
    return this.all[castLib - 1]?.slots.get(number);
  }

  #record(id: MemberId): MemberRecord | undefined {
    const record = this.#slot(id)?.record;
    return typeof record === "string" ? undefined : record;
  }

  async #readLinked(path: string, extensions: string[]): Promise<Map<number, Slot>> {
    const name = findBeside(this.source, path, extensions);
    try {
      if (!name) throw new ImportError("is not beside the movie");
      const file = await openContainer(this.source, name);
      this.#linkedFiles.push(file);
      return readSlots(file, onlyCast(file, name));
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.note(`links the cast "${name ?? lastStep(path)}", which ${error.message}; its members are missing`);
      return new Map();
    }
  }
}

function readSlots(file: Container, { owner, firstMember }: CastEntry): Map<number, Slot> {
  const slots = new Map<number, Slot>();
  const table = file.owned("CAS*", owner, "cast");
  const readFonts = (): Map<number, string> => {
    const map = file.owned("Fmap", owner, "list of fonts");
    return map ? decodeFontMap(map, file.config) : new Map();
  };
  const fonts = orSalvage(readFonts, () => new Map<number, string>());
  const seen = new Set<number>();
  for (let index = 0; table && index < table.length >> 2; index++) {
    const id = table.u32(index * 4);
    const number = Math.max(1, firstMember) + index;
    if (id === 0 || seen.has(id)) continue;
    seen.add(id);
    if (number > limits.membersPerCast)
      throw new ImportError(`has a cast of more than ${limits.membersPerCast} members`);
    const read = (): MemberRecord | string => decodeMemberRecord(file.chunk("CASt", id, "record"), file.config);
    slots.set(number, { file, id, fonts, record: orSalvage(read, (fault) => fault) });
  }
  return slots;
}
