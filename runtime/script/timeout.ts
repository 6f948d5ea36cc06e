import type { Player } from "../player/player.ts";
import { running } from "../player/running.ts";
import type { Timer } from "../player/timeouts.ts";
import {
  LingoError,
  LingoObject,
  type LingoSymbol,
  PRIVATE_STATE,
  symbol,
  toBoolean,
  toInteger,
  toText,
  type Value,
} from "../values/index.ts";

const MOST_TIMEOUTS = 1000;

/** A timer that calls a handler again and again, until it is forgotten. */
export class Timeout extends LingoObject {
  readonly #player: Player;
  readonly #timer: Timer;

  /** @internal */
  constructor(player: Player, name: string) {
    super();
    this.#player = player;
    this.#timer = { name, period: 0, due: 0, handler: "", target: undefined, facade: this };
  }

  /** @internal */
  get [PRIVATE_STATE](): unknown[] {
    return [this.#player, this.#timer];
  }

  /** @notLingo */
  get ilk(): string {
    return "timeout";
  }

  /** @notLingo */
  override toString(): string {
    return `timeOut("${this.name}")`;
  }

  /** Its name. */
  get name(): string {
    return this.#timer.name;
  }

  /**
   * Milliseconds between calls. 0 suspends it.
   * @range clock
   */
  get period(): number {
    return this.#timer.period;
  }
  set period(period: number) {
    this.#timer.period = toInteger(period);
    this.#timer.due = this.#player.scheduler.now + this.#timer.period;
  }

  /**
   * What `the milliseconds` will be at the next call.
   * @range clock
   */
  get time(): number {
    return Math.round(this.#timer.due);
  }

  /** The handler that it calls. */
  get timeoutHandler(): LingoSymbol {
    return symbol(this.#timer.handler);
  }
  set timeoutHandler(handler: LingoSymbol | string) {
    this.#timer.handler = toText(handler);
  }

  /** The object whose handler it calls. With none, it calls a movie script's. */
  get target(): Value {
    return this.#timer.target;
  }
  set target(target: Value) {
    this.#timer.target = target;
  }

  /** Whether it goes on into the next movie. */
  get persistent(): boolean {
    return this.#timer.persistent ?? false;
  }
  set persistent(persistent: boolean) {
    this.#timer.persistent = toBoolean(persistent);
  }

  /** Starts it, given its period, its handler and any target. One that has no name yet is given that first. */
  new(...settings: Value[]): Timeout {
    if (this.name === "" && typeof settings[0] === "string") this.#timer.name = toText(settings.shift());
    const [period, handler, target] = settings;
    const { timers } = this.#player.timeouts;
    if (timers.size >= MOST_TIMEOUTS) throw new LingoError(`A movie may have ${MOST_TIMEOUTS} timeouts at once.`);
    this.period = toInteger(period);
    this.timeoutHandler = toText(handler);
    this.target = target;
    timers.set(this.name.toLowerCase(), this.#timer);
    return this;
  }

  /** Ends it. */
  forget(): void {
    const { timers } = this.#player.timeouts;
    if (timers.get(this.name.toLowerCase()) === this.#timer) timers.delete(this.name.toLowerCase());
  }
}

/** The timeout with this name, or at this position. `timeout("tick").new(500, "tick", this)` starts one. */
export function timeout(which: string | number = ""): Timeout {
  const player = running();
  const { timers } = player.timeouts;
  const timer = typeof which === "number" ? [...timers.values()][which - 1] : timers.get(toText(which).toLowerCase());
  return (timer?.facade as Timeout | undefined) ?? new Timeout(player, toText(which));
}
