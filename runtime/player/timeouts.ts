import type { LingoObject, Value } from "../values/index.ts";
import type { Player } from "./player.ts";
import { TICK, type Work } from "./scheduler.ts";

export interface Timer {
  name: string;
  period: number;
  due: number;
  handler: string;
  target: Value;
  persistent?: boolean;
  /** What scripts hold, and what the handler is given. */
  readonly facade: LingoObject;
}

/** Timeout objects, and the older `on timeOut` that follows a spell with no input. */
export class Timeouts {
  readonly timers = new Map<string, Timer>();
  /** `the timeoutLength`, in ticks. */
  idleLength = 10_800;
  idleSince = 0;

  constructor(private readonly player: Player) {}

  get any(): boolean {
    return this.timers.size > 0;
  }

  get nextDue(): number {
    let due = this.idleDue;
    if (this.any) for (const timer of this.timers.values()) if (timer.period > 0) due = Math.min(due, timer.due);
    return due;
  }

  *fireDue(): Work {
    const { scheduler, messages } = this.player;
    if (scheduler.reached(this.idleDue)) {
      this.idleSince = scheduler.now;
      const delivery = messages.event("timeOut");
      if (!(yield* messages.toPrimary(delivery))) yield* messages.toMovie(delivery);
    }
    for (const timer of [...this.timers.values()]) {
      if (timer.period <= 0 || !scheduler.reached(timer.due) || !this.holds(timer)) continue;
      timer.due = scheduler.now + timer.period;
      const { handler, target, facade } = timer;
      const delivery = messages.event(handler, undefined, [facade]);
      if (yield* messages.toLevel(delivery, [target], "object")) continue;
      // A target that is not an object is just data for a movie handler.
      yield* messages.toMovie(target === undefined ? delivery : messages.event(handler, undefined, [target, facade]));
    }
  }

  /** The targets of timeouts also hear the movie's and the frame's events. */
  *relay(event: string): Work {
    const { messages } = this.player;
    for (const timer of [...this.timers.values()]) {
      if (typeof timer.target !== "object" || !this.holds(timer)) continue;
      yield* messages.toLevel(messages.event(event, undefined, [timer.facade]), [timer.target], "object");
    }
  }

  /** When a movie stops, only its persistent timeouts go on into the next. */
  dropTransient(): void {
    for (const [key, { persistent }] of this.timers) if (!persistent) this.timers.delete(key);
  }

  private get idleDue(): number {
    return this.idleSince + Math.max(1, this.idleLength) * TICK;
  }

  private holds(timer: Timer): boolean {
    return this.timers.get(timer.name.toLowerCase()) === timer;
  }
}
