import type { MemberOf } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { cssFont } from "../../render/surface.ts";

export const originalOf = ({ data }: CastMember): string => (data as MemberOf<"placeholder">).original;

/** Stands for a member that does not play. */
export const placeholder: MemberKind = {
  lingoType: originalOf,
  takesAnyTerm: true,
  sound: ({ title }, player) => void player.warn(`Member "${title}" is a placeholder, and makes no sound.`),
  onShow: (member, player) =>
    player.warn(`Member "${member.title}" is a #${originalOf(member)} member. A placeholder stands in for it.`),
  // It says what belongs here, so that a hole in the picture is not taken for a fault.
  draw(surface, { width, height }, member) {
    surface.fillStyle = "#606670";
    surface.fillRect(0, 0, width, height);
    surface.fillStyle = "#ffffff";
    surface.font = cssFont("sans", 12);
    surface.textAlign = "center";
    surface.fillText(`#${originalOf(member)} is not played`, width / 2, height / 2 + 4, width);
  },
};
