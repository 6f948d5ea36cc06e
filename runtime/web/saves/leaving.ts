import type { Player } from "../../player/player.ts";
import type { Saves } from "./saves.ts";

/** On the movie's own clock, so nobody waits for it. A handler may let a sound end before it saves. */
export const FAREWELL_MS = 10_000;

/**
 * Gives a movie its last chance to save. A page that the browser keeps for its Back button may never be woken, so that
 * is stopped too, if it has a stopMovie. Says whether it was stopped.
 */
export function leave(player: Player, saves: Saves, mayReturn: boolean): boolean {
  // As a tab closes, Firefox may cut short one of its listeners. The next one then starts again.
  if (saves.isClosing) player.playhead.stopped = false;
  else if (player.finished) return false;
  const stops = !mayReturn || [player, ...player.guests].some(({ messages }) => messages.isHandled("stopmovie"));
  saves.isClosing = true;
  try {
    if (stops) player.stop(FAREWELL_MS);
    else player.storeDrafts?.();
  } catch (error) {
    console.error(error);
  }
  saves.isClosing = false;
  return stops;
}
