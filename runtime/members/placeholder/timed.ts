import type { MemberKind } from "../../player/member/kind.ts";
import { FlashSprite } from "./flash-sprite.ts";
import { originalOf, placeholder } from "./kind.ts";
import { PlaceholderTerms } from "./terms.ts";
import { VideoSprite } from "./video-sprite.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<PlaceholderTerms, "loop" | "duration" | "state" | "percentStreamed"> {}
}

const VIDEOS = ["digitalVideo", "quickTimeMedia", "realMedia", "windowsMedia"];
/** Director's other types, which a script may make. */
const OTHERS = ["flash", "movie", "picture", "animGif", "shockwave3d"];

/** A placeholder whose Flash movie or video runs to its end, so that a game goes on. */
export const timedPlaceholder: MemberKind = /* @__PURE__ */ (() => ({
  ...placeholder,
  blanks: Object.fromEntries([...VIDEOS, ...OTHERS].map((original) => [original, { type: "placeholder", original }])),
  terms: [PlaceholderTerms],
  spriteTerms: (member) =>
    originalOf(member) === "flash" ? FlashSprite : VIDEOS.includes(originalOf(member)) ? VideoSprite : undefined,
}))();
