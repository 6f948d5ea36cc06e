import type { TempoCell } from "../movie/data.ts";
import type { Player } from "./player.ts";
import { TICK, type Work } from "./scheduler.ts";
import { handlerOwner } from "./scripts/handlers.ts";

/** How far one wait has got. It is kept outside the generator, so that a saved player can take the wait up again. */
export interface Wait {
  startedAt?: number;
  idleAt?: number;
  /** Whether it is only letting time pass, with no handler under way inside it. */
  isAsleep?: boolean;
}

/** The tempo channel, and the wait between enterFrame and exitFrame in which input, timeouts and idle are handled. */
export class Tempo {
  /** The playhead stays until then: for a time after `delay`, and for ever after `pause`. */
  heldUntil = 0;
  private puppetRate: number | undefined;
  private scoreRate = 0;
  private cell: TempoCell | undefined;
  private enteredAt = 0;
  private pressesAtEntry = 0;
  private waiting = false;

  constructor(private readonly player: Player) {}

  get paused(): boolean {
    return this.heldUntil === Number.POSITIVE_INFINITY;
  }

  resume(): void {
    if (this.paused) this.heldUntil = 0;
  }

  /** Frames a second. */
  get rate(): number {
    return this.puppetRate ?? this.scoreRate;
  }

  /** Holds until the tempo channel next sets a rate. 0 gives the score its tempo back. */
  puppet(rate: number): void {
    this.puppetRate = rate > 0 ? Math.min(rate, 999) : undefined;
  }

  startFrame(): void {
    const { score, frame } = this.player;
    this.cell = score.tempoCell(frame);
    this.scoreRate = score.rateAt(frame);
    if (this.cell?.rate) this.puppetRate = undefined;
    this.restartClock();
  }

  /** A `go the frame` during the wait must not put exitFrame off for ever. */
  repeatFrame(): void {
    if (!this.waiting) this.restartClock();
  }

  *wait(wait: Wait): Work {
    const { scheduler, playhead, inputQueue, mouse, timeouts, messages } = this.player;
    wait.idleAt ??= scheduler.now;
    wait.startedAt ??= scheduler.now;
    const { startedAt } = wait;
    // One that is taken up again sleeps on, until whatever would have woken it.
    if (wait.isAsleep) yield 0;
    else {
      this.waiting = true;
      if (mouse.present) yield* mouse.hover(true);
    }
    for (wait.isAsleep = false; playhead.playing && !playhead.returning; wait.isAsleep = false) {
      // Clicks and keys wait out a `delay`.
      if (inputQueue.pending && (scheduler.reached(this.heldUntil) || this.paused)) yield* inputQueue.deliver();
      if (scheduler.reached(timeouts.nextDue)) yield* timeouts.fireDue();
      const end = this.end();
      if (scheduler.reached(end) && scheduler.now > startedAt) break;
      if (scheduler.reached(wait.idleAt)) {
        const wanted = this.wantsIdle();
        wait.idleAt = wanted ? scheduler.now + TICK : Number.POSITIVE_INFINITY;
        if (wanted) yield* messages.toFrame(messages.event("idle"));
      } else {
        wait.isAsleep = true;
        // A frame that a handler has overrun still takes a moment, so that time always moves.
        yield Math.min(Math.max(end, startedAt + 1), wait.idleAt, timeouts.nextDue);
      }
    }
    this.waiting = false;
  }

  private restartClock(): void {
    this.enteredAt = this.player.scheduler.now;
    this.pressesAtEntry = this.player.inputQueue.presses;
  }

  private end(): number {
    const { cell, player } = this;
    const length = Math.max(1000 / this.rate, (cell?.waitSeconds ?? 0) * 1000);
    const end = Math.max(this.enteredAt + length, this.heldUntil);
    if (cell?.waitForClick && player.inputQueue.presses === this.pressesAtEntry) return Number.POSITIVE_INFINITY;
    const sprite = cell?.waitForSprite && player.channels.get(cell.waitForSprite);
    if (sprite) return Math.max(end, sprite.member?.kind.busyUntil?.(sprite, player, cell, this.enteredAt) ?? 0);
    const voice = cell?.waitForSound && player.sounds.get(cell.waitForSound);
    return voice && player.sounds.isBusy(voice) ? Math.max(end, voice.busyUntil) : end;
  }

  private wantsIdle(): boolean {
    const { scripts, channels, messages } = this.player;
    if (!messages.isHandled("idle")) return false;
    return (
      scripts.movieHandler("idle") !== undefined ||
      channels.frame.behaviors.items.some((script) => typeof script === "object" && handlerOwner(script, "idle"))
    );
  }
}
