import type { MemberData } from "../movie/data.ts";
import { kinds } from "../player/member/kind.ts";
import { running } from "../player/running.ts";
import { oneOf } from "../script/coercions.ts";
import { CastLib } from "../script/member/cast-lib.ts";
import { emptySlot, fill } from "../script/member/contents.ts";
import { Member } from "../script/member/member.ts";
import type { LingoSymbol } from "../values/index.ts";

/** The number of the first empty slot at or after a member. */
export function findEmpty(from: Member | number): number {
  const { library, number } = Member.slotOf(running(), from);
  return emptySlot(library, number).number;
}

/** Makes a member of a type such as `#bitmap` or `#text`: in a slot, or in the first empty one of a library. */
export function newMember(type: LingoSymbol | string, where?: Member | CastLib): Member {
  const player = running();
  const blanks = Object.fromEntries(Object.values(kinds).flatMap((kind) => Object.entries(kind.blanks ?? {})));
  const blank = blanks[oneOf("type of member", type, Object.keys(blanks))] as MemberData;
  const library = where instanceof CastLib ? where.number : 1;
  const slot =
    where === undefined || where instanceof CastLib
      ? emptySlot(player.cast.library(library))
      : Member.slotOf(player, where);
  fill(player, slot, blank);
  return Member.of(player, slot);
}
