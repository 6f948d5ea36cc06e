import type { Player } from "../../runtime/player/player.ts";
import { Dice } from "./dice.ts";
import { Gestures, KEY_MOVES, MOUSE_MOVES } from "./gestures.ts";
import { perform } from "./moment.ts";

const REST_MS = 400;

/** Plays straight on with made-up input, mostly on controls, for a quick look that needs no checkpoints. Throws as `advance` does. */
export function wander(player: Player, ms: number): void {
  const gestures = new Gestures({ keys: [], words: [] }, new Dice(1));
  const moves = [...MOUSE_MOVES.flatMap((move) => [move, "control" as const]), ...KEY_MOVES];
  while (!player.finished && player.time < ms)
    perform(player, gestures.next(player, { ...gestures.style(moves), restMs: REST_MS }, []));
}
