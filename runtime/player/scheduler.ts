import { HOST_FIELDS, refillBudget, settleMemory, type Value } from "../values/index.ts";

/**
 * Something the player does that may take time. It yields the time at which to wake it.
 * Input wakes it early, so it must look at the clock again.
 */
export type Work<T = void> = Generator<number, T, void>;

/** The return type of a handler that waits. */
export type Waiting<T = void> = Generator<unknown, T, Value>;

/** Director's tick, in milliseconds. */
export const TICK = 1000 / 60;

/** Frame lengths such as 1000 / 30 add up to a hair less than they should. */
const ROUNDING = 1e-6;

const generatorPrototype: object = /* @__PURE__ */ Object.getPrototypeOf(function* () {}).prototype;

export function isWaiting(result: unknown): result is Waiting<Value> {
  return (
    typeof result === "object" && result !== null && Object.prototype.isPrototypeOf.call(generatorPrototype, result)
  );
}

/**
 * The virtual clock, and the work that waits on it. One thing runs at a time, as in Director.
 *
 * `go` and `sendSprite` are plain functions that run other handlers. If one of those waits, the rest of the call is
 * parked, and finishes at the caller's next `yield` or when the caller returns.
 */
export class Scheduler {
  now = 0;
  /** When a script last drew the stage, and when one last looked at the clock or the user. */
  drawnAt = -1;
  polledAt = -1;
  /** Other movies on this clock. Each is woken in its turn. */
  companions: readonly { readonly wakeAt: number; catchUp(): void }[] = [];
  /** What is waiting. The last goes on first. */
  readonly stack: Work<unknown>[] = [];
  private wakeAt = 0;
  private parked: Work<unknown>[] | undefined;

  /** A generator cannot be saved, so a player that is put back is given a new one. */
  get [HOST_FIELDS](): (keyof Scheduler)[] {
    return ["stack"];
  }

  get milliseconds(): number {
    return Math.floor(this.now + ROUNDING);
  }

  get idle(): boolean {
    return this.stack.length === 0;
  }

  get nextWake(): number {
    return this.idle ? Number.POSITIVE_INFINITY : this.wakeAt;
  }

  get hasParked(): boolean {
    return this.parked !== undefined;
  }

  reached(time: number): boolean {
    return this.now + ROUNDING >= time;
  }

  *sleep(duration: number): Work {
    const until = this.now + duration;
    while (!this.reached(until)) yield until;
  }

  /** Runs work now, up to its first wait. Returns its result, or nothing if it had to be parked. */
  start<T>(work: Work<T>): T | undefined {
    const outer = this.parked;
    this.parked = undefined;
    let step: IteratorResult<number, T>;
    try {
      step = work.next();
    } finally {
      this.parked = outer;
    }
    if (step.done) return step.value;
    this.parked ??= [];
    this.parked.push(work);
    return undefined;
  }

  /** Finishes what was parked, in order, and returns the last result. */
  finishParked(): Work<unknown> {
    const parked = this.parked ?? [];
    this.parked = undefined;
    return inOrder(parked);
  }

  /** Puts work ahead of whatever is waiting, which goes on once it is done. */
  interrupt(work: Work<unknown>): void {
    this.stack.push(work);
    this.wake();
  }

  wake(): void {
    this.wakeAt = this.now;
  }

  runUntil(time: number): void {
    for (let work = this.stack.at(-1); work; work = this.stack.at(-1)) {
      if (this.companions.length > 0 && this.wakeCompanion(Math.min(time + ROUNDING, this.wakeAt))) continue;
      if (this.wakeAt > time + ROUNDING) break;
      if (this.wakeAt > this.now) {
        this.now = this.wakeAt;
        refillBudget();
        settleMemory();
      }
      const step = work.next();
      if (step.done) this.stack.pop();
      else this.wakeAt = step.value;
    }
    if (!this.idle) this.now = Math.max(this.now, time);
  }

  /** Says whether any was due by then. */
  private wakeCompanion(time: number): boolean {
    const first = this.companions.reduce((earliest, each) => (each.wakeAt < earliest.wakeAt ? each : earliest));
    if (first.wakeAt > time) return false;
    this.now = Math.max(this.now, first.wakeAt);
    first.catchUp();
    return true;
  }

  clear(): void {
    this.stack.length = 0;
    this.parked = undefined;
  }
}

function* inOrder(works: readonly Work<unknown>[]): Work<unknown> {
  let result: unknown;
  for (const work of works) result = yield* work;
  return result;
}
