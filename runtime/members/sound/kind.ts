import type { MemberKind } from "../../player/member/kind.ts";
import { durationOf } from "../../player/sound/sound-channels.ts";
import { SoundTerms } from "./terms.ts";

declare module "../../script/member/member.ts" {
  interface Member extends SoundTerms {}
}

/** Of 16-bit mono at 22 kHz, as most of Director's sounds were. */
const BYTES_PER_MILLISECOND = 44.1;

export const sound: MemberKind = {
  blanks: { sound: { type: "sound", duration: 0 } },
  terms: [SoundTerms],
  bytes: (member) => durationOf(member) * BYTES_PER_MILLISECOND,
  sound: (member) => member,
};
