import type { MemberOf } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { drawLabel } from "./draw.ts";

export const originalOf = ({ data }: CastMember): string => (data as MemberOf<"placeholder">).original;

/** Stands for a member that does not play. */
export const placeholder: MemberKind = {
  lingoType: originalOf,
  takesAnyTerm: true,
  sound: ({ title }, player) => void player.warn(`Member "${title}" is a placeholder, and makes no sound.`),
  onShow(member, player) {
    const { fault = "A placeholder stands in for it." } = member.data as MemberOf<"placeholder">;
    player.warn(`Member "${member.title}" is a #${originalOf(member)} member. ${fault}`);
  },
  draw: (surface, sprite, member) => drawLabel(surface, sprite, `#${originalOf(member)} is not played`),
};
