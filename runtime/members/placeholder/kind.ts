declare module "../../script/member/member.ts" {
  interface Member extends Omit<PlaceholderTerms, "loop" | "duration" | "state" | "percentStreamed"> {}
}

import type { MemberOf } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { cssFont } from "../../render/surface.ts";
import { FlashSprite } from "./flash-sprite.ts";
import { PlaceholderTerms } from "./terms.ts";
import { VideoSprite } from "./video-sprite.ts";

const VIDEOS = ["digitalVideo", "quickTimeMedia", "realMedia", "windowsMedia"];
/** Director's other types, which a script may make. */
const OTHERS = ["flash", "font", "cursor", "movie", "picture", "animGif", "shockwave3d"];

const originalOf = ({ data }: CastMember): string => (data as MemberOf<"placeholder">).original;

/** Stands for a member that does not play. A Flash movie or a video still runs to its end, so that a game goes on. */
export const placeholder: MemberKind = {
  lingoType: originalOf,
  blanks: Object.fromEntries([...VIDEOS, ...OTHERS].map((original) => [original, { type: "placeholder", original }])),
  terms: [PlaceholderTerms],
  takesAnyTerm: true,
  spriteTerms: (member) =>
    originalOf(member) === "flash" ? FlashSprite : VIDEOS.includes(originalOf(member)) ? VideoSprite : undefined,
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
