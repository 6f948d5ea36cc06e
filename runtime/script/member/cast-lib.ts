import type { CastLibrary } from "../../player/member/cast.ts";
import { running } from "../../player/running.ts";
import { LingoObject, toInteger, toText } from "../../values/index.ts";

/** A cast library. */
export class CastLib extends LingoObject {
  readonly #library: CastLibrary;

  /** @internal */
  constructor(library: CastLibrary) {
    super();
    this.#library = library;
  }

  /** @internal */
  get ilk(): string {
    return "castLib";
  }

  /** @internal */
  override valueOf(): number {
    return this.number;
  }

  /** @internal */
  override toString(): string {
    return `(castLib ${this.number})`;
  }

  /** Its name. */
  get name(): string {
    return this.#library.name;
  }
  set name(name: string) {
    this.#library.name = toText(name);
  }

  /** Its position among the movie's libraries. */
  get number(): number {
    return this.#library.number;
  }

  /** 0, whatever it is set to: every member is in memory. */
  get preLoadMode(): number {
    return 0;
  }
  set preLoadMode(_mode: number) {}

  /** The number of its last member: `the number of members of castLib`. */
  get memberCount(): number {
    return this.#library.members.at(-1)?.number ?? 0;
  }
}

/** A cast library, by name or number. */
export function castLib(which: string | number): CastLib {
  const library = running().cast.library(typeof which === "string" ? which : toInteger(which));
  library.facade ??= new CastLib(library);
  return library.facade as CastLib;
}
