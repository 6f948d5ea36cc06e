import type { MemberKind } from "../../player/member/kind.ts";
import { StreamSprite } from "./sprite.ts";
import { streamOf } from "./stream.ts";
import { StreamTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<StreamTerms, "duration" | "cuePointNames" | "cuePointTimes"> {}
}

/** Shockwave audio that streams from a file. */
export const swa: MemberKind = {
  blanks: { swa: { type: "swa" } },
  terms: [StreamTerms],
  spriteTerms: () => StreamSprite,
  sound: (member, player) => streamOf(member, player).preload(),
  onShow: (member, player) => streamOf(member, player).play(),
};
