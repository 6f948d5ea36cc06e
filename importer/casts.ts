import { type BuiltInPalette, builtInPaletteName } from "../runtime/movie/built-in-palettes.ts";
import type { MemberReference, Transition } from "../runtime/movie/data.ts";
import { limits } from "../runtime/movie/limits.ts";
import {
  type CastEntry,
  decodeCastList,
  decodeRelatedCasts,
  onlyCast,
  type RelatedCast,
} from "./container/cast-list.ts";
import type { Config } from "./container/config.ts";
import { Container } from "./container/container.ts";
import { castExtensions, lastStep, movieExtensions, stemOf } from "./file-names.ts";
import { ImportError, orSalvage } from "./import-error.ts";
import { importLimits } from "./limits.ts";
import { typeName } from "./members/member.ts";
import { builtInPalette, decodeColorTable } from "./members/palette.ts";
import { decodeMemberRecord, type MemberRecord } from "./members/record.ts";
import { decodeTransitionDetails } from "./members/transition.ts";
import type { MemberId } from "./score/cells.ts";
import type { ScoreContext } from "./score/score.ts";
import { findBeside, type Source } from "./source.ts";

/** A member that has been found but not yet decoded. */
export interface Slot {
  file: Container;
  /** The owner of its cast's chunks. */
  cast: number;
  /** The id of its record, which owns its other chunks. */
  id: number;
  /** The record, or what is wrong with it. */
  record: MemberRecord | string;
  fonts: Map<number, string>;
  /** The other casts that its cast's members use. */
  related: readonly RelatedCast[];
}

type Slots = Map<number, Slot>;

export interface CastContents {
  name: string;
  /** Of a linked cast: the file that was found, or else the one that the movie asked for. */
  fileName?: string;
  /** Of a cast inside the movie: the number by which the others know it. */
  id?: number;
  slots: Slots;
}

/** Every cast that a movie uses, and the look-ups that its score and members make across them. */
export class Casts {
  readonly libraries: CastContents[] = [];
  /** The files that a script could put in a library. */
  readonly swappable = new Map<string, CastContents>();
  readonly builtInPalettes = new Set<BuiltInPalette>();
  readonly #slotsOfFile = new Map<string, Slots | undefined>();
  readonly #nameCounts = new Map<string, number>();

  constructor(
    private readonly source: Source,
    private readonly movie: Container,
    private readonly note: (message: string) => void,
  ) {}

