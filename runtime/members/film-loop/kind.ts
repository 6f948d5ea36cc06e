import type { MemberKind } from "../../player/member/kind.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { toBoolean } from "../../values/index.ts";
import { filmLoopSprites } from "./sprites.ts";

abstract class FilmLoopTerms extends MemberBase {
  get loop(): boolean {
    return dataOf<"filmLoop">(this).loop ?? true;
  }
  set loop(loop: boolean) {
    change(this, { loop: toBoolean(loop) });
  }
}

export const filmLoop: MemberKind = {
  blanks: { filmLoop: { type: "filmLoop", width: 0, height: 0, score: [] } },
  isCentred: true,
  terms: [FilmLoopTerms],
  draw(surface, sprite, member, { player, drawNested }) {
    surface.scale(sprite.width / member.extent.width, sprite.height / member.extent.height);
    drawNested(surface, filmLoopSprites(member, player.playhead.visit - sprite.memberSince, player.cast));
  },
};
