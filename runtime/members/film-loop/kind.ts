import type { MemberOf } from "../../movie/data.ts";
import type { Cast, CastMember } from "../../player/member/cast.ts";
import type { MemberKind } from "../../player/member/kind.ts";
import { Channel } from "../../player/sprite/channel.ts";
import { filmLoopAt } from "../../player/sprite/film-loop.ts";
import { appearanceAt } from "../../player/sprite/tween.ts";
import { change, dataOf, MemberBase } from "../../script/member/member-base.ts";
import { toBoolean } from "../../values/index.ts";

abstract class FilmLoopTerms extends MemberBase {
  get loop(): boolean {
    return dataOf<"filmLoop">(this).loop ?? true;
  }
  set loop(loop: boolean) {
    change(this, { loop: toBoolean(loop) });
  }
}

/** The sprites inside it, back to front. */
function filmLoopSprites({ data, library }: CastMember, age: number, cast: Cast): Channel[] {
  const { frame, lanes } = filmLoopAt(data as MemberOf<"filmLoop">, age);
  return [...lanes.channels].flatMap((number) => {
    const span = lanes.at(number, frame);
    if (!span) return [];
    const sprite = new Channel(number);
    sprite.show(appearanceAt(span, frame), cast, library.number);
    return [sprite];
  });
}

export const filmLoop: MemberKind = {
  blanks: { filmLoop: { type: "filmLoop", width: 0, height: 0, score: [] } },
  isCentred: true,
  isAnimated: true,
  hasOwnInks: true,
  terms: [FilmLoopTerms],
  draw(surface, sprite, member, { player, drawNested }) {
    surface.scale(sprite.width / member.extent.width, sprite.height / member.extent.height);
    drawNested(surface, filmLoopSprites(member, player.playhead.visit - sprite.memberSince, player.cast));
  },
};
