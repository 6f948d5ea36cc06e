import type { Player } from "../player.ts";

/** A movie that polls does so at least once in this many frames, or in this many milliseconds. */
const [POLL_FRAMES, POLL_MS] = [2, 100];

/**
 * The keys or buttons that are down, by their numbers. A tap can come and go between two polls, so a movie that is
 * polling finds it still down at the next one.
 */
export class Held<T> extends Map<number, T> {
  private polledAt = Number.NEGATIVE_INFINITY;
  private readonly unseen = new Set<number>();
  private readonly taps = new Map<number, { readonly item: T; readonly after: number; until: number }>();

  constructor(private readonly player: Player) {
    super();
  }

  press(number: number, item: T): void {
    if (!this.has(number) && this.player.time - this.polledAt <= this.pollGap) this.unseen.add(number);
    this.set(number, item);
  }

  release(number: number): void {
    const { time } = this.player;
    const tap = { item: this.get(number) as T, after: time, until: time + this.pollGap };
    if (this.unseen.delete(number) && this.has(number)) this.taps.set(number, tap);
    this.delete(number);
  }

  /** The last one pressed that passes a test. A tap does not count in the handlers of its own release. */
  poll(test: (item: T) => unknown): T | undefined {
    const { time } = this.player;
    let found: T | undefined;
    this.polledAt = time;
    for (const [number, tap] of this.taps) {
      if (time > tap.until) this.taps.delete(number);
      else if (time > tap.after && test(tap.item)) [found, tap.until] = [tap.item, time];
    }
    for (const [number, item] of this) {
      if (!test(item)) continue;
      found = item;
      this.unseen.delete(number);
    }
    return found;
  }

  private get pollGap(): number {
    return Math.max(POLL_MS, (POLL_FRAMES * 1000) / (this.player.playhead.tempo.rate || 30));
  }
}
