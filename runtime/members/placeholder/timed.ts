import type { MemberKind } from "../../player/member/kind.ts";
import { FlashSprite } from "../flash/timeline-sprite.ts";
import { busyUntil } from "../video/playback.ts";
import { VideoSprite } from "../video/timeline-sprite.ts";
import { originalOf, placeholder } from "./kind.ts";
import { PlaceholderTerms, type SoundSwitch } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<PlaceholderTerms, "loop" | "duration" | "state" | "percentStreamed">, SoundSwitch {}
}

const VIDEOS = ["digitalVideo", "quickTimeMedia", "realMedia", "windowsMedia"];
/** Director's other types, which a script may make. */
const OTHERS = ["flash", "movie", "picture", "animGif", "shockwave3d"];

/** A placeholder whose Flash movie or video runs to its end, so that a game goes on. */
export const timedPlaceholder: MemberKind = /* @__PURE__ */ (() => ({
  ...placeholder,
  blanks: Object.fromEntries([...VIDEOS, ...OTHERS].map((original) => [original, { type: "placeholder", original }])),
  terms: [PlaceholderTerms],
  busyUntil,
  spriteTerms: (member) =>
    originalOf(member) === "flash" ? FlashSprite : VIDEOS.includes(originalOf(member)) ? VideoSprite : undefined,
}))();
