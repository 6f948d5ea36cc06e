import type { MemberKind } from "../../player/member/kind.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { toBoolean, toInteger } from "../../values/index.ts";

declare module "../../script/member/member.ts" {
  interface Member extends Omit<TransitionTerms, "duration"> {}
}

export abstract class TransitionTerms extends MemberBase {
  get duration(): number {
    return Math.round(dataOf<"transition">(this).duration);
  }
  set duration(milliseconds: number) {
    change(this, { duration: Math.max(0, toInteger(milliseconds)) });
  }

  /** The size of the pieces that a transition changes at a time. */
  get chunkSize(): number {
    return dataOf<"transition">(this).chunkSize ?? 1;
  }
  set chunkSize(pixels: number) {
    change(this, { chunkSize: Math.max(1, toInteger(pixels)) });
  }

  /** Whether a transition covers only the part of the stage that changes. */
  get changeArea(): boolean {
    return dataOf<"transition">(this).changeArea ?? false;
  }
  set changeArea(onlyThere: boolean) {
    change(this, { changeArea: toBoolean(onlyThere) });
  }

  /** A transition's number in `puppetTransition`. */
  get transitionType(): number {
    return dataOf<"transition">(this).transitionType;
  }
  set transitionType(number: number) {
    change(this, { transitionType: toInteger(number) });
  }
}

export const transition: MemberKind = {
  blanks: { transition: { type: "transition", transitionType: 1, duration: 250 } },
  terms: [TransitionTerms],
};
