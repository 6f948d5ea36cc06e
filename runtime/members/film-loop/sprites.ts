import type { MemberOf, Span } from "../../movie/data.ts";
import type { Cast, CastMember } from "../../player/member/cast.ts";
import { Lanes } from "../../player/score.ts";
import { Channel } from "../../player/sprite/channel.ts";
import { appearanceAt } from "../../player/sprite/tween.ts";

/** Only a cache: a score is never changed. */
const lanesOfLoops = new WeakMap<readonly Span[], Lanes<Span>>();

/** The sprites inside a film loop that has been on the stage for `age` frames, back to front. */
export function filmLoopSprites({ data, library }: CastMember, age: number, cast: Cast): Channel[] {
  const { score, loop = true } = data as MemberOf<"filmLoop">;
  const lanes = lanesOfLoops.get(score) ?? new Lanes(score);
  lanesOfLoops.set(score, lanes);
  const frame = 1 + (loop ? age % lanes.lastFrame : Math.min(age, lanes.lastFrame - 1));
  return [...lanes.channels].flatMap((number) => {
    const span = lanes.at(number, frame);
    if (!span) return [];
    const sprite = new Channel(number);
    sprite.show(appearanceAt(span, frame), cast, library.number);
    return [sprite];
  });
}
