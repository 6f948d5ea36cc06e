import type { MemberData, MemberOf, MemberType, TextMemberData } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { LingoError, LingoObject } from "../../values/index.ts";

/** What ties a `Member` to its slot. Its terms are added by topic, in the classes between this one and `Member`. */
export abstract class MemberBase extends LingoObject {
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
  static playerOf(member: MemberBase): Player {
    return member.#player;
  }

  /** @internal */
  static found(member: MemberBase): CastMember | string {
    return member.#found;
  }

  /** @internal */
  get ilk(): string {
    return "member";
  }
}

export const playerOf = (member: MemberBase): Player => MemberBase.playerOf(member);

export function slotOf(member: MemberBase): CastMember {
  const found = MemberBase.found(member);
  if (typeof found === "string") throw playerOf(member).cast.missing(found);
  return found;
}

/** A placeholder takes the terms of the member that it stands for. They do nothing, and it says so. */
export function ignoresTerm(member: MemberBase, term: string): boolean {
  const slot = MemberBase.found(member);
  if (typeof slot === "string" || slot.data.type !== "placeholder") return false;
  playerOf(member).warn(
    `"${term}" does nothing for member "${slot.title}": #${slot.data.original} members do not play.`,
  );
  return true;
}

/** The member's data, which must be of one of these types to have the property. */
export function dataOf<T extends MemberType>(member: MemberBase, property: string, ...types: T[]): MemberOf<T> {
  const { data, title } = slotOf(member);
  if (types.includes(data.type as T)) return data as MemberOf<T>;
  if (!types.includes("text" as T) && ignoresTerm(member, property)) return data as MemberOf<T>;
  throw new LingoError(`Member "${title}" has no ${property}: its type is ${data.type}.`);
}

export function textOf(member: MemberBase, property: string): TextMemberData {
  return dataOf(member, property, "field", "text", "button");
}

export function change(member: MemberBase, changes: Partial<MemberData>): void {
  playerOf(member).change(slotOf(member), changes);
}
