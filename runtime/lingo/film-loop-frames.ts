import { running } from "../player/running.ts";
import { filmLoopAt } from "../player/sprite/film-loop.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import { the } from "../script/the/the.ts";
import { brief, type Value } from "../values/index.ts";

/** @internal What `the frame` and `the lastFrame` are inside `tell target`: those of the film loop that a sprite shows. */
export function toldFrames(target: Value): { frame: number; lastFrame: number } {
  const player = running();
  const channel = target instanceof Sprite ? player.channels.get(target.spriteNum) : undefined;
  const data = channel?.member?.data;
  if (!channel || data?.type !== "filmLoop") {
    if (target !== the.stage) player.warn(`tell: ${brief(target)} shows no film loop, so the movie itself answers.`);
    return { frame: the.frame, lastFrame: the.lastFrame };
  }
  const { frame, lanes } = filmLoopAt(data, player.playhead.visit - channel.memberSince);
  return { frame, lastFrame: lanes.lastFrame };
}
