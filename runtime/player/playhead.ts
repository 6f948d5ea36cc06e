import { LingoError, List, type Value } from "../values/index.ts";
import type { Channel } from "./channel.ts";
import { LEAVE_HANDLER } from "./messages.ts";
import type { Player } from "./player.ts";
import type { Work } from "./scheduler.ts";
import { Tempo } from "./tempo.ts";

/** How many `play` commands may be waiting for their `play done`. */
const DEEPEST_PLAY = 200;

/** Director's frame cycle. */
export class Playhead {
  frame = 1;
  /** Counts each entry into a frame, the repeats of a loop too. */
  visit = 0;
  actorList = new List<Value>([]);
  readonly tempo: Tempo;
  stopped = false;
  /** Where a `go` that could not act at once wants to be. */
  private next: number | undefined;
  framesLeft: number;
  private readonly plays: { done: boolean }[] = [];

  constructor(
    private readonly player: Player,
    frames = Number.POSITIVE_INFINITY,
  ) {
    this.tempo = new Tempo(player);
    this.framesLeft = frames;
  }

  *playMovie(): Work {
    const { messages, timeouts } = this.player;
    yield* messages.toMovie(messages.event("prepareMovie"));
    yield* timeouts.relay("prepareMovie");
    if (!this.playing) return;
    yield* this.arrive(this.next ?? 1);
    const { visit } = this;
    yield* messages.toMovie(messages.event("startMovie"));
    yield* timeouts.relay("startMovie");
    if (this.visit === visit && this.playing) yield* messages.toAll(messages.event("enterFrame"));
    while (this.playing) yield* this.finishFrame();
  }

  *stopMovie(): Work {
    const { messages, channels, timeouts, sounds } = this.player;
    if (this.stopped) return;
    this.stopped = true;
    yield* this.tellEach("endSprite", [channels.frame, ...channels.sprites]);
    yield* messages.toMovie(messages.event("stopMovie"));
    yield* timeouts.relay("stopMovie");
    sounds.stopAll();
    this.player.report({ kind: "stop" });
  }

  /** Enters the frame before it returns, unless that would cut into the frame being entered. */
  *go(frame: number): Work {
    if (this.refuses("go")) return;
    if (this.mustDefer(frame)) this.next = frame;
    else yield* this.enter(frame);
  }

  /** Plays from `frame` until `playDone`, and comes back. */
  *play(frame: number): Work {
    if (this.refuses("play")) return;
    if (this.plays.length === DEEPEST_PLAY) {
      throw new LingoError(`${DEEPEST_PLAY} play commands are waiting for a play done. Use go to leave for good.`);
    }
    const home = this.frame;
    const fromExit = this.player.messages.active?.delivery.event === "exitFrame";
    const play = { done: false };
    this.plays.push(play);
    yield* this.enter(frame);
    while (this.playing && !play.done) yield* this.finishFrame();
    this.plays.pop();
    yield* fromExit ? this.advanceTo(home + 1) : this.enter(home);
  }

  playDone(): void {
    const play = this.plays.at(-1);
    if (play) play.done = true;
    else this.player.warn("play done has no play to go back to.");
  }

  /** Stops the movie from a handler. Returns what to throw, to leave that handler. */
  halt(): typeof LEAVE_HANDLER {
    this.player.scheduler.start(this.stopMovie());
    return LEAVE_HANDLER;
  }

  *updateStage(): Work {
    const event = this.player.messages.active?.delivery.event;
    if (event !== "stepFrame" && event !== "prepareFrame" && !this.refuses("updateStage")) yield* this.prepare();
  }

  get playing(): boolean {
    return !this.stopped && this.framesLeft > 0;
  }

  /** Whether the frame's wait should end early, for a `play done`. */
  get returning(): boolean {
    return this.plays.at(-1)?.done === true;
  }

  private *enter(frame: number): Work {
    if (!this.playing) return;
    yield* this.arrive(frame);
    yield* this.player.messages.toAll(this.player.messages.event("enterFrame"));
  }

  /** Everything up to the drawing of the frame. */
  private *arrive(frame: number): Work {
    const { player } = this;
    this.next = undefined;
    if (frame === this.frame && this.visit > 0) {
      this.visit++;
      this.tempo.repeatFrame();
    } else {
      const changing = player.channels.changingAt(frame);
      yield* this.tellEach("endSprite", changing);
      this.frame = frame;
      this.visit++;
      this.tempo.startFrame();
      if (player.observed) player.report({ kind: "frame", marker: player.score.markerAt(frame) });
      player.channels.follow(changing);
      yield* this.tellEach("beginSprite", changing);
    }
    yield* this.prepare();
    player.sounds.followScore();
  }

  private *prepare(): Work {
    const { messages, timeouts } = this.player;
    if (this.actorList.count > 0) yield* messages.toLevel(messages.event("stepFrame"), this.actorList.items, "object");
    yield* messages.toAll(messages.event("prepareFrame"));
    if (timeouts.any) yield* timeouts.relay("prepareFrame");
  }

  /** The tempo's wait, exitFrame, and on to the next frame unless a handler has gone elsewhere. */
  private *finishFrame(): Work {
    const { messages, timeouts } = this.player;
    yield* this.tempo.wait();
    if (!this.playing || this.returning) return;
    this.framesLeft--;
    const { visit } = this;
    if ((this.next ?? this.frame) === this.frame) {
      yield* messages.toAll(messages.event("exitFrame"));
      if (timeouts.any) yield* timeouts.relay("exitFrame");
    }
    if (this.visit === visit && !this.returning) yield* this.advanceTo(this.next ?? this.frame + 1);
  }

  private advanceTo(frame: number): Work {
    const { score, movie } = this.player;
    if (frame <= score.lastFrame || !this.playing) return this.enter(frame);
    return movie.data.loop ? this.enter(1) : this.stopMovie();
  }

  private *tellEach(event: string, channels: readonly Channel[]): Work {
    const { messages } = this.player;
    for (const channel of channels) {
      if (channel.behaviors.count > 0) yield* messages.toBehaviors(messages.event(event, channel.number), channel);
    }
  }

  private refuses(command: string): boolean {
    const event = this.player.messages.active?.delivery.event;
    const refused = event === "beginSprite" || event === "endSprite";
    if (refused) this.player.warn(`${command} does nothing in ${event}, as in Director.`);
    return refused;
  }

  private mustDefer(frame: number): boolean {
    const { active } = this.player.messages;
    switch (active?.delivery.event) {
      case "prepareMovie":
      case "stepFrame":
      case "prepareFrame":
        return true;
      case "enterFrame":
        // Entering at once could go round for ever with no time passing.
        return frame === this.frame || this.enteredFromEnterFrame();
      case "exitFrame":
        // The sprites after this one, and the frame script, are still owed their exitFrame.
        return frame === this.frame && active.level !== "frame" && active.level !== "movie";
      default:
        return false;
    }
  }

  private enteredFromEnterFrame(): boolean {
    let entries = 0;
    for (let at = this.player.messages.active; at; at = at.caller) if (at.delivery.message === "enterFrame") entries++;
    return entries > 1;
  }
}