  async read(movieName: string): Promise<void> {
    const { movie } = this;
    for (const entry of decodeCastList(movie)) {
      const { name, path } = entry;
      this.libraries.push({
        name,
        ...(path ? await this.#readLinked(path) : { id: entry.owner >> 16, slots: readSlots(movie, entry) }),
      });
    }
    const shared = movie.config.version < 5 && findBeside(this.source, "shared.dir", movieExtensions);
    if (shared && shared !== movieName) {
      // The movie's own members hide shared ones of the same number.
      const [own] = this.libraries as [CastContents];
      own.slots = new Map([...((await this.#readFile(shared)) ?? []), ...own.slots].sort(([a], [b]) => a - b));
    }
    this.#countNames(this.libraries);
  }

  async readSwappable(names: readonly string[]): Promise<void> {
    if (!this.libraries.some(({ fileName }) => fileName)) return;
    if (names.length > importLimits.castFiles) {
      this.note(`could swap in ${names.length} casts; those past ${importLimits.castFiles} are left out`);
    }
    for (const name of names.toSorted().slice(0, importLimits.castFiles)) {
      const slots = await this.#readFile(name);
      if (slots) this.swappable.set(name, { name: stemOf(name), fileName: name, slots });
    }
    // A name is not unique if a swap could bring in another member that has it.
    this.#countNames([...this.swappable.values()]);
  }

  /** `holder` is the cast of a film loop. The movie's own score has none. */
  scoreContext(config: Config, holder: CastContents | undefined, note: ScoreContext["note"]): ScoreContext {
    return {
      config,
      note,
      reference: (id) => this.#reference(id, holder),
      typeOf: (id) => this.#typeOf(id, holder),
      slotReference: (id) => this.#reference(id, holder) ?? this.#emptySlot(id, holder),
      isSwappable: (id) => this.#isSwappable(this.#castOf(id, holder)),
      transition: (id) => this.#transition(id, holder),
      paletteReference: (id) => {
        if (id.number > 0) return this.#typeOf(id, holder) === "palette" ? this.#reference(id, holder) : undefined;
        this.builtInPalettes.add(builtInPaletteName(id.number));
        return builtInPaletteName(id.number);
      },
    };
  }

  /** A palette member that is missing or damaged gives way to the system palette, as in Director. */
  palette(id: MemberId, holder: CastContents | undefined, depth: number): readonly number[] {
    const builtIn = (): readonly number[] => builtInPalette(builtInPaletteName(id.number), depth);
    // Library 0 is any that has a palette at that number.
    const owner = [holder, ...(id.castLib === 0 ? this.libraries : [])].find(
      (cast) => this.#typeOf(id, cast) === "palette",
    );
    const slot = this.#typeOf(id, owner) === "palette" && this.#castOf(id, owner)?.slots.get(id.number);
    if (!slot) return builtIn();
    return orSalvage(() => decodeColorTable(slot.file.owned("CLUT", slot.id, "palette")).slice(0, 2 ** depth), builtIn);
  }

  identified(identity: string, holder: CastContents): MemberReference | undefined {
    for (const cast of [holder, ...this.libraries]) {
      const [number] =
        [...cast.slots].find(([, { record }]) => typeof record !== "string" && record.identity === identity) ?? [];
      if (number !== undefined) return this.#reference({ castLib: this.libraries.indexOf(cast) + 1, number }, holder);
    }
    return undefined;
  }

  /** A member's name where that is unique, or else its number. A swap changes names, and may fill an empty slot. */
  #reference(id: MemberId, holder: CastContents | undefined): MemberReference | undefined {
    const { number } = id;
    const cast = this.#castOf(id, holder);
    if (!cast || number < 1) return undefined;
    const library = this.libraries.indexOf(cast) + 1;
    if (this.#isSwappable(cast)) return [number, cast === holder ? 0 : library];
    if (!cast.slots.has(number)) return undefined;
    const name = this.#record(id, holder)?.name;
    if (name && this.#nameCounts.get(name.toLowerCase()) === 1) return name;
    return library === 1 ? number : [number, library];
  }

  #emptySlot(id: MemberId, holder: CastContents | undefined): MemberReference | undefined {
    const library = this.libraries.indexOf(this.#castOf(id, holder) as CastContents) + 1;
    return library > 0 && id.number > 0 && id.number <= limits.membersPerCast ? [id.number, library] : undefined;
  }

  #isSwappable(cast: CastContents | undefined): boolean {
    return this.swappable.size > 0 && cast?.fileName !== undefined && cast !== this.libraries[0];
  }

  #typeOf(id: MemberId, holder: CastContents | undefined): string {
    const record = this.#record(id, holder);
    const type = typeName(record?.type ?? 0);
    return type === "xtra" && record && record.details.length >= 8 && record.details.tag(4) === "text" ? "text" : type;
  }

  #transition(id: MemberId, holder: CastContents | undefined): Transition | undefined {
    const record = this.#record(id, holder);
    if (!record || typeName(record.type) !== "transition" || record.details.length < 6) return undefined;
    return decodeTransitionDetails(record.details);
  }

  /** The score numbers a cast as the movie does. A member numbers it by its own cast's list, from 0, and that cast as -1. */
  #castOf({ castLib }: MemberId, holder: CastContents | undefined): CastContents | undefined {
    const related = holder?.slots.values().next().value?.related[castLib];
    if (related?.path) return this.libraries.find(({ fileName = "" }) => sameStem(fileName, related.path));
    if (related) return this.libraries.find(({ id }) => id === related.id);
    return castLib < 1 ? (holder ?? this.libraries[0]) : this.libraries[castLib - 1];
  }

  #record(id: MemberId, holder: CastContents | undefined): MemberRecord | undefined {
    const record = this.#castOf(id, holder)?.slots.get(id.number)?.record;
    return typeof record === "string" ? undefined : record;
  }

  #countNames(casts: readonly CastContents[]): void {
    for (const { record } of casts.flatMap(({ slots }) => [...slots.values()])) {
      const key = typeof record === "string" ? "" : record.name.toLowerCase();
      this.#nameCounts.set(key, (this.#nameCounts.get(key) ?? 0) + 1);
    }
  }

  async #readLinked(path: string): Promise<Omit<CastContents, "name">> {
    const found = findBeside(this.source, path, castExtensions);
    if (!found) this.note(`links the cast "${lastStep(path)}", which is not beside the movie; its members are missing`);
    return { fileName: found ?? lastStep(path), slots: (found && (await this.#readFile(found))) || new Map() };
  }

  async #readFile(name: string): Promise<Slots | undefined> {
    if (this.#slotsOfFile.has(name)) return this.#slotsOfFile.get(name);
    this.#slotsOfFile.set(name, undefined);
    try {
      const file = new Container(await this.source.read(name), this.movie.language);
      this.#slotsOfFile.set(name, readSlots(file, onlyCast(file, name)));
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.note(`links the cast "${name}", which ${error.message}; its members are missing`);
    }
    return this.#slotsOfFile.get(name);
  }
}

function sameStem(a: string, b: string): boolean {
  return stemOf(lastStep(a)).toLowerCase() === stemOf(lastStep(b)).toLowerCase();
}

function readSlots(file: Container, { owner, firstMember }: CastEntry): Slots {
  const slots: Slots = new Map();
  const table = file.owned("CAS*", owner, "cast");
  const fonts = file.fonts(owner);
  const related = decodeRelatedCasts(file, owner);
  const seen = new Set<number>();
  for (let index = 0; table && index < table.length >> 2; index++) {
    const id = table.u32(index * 4);
    const number = Math.max(1, firstMember) + index;
    if (id === 0 || seen.has(id)) continue;
    seen.add(id);
    if (number > limits.membersPerCast)
      throw new ImportError(`has a cast of more than ${limits.membersPerCast} members`);
    const read = (): MemberRecord | string => decodeMemberRecord(file.chunk("CASt", id, "record"), file.config);
    slots.set(number, { file, cast: owner, id, fonts, related, record: orSalvage(read, (fault) => fault) });
  }
  return slots;
}
