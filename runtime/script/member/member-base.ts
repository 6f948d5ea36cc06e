import type { MemberData, MemberOf, MemberType } from "../../movie/data.ts";
import { CastMember } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { LingoObject, PRIVATE_STATE } from "../../values/index.ts";

type Range = readonly [start: number, end: number];

/** What ties a `Member`, or a range of its text, to its place in the cast. It has no terms. */
export abstract class MemberBase extends LingoObject {
  readonly #player: Player;
  /** Or the name that was not found. */
  readonly #found: CastMember | string;
  readonly #range: Range | undefined;

  /** @internal */
  constructor(player: Player, found: CastMember | string, range?: Range) {
    super();
    this.#player = player;
    this.#found = found;
    this.#range = range;
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#player, this.#found, this.#range];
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
  static rangeOf(member: MemberBase): Range | undefined {
    return member.#range;
  }

  /** @notLingo */
  get ilk(): string {
    return "member";
  }
}

export const playerOf = (member: MemberBase): Player => MemberBase.playerOf(member);

export function slotOf(member: MemberBase): CastMember {
  const found = MemberBase.found(member);
  return typeof found === "string" ? absentMember(playerOf(member), found) : found;
}

/** In Director, a member that does not exist answers as an empty one, and keeps nothing that it is given. */
export function absentMember(player: Player, name: string): CastMember {
  player.tolerate(player.cast.missing(name));
  return new CastMember(player.cast.library(1), 0, { type: "empty" });
}

/** For the terms of a kind, which are only ever run on a member of that kind. */
export function dataOf<T extends MemberType>(member: MemberBase): MemberOf<T> {
  return slotOf(member).data as MemberOf<T>;
}

export function change(member: MemberBase, changes: Partial<MemberData>): void {
  playerOf(member).change(slotOf(member), changes);
}
