/** Lingo's `tell`: commands and questions for another movie. */
import type { Guest } from "../player/guest.ts";
import type { Player } from "../player/player.ts";
import { running } from "../player/running.ts";
import { isWaiting } from "../player/scheduler.ts";
import { filmLoopAt } from "../player/sprite/film-loop.ts";
import { Window } from "../script/host/stage.ts";
import { Sprite } from "../script/sprite/sprite.ts";
import { channelOf } from "../script/sprite/sprite-base.ts";
import { brief, LingoError, toText, type Value } from "../values/index.ts";
import { compilerFor } from "./evaluation.ts";

/** That of a window, of the stage, or of a sprite that shows a linked movie. */
function playerTold(target: Value): Player | undefined {
  if (target instanceof Window) return target.moviePlayer;
  const sprite = target instanceof Sprite ? channelOf(target) : undefined;
  return sprite?.member?.kind.playerOf?.(sprite, running());
}

/**
 * Calls a command or a handler in the movie of a window, or of the stage, and gives its result. With `"the frame"` or
 * the like, it reads that property or, given a value, sets it.
 * @sends
 */
export function tell(target: Value, command: string, ...args: Value[]): Value {
  const player = playerTold(target);
  if (!player) throw new LingoError(`tell is not supported for ${brief(target)}, which is no window or linked movie`);
  const [, isProperty, name] = /^(the )?([\w.]+)$/.exec(toText(command)) ?? [];
  if (!name) throw new LingoError(`tell: ${brief(command)} is not the name of a command or a property`);
  const given = Object.fromEntries(args.map((arg, index) => [`told${index}`, arg]));
  const scope = { locals: { ...given, toldResult: undefined as Value }, me: undefined };
  const call = `toldResult = ${isProperty ? command : `${name}(${Object.keys(given).join(", ")})`}`;
  const start = (): void => {
    const rest = compilerFor("tell").do(isProperty && args.length > 0 ? `set ${command} = told0` : call, scope);
    if (isWaiting(rest)) player.scheduler.start(player.messages.drive(rest));
  };
  if (player === running()) {
    start();
  } else {
    // A window that has only just opened starts its movie first.
    if (player.host && !player.messages.active) (player as Guest).catchUp();
    player.run(start);
    (player.host ?? player).revision++;
  }
  return scope.locals.toldResult;
}

/** @notLingo What `the frame` and `the lastFrame` are inside `tell target`. A film loop answers too. */
export function toldFrames(target: Value): { frame: number; lastFrame: number } {
  const player = running();
  const sprite = target instanceof Sprite ? channelOf(target) : undefined;
  const data = sprite?.member?.data;
  if (sprite && data?.type === "filmLoop") {
    const { frame, lanes } = filmLoopAt(data, player.playhead.visit - sprite.memberSince);
    return { frame, lastFrame: lanes.lastFrame };
  }
  const told = playerTold(target);
  if (!told) player.warn(`tell: ${brief(target)} shows no film loop, so the movie itself answers.`);
  const { frame, score } = told ?? player;
  return { frame, lastFrame: score.lastFrame };
}
