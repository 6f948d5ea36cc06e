import type { Input } from "../player/input/input.ts";
import type { Player } from "../player/player.ts";

/** One frame for a script to see the mouse, and one to act on what it saw. */
const HOVER_FRAMES = 2;
/** A movie that is waiting, or in a loop, comes to no new frame. */
const LONGEST_HOVER_MS = 200;

/**
 * A mouse is over a button before it presses, and many Director games count on that. A finger is not, so its press is
 * held back until the movie has had time to notice it. What follows the press is held back by as much.
 */
export class HoverFirst {
  private readonly held: { readonly input: Input; readonly at: number }[] = [];
  private visit = 0;
  private delay: number | undefined;

  constructor(
    private readonly stage: { readonly player: Player },
    private readonly deliver: (input: Input) => void,
  ) {}

  /** Call it for a finger's `down`. */
  touch(down: Input & { readonly x: number; readonly y: number }): void {
    const { player } = this.stage;
    if (this.held.length > 0 || player.mouse.buttons.size > 0 || player.firstMovie.data.directorVersion === undefined) {
      this.send(down);
      return;
    }
    this.deliver({ kind: "move", x: down.x, y: down.y });
    [this.visit, this.delay] = [player.playhead.visit, undefined];
    this.held.push({ input: down, at: performance.now() });
    requestAnimationFrame(this.release);
  }

  readonly send = (input: Input): void => {
    if (this.held.length === 0) this.deliver(input);
    else this.held.push({ input, at: performance.now() });
  };

  private readonly release = (): void => {
    const now = performance.now();
    const waited = now - (this.held[0]?.at ?? now);
    if (this.stage.player.playhead.visit - this.visit >= HOVER_FRAMES || waited >= LONGEST_HOVER_MS)
      this.delay ??= waited;
    // A drag catches up once its press has been seen, so that it does not trail the finger for ever.
    for (let next = this.held[0]; next && this.delay !== undefined; next = this.held[0]) {
      if (next.input.kind !== "move" && now - next.at < this.delay) break;
      this.held.shift();
      this.deliver(next.input);
      if (next.input.kind === "down") break;
    }
    if (this.held.length > 0) requestAnimationFrame(this.release);
  };
}
