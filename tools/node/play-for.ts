import type { Player } from "../../runtime/player/player.ts";

const SLICE_MS = 250;

/** `player.advance(ms)`, with the milliseconds played so far reported as it goes. */
export function playFor(player: Player, ms: number, onProgress: (played: number) => void): void {
  let played = 0;
  for (; ms - played > SLICE_MS && !player.finished; played += SLICE_MS) {
    onProgress(played);
    player.advance(SLICE_MS);
  }
  player.advance(ms - played);
}
