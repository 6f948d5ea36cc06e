import type { MemberOf, Span } from "../../movie/data.ts";
import type { Cast } from "../member/cast.ts";
import { Lanes } from "../score.ts";
import { Channel } from "./channel.ts";
import { appearanceAt } from "./tween.ts";

const lanesOfLoops = new WeakMap<readonly Span[], Lanes<Span>>();

/** The sprites inside a film loop that has been on the stage for `age` frames, back to front. */
export function filmLoopSprites({ score, loop = true }: MemberOf<"filmLoop">, age: number, cast: Cast): Channel[] {
  const lanes = lanesOfLoops.get(score) ?? new Lanes(score);
  lanesOfLoops.set(score, lanes);
  const frame = 1 + (loop ? age % lanes.lastFrame : Math.min(age, lanes.lastFrame - 1));
  return [...lanes.channels].flatMap((number) => {
    const span = lanes.at(number, frame);
    if (!span) return [];
    const sprite = new Channel(number);
    sprite.show(appearanceAt(span, frame), cast);
    return [sprite];
  });
}
