import type { MemberOf } from "../../movie/data.ts";
import type { CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { FlashSprite } from "../flash/timeline-sprite.ts";
import { busyUntil } from "../video/playback.ts";
import { VideoSprite } from "../video/timeline-sprite.ts";
import { drawLabel } from "./draw.ts";
import { PlaceholderTerms, type SoundSwitch } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<PlaceholderTerms, "loop" | "duration" | "state" | "percentStreamed">, SoundSwitch {}
}

const VIDEOS = ["digitalVideo", "quickTimeMedia", "realMedia", "windowsMedia"];
/** Director's other types, which a script may make. */
const OTHERS = ["flash", "movie", "picture", "animGif", "shockwave3d"];

const originalOf = ({ data }: CastMember): string => (data as MemberOf<"placeholder">).original;

/** Stands for a member that does not play. Its Flash movie or video runs to its end, so that a game goes on. */
export const placeholder: MemberKind = {
  lingoType: originalOf,
  blanks: Object.fromEntries([...VIDEOS, ...OTHERS].map((original) => [original, { type: "placeholder", original }])),
  terms: [PlaceholderTerms],
  busyUntil,
  spriteTerms: (member) =>
    originalOf(member) === "flash" ? FlashSprite : VIDEOS.includes(originalOf(member)) ? VideoSprite : undefined,
  takesAnyTerm: true,
  sound: ({ title }, player) => void player.warn(`Member "${title}" is a placeholder, and makes no sound.`),
  onShow(member, player) {
    const { fault = "A placeholder stands in for it." } = member.data as MemberOf<"placeholder">;
    player.warn(`Member "${member.title}" is a #${originalOf(member)} member. ${fault}`);
  },
  draw: (surface, sprite, member) => drawLabel(surface, sprite, `#${originalOf(member)} is not played`),
};
