/** A movie that plays inside another: in a window, or as a member. It is on its host's clock, and has its globals. */
import type { Movie } from "../movie/movie.ts";
import { LingoError } from "../values/index.ts";
import type { Input } from "./input/input.ts";
import { receive } from "./input/reception.ts";
import { Player } from "./player.ts";
import { whileRunning } from "./running.ts";
import { ScriptError } from "./scripts/script-error.ts";
import type { Bounds } from "./sprite/geometry.ts";
import type { Happening } from "./trace.ts";

/** A movie can open itself in a window, and so on without end. */
const MOST_GUESTS = 32;

export class Guest extends Player {
  /** Where it is on its host's stage, while it can be seen there. */
  area: Bounds | undefined;
  /** A window is drawn over the stage, and keeps its clicks from what is under it. */
  isWindow = false;
  private isPressed = false;

  /** `host` is always the stage's player. */
  constructor(
    override readonly host: Player,
    movie: Movie,
  ) {
    if (host.guests.length >= MOST_GUESTS) throw new LingoError(`At most ${MOST_GUESTS} other movies play at once.`);
    const { inputs: _inputs, frames: _frames, onRequest: _onRequest, ...options } = host.options;
    super(movie, { ...options, record: false });
    const { firstMovie, globals, random, prefs, params, valueState } = host;
    Object.assign(this, { firstMovie, globals, random, prefs, params });
    Object.assign(this.valueState, { symbols: valueState.symbols, spellings: valueState.spellings });
    this.scheduler.now = host.scheduler.now;
    this.scheduler.wake();
    host.guests = [...host.guests, this];
    host.scheduler.companions = host.guests;
  }

  get wakeAt(): number {
    return this.scheduler.nextWake;
  }

  /** Does whatever has fallen due, and any `action` after it. */
  catchUp(action?: () => void): void {
    const { host } = this;
    const shown = this.revision + this.playhead.visit;
    this.observed = host.observed;
    try {
      whileRunning(this, () => {
        this.scheduler.runUntil(host.scheduler.now);
        action?.();
      });
    } catch (thrown) {
      throw this.alerts.placed(thrown instanceof ScriptError ? thrown : new ScriptError(thrown, this.frame));
    }
    if (this.revision + this.playhead.visit !== shown) host.revision++;
  }

  /** Says whether the input ends here. Keys go to the front window, and to every movie that is a member. */
  takes(input: Input): boolean {
    const { area } = this;
    if (!area || this.finished || input.kind === "response" || "name" in input || "text" in input) return false;
    if (!("x" in input)) {
      if ("sprite" in input) return false;
      this.catchUp(() => receive(this, input));
      return this.isWindow && "key" in input;
    }
    const [left, top, right, bottom] = area;
    const { width, height } = this.movie.data.stage;
    const x = Math.floor(((input.x - left) * width) / (right - left));
    const y = Math.floor(((input.y - top) * height) / (bottom - top));
    const isInside = this.isPressed || (x >= 0 && y >= 0 && x < width && y < height);
    if (isInside) this.catchUp(() => receive(this, { ...input, x, y }));
    else if (this.mouse.present) this.catchUp(() => receive(this, { kind: "cancel" }));
    if (isInside && input.kind !== "move") this.isPressed = input.kind.endsWith("down");
    return isInside && this.isWindow;
  }

  /** Sends its stopMovie, unless one of its own handlers is running, and takes it off the stage. */
  leave(): void {
    const { host } = this;
    host.guests = host.guests.filter((guest) => guest !== this);
    host.scheduler.companions = host.guests;
    host.revision++;
    if (this.messages.active) this.playhead.stopped = true;
    else this.stop();
  }

  override report(happening: Happening): void {
    this.host.report({
      ...happening,
      frame: this.frame,
      guest: this.movie.data.movieName ?? this.movie.data.title ?? "",
    });
  }

  override warn(text: string): void {
    this.host.warn(text);
  }
}
