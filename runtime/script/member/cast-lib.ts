import type { MemberData } from "../../movie/data.ts";
import type { CastLibrary } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { running } from "../../player/running.ts";
import { LingoObject, PRIVATE_STATE, toInteger, toText } from "../../values/index.ts";
import { findOwn, moviePath, ownPath } from "../host/own-folder.ts";
import { emptySlot } from "./contents.ts";
import type { Member } from "./member.ts";

/** A cast library. */
export class CastLib extends LingoObject {
  readonly #player: Player;
  readonly #library: CastLibrary;

  /** @internal */
  constructor(player: Player, library: CastLibrary) {
    super();
    this.#player = player;
    this.#library = library;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#player, this.#library];
  }

  /** @notLingo */
  get ilk(): string {
    return "castLib";
  }

  /** @notLingo */
  override valueOf(): number {
    return this.number;
  }

  /** @notLingo */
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

  /** The file that it is in. Setting it replaces its members with those of another of the movie's cast files. */
  get fileName(): string {
    const { fileName, number } = this.#library;
    const file = fileName ?? (number === 1 ? this.#player.movie.data.movieName : undefined);
    return file === undefined ? "" : moviePath() + file;
  }
  set fileName(address: string) {
    const [player, library] = [this.#player, this.#library];
    const { data, pictures } = player.movie;
    const linked = (data.castLibs ?? []).flatMap(({ fileName, members }) => (fileName ? [[fileName, members]] : []));
    const members = findOwn<MemberData[]>({ ...Object.fromEntries(linked), ...data.castFiles }, toText(address));
    if (!members) {
      player.warn(`Cast library "${library.name}" stays as it is: "${address}" is not among the movie's files.`);
      return;
    }
    library.load(members, pictures).fileName = ownPath(toText(address)) ?? toText(address).replace(/^.*[:/\\]/s, "");
    player.scripts.followCast();
    player.revision++;
  }

  /** The number of its first empty slot, at or after a member. */
  findEmpty(from?: Member): number {
    return emptySlot(this.#library, from?.memberNum).number;
  }

  /** 0, whatever it is set to: every member is in memory. */
  get preLoadMode(): number {
    return 0;
  }
  set preLoadMode(_mode: number) {}

  /** The number of its last member: `the number of members of castLib`. */
  get memberCount(): number {
    return this.#library.last;
  }
}

/**
 * A cast library, by name or number.
 * @pure
 */
export function castLib(which: string | number): CastLib {
  const library = running().cast.library(typeof which === "string" ? which : toInteger(which));
  library.facade ??= new CastLib(running(), library);
  return library.facade as CastLib;
}
