import type { Player } from "../../runtime/player/player.ts";
import { heedSignals } from "./scratch.ts";

const SLICE_MS = 250;

/** `player.advance(ms)`, with the milliseconds played so far reported as it goes. */
export async function playFor(player: Player, ms: number, onProgress: (played: number) => void): Promise<void> {
  let played = 0;
  for (; ms - played > SLICE_MS && !player.finished; played += SLICE_MS) {
    onProgress(played);
    await heedSignals();
    player.advance(SLICE_MS);
  }
  player.advance(ms - played);
}
