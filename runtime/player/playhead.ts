import type { Movie } from "../movie/movie.ts";
import { START_UP_CAST } from "../movie/source.ts";
import { LingoError, List, type Value } from "../values/index.ts";
import type { Player } from "./player.ts";
import type { Work } from "./scheduler.ts";
import { LEAVE_HANDLER } from "./scripts/messages.ts";
import type { Channel } from "./sprite/channel.ts";
import { Tempo, type Wait } from "./tempo.ts";

/** How many `play` commands may be waiting for their `play done`. */
const DEEPEST_PLAY = 200;

/** A frame's number, or a marker. */
export type Destination = number | string;

/** What a script has set for the frame that it is recording. Members are given by number, and 0 is none. */
export interface FrameEdits {
  marker?: string;
  rate?: number;
  script?: number;
  transition?: number;
  palette?: number;
  readonly sounds: Map<number, number>;
}

/** Director's frame cycle. */
export class Playhead {
  frame = 1;
  /** Counts each entry into a frame, the repeats of a loop too. */
  visit = 0;
  actorList = new List<Value>([]);
  readonly tempo: Tempo;
  /** The wait before exitFrame in the movie's own cycle, outside any `play`. */
  wait: Wait = {};
  stopped = false;
  /** Set between `beginRecording` and `endRecording`. */
  frameEdits: FrameEdits | undefined;
  /** Where a `go` that could not act at once wants to be. */
  private next: number | undefined;
  framesLeft: number;
  /** Whether the movie that is playing has come to the end of a frame yet. */
  hasPlayedFrame = false;
  /** Whether the playhead has yet to come to a frame of this movie. */
  private opening = true;
  /** A move to another movie that waits for the running handler to end: the way back from a `play`, or `goToNetMovie`. */
  private pendingMove: Work | undefined;
  private readonly plays: { done: boolean }[] = [];

  constructor(
    private readonly player: Player,
    frames = Number.POSITIVE_INFINITY,
  ) {
    this.tempo = new Tempo(player);
    this.framesLeft = frames;
  }

  /** From the start or, for a player that was saved while its `wait` was asleep, from there. */
  *playMovie(): Work {
    if (!this.wait.isAsleep) {
      yield* this.startUp();
      yield* this.startMovie(1);
    }
    for (; this.playing; this.wait = {}) yield* this.finishFrame(this.wait);
  }

  *stopMovie(): Work {
    if (this.stopped) return;
    this.stopped = true;
    yield* this.closeMovie();
    this.player.sounds.stopAll();
    this.player.report({ kind: "stop" });
  }

  /** Stops this movie and starts the other before it returns. */
  *goToMovie(movie: Movie, destination: Destination): Work {
    const { player } = this;
    if (this.refuses("go") || !this.playing) return;
    yield* this.closeMovie();
    player.open(movie);
    player.mouse.forgetSprites();
    player.report({ kind: "movie", name: movie.data.movieName ?? movie.data.title ?? "" });
    [this.opening, this.hasPlayedFrame, this.next, this.frameEdits] = [true, false, undefined, undefined];
    this.tempo.resume();
    yield* this.startMovie(player.score.resolve(destination));
  }

  /** The handler goes on in this movie, as it did while the other was being fetched. */
  goToMovieSoon(movie: Movie, destination: Destination): void {
    this.pendingMove ??= this.goToMovie(movie, destination);
  }

  /** Enters the frame before it returns, unless that would cut into the frame being entered. */
  *go(frame: number): Work {
    if (this.refuses("go")) return;
    this.tempo.resume();
    // The frame that is being prepared is not drawn yet, so the new one simply takes its place.
    if (frame !== this.frame && this.player.messages.active?.delivery.event === "stepFrame") yield* this.moveTo(frame);
    else if (this.mustDefer(frame)) this.next = frame;
    else if (this.player.rules.nestsFrames && this.entriesUnderWay() > 1) yield* this.arrive(frame);
    else yield* this.enter(frame);
  }

  /** Plays from a frame, of this movie or another, until `playDone`, and comes back. */
  *play(destination: Destination, movie?: Movie): Work {
    if (this.refuses("play")) return;
    if (this.plays.length === DEEPEST_PLAY) {
      throw new LingoError(`${DEEPEST_PLAY} play commands are waiting for a play done. Use go to leave for good.`);
    }
    const [home, homeMovie] = [this.frame, this.player.movie];
    const fromExit = this.player.messages.active?.delivery.event === "exitFrame";
    const play = { done: false };
    this.plays.push(play);
    yield* movie ? this.goToMovie(movie, destination) : this.enter(this.player.score.resolve(destination));
    while (this.playing && !play.done) yield* this.finishFrame({});
    this.plays.pop();
    if (this.player.movie !== homeMovie) this.pendingMove = this.goToMovie(homeMovie, fromExit ? home + 1 : home);
    else yield* fromExit ? this.advanceTo(home + 1) : this.enter(home);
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
    if (event !== "stepFrame" && event !== "prepareFrame" && !this.refuses("updateStage")) {
      yield* this.prepare();
      yield* this.draw();
      yield* this.player.effects.playTransition();
    }
  }

  get playing(): boolean {
    return !this.stopped && this.framesLeft > 0;
  }

  /** Whether the frame's wait should end early, for a `play done` or a move to another movie. */
  get returning(): boolean {
    return this.plays.at(-1)?.done === true || this.pendingMove !== undefined;
  }

  /** Only the script that came from a projector's lingo.ini hears this. Others may have a handler of the name. */
  private *startUp(): Work {
    const { cast, scripts, messages } = this.player;
    const member = cast.libraries.find(({ name }) => name === START_UP_CAST)?.members[0];
    // Its handler is its class's, unless it has properties.
    const targets = member ? [scripts.classOf(member), scripts.ofMember(member)] : [];
    if (member) yield* messages.toLevel(messages.event("startUp"), targets, "movie");
  }

  private *startMovie(frame: number): Work {
    const { messages, timeouts, score, rules } = this.player;
    if (rules.sendsSpriteEvents) {
      this.player.channels.preview(frame);
      yield* messages.toMovie(messages.event("prepareMovie"));
    }
    yield* timeouts.relay("prepareMovie");
    yield* this.arrive(this.next ?? frame);
    const { visit } = this;
    yield* messages.toMovie(messages.event("startMovie"));
    yield* timeouts.relay("startMovie");
    if (this.visit === visit && this.playing) yield* this.announceEntry();
    if (score.transitionAt(this.frame)) yield* this.player.effects.playTransition();
  }

  private *closeMovie(): Work {
    const { messages, channels, timeouts } = this.player;
    yield* this.tellEach("endSprite", [channels.frame, ...channels.sprites]);
    yield* messages.toMovie(messages.event("stopMovie"));
    yield* timeouts.relay("stopMovie");
    timeouts.dropTransient();
  }

  private *enter(frame: number): Work {
    if (!this.playing) return;
    const { messages, effects } = this.player;
    // A wait inside `go` would let the rest of its handler run before enterFrame, so there the transition comes last.
    const isInHandler = messages.active !== undefined;
    yield* this.arrive(frame);
    if (effects.isExpecting && !isInHandler) yield* effects.playTransition();
    yield* this.announceEntry();
    if (effects.isExpecting) yield* effects.playTransition();
  }

  private *announceEntry(): Work {
    const { messages, rules } = this.player;
    if (rules.sendsStepMovie) yield* messages.toMovie(messages.event("stepMovie"));
    if (messages.isWorthSending("enterFrame", "enterframe")) yield* this.broadcast("enterFrame");
  }

  private broadcast(event: string): Work<unknown> {
    const { messages } = this.player;
    return this.tellsSprites ? messages.toAll(messages.event(event)) : messages.toFrame(messages.event(event));
  }

  /** Everything up to the drawing of the frame. */
  private *arrive(frame: number): Work {
    const { player } = this;
    this.next = undefined;
    player.effects.expect(player.score.transitionAt(frame));
    if (!player.rules.keepsSpriteChanges) player.channels.dropChanges();
    if (frame === this.frame && !this.opening) {
      this.visit++;
      this.tempo.repeatFrame();
      if (player.palettes.isChanged) player.palettes.follow();
    } else {
      yield* this.moveTo(frame);
    }
    yield* this.prepare();
    player.sounds.followScore();
    yield* this.draw();
  }

  private *moveTo(frame: number): Work {
    const { player } = this;
    const changing = player.channels.changingAt(frame);
    yield* this.tellEach("endSprite", changing);
    this.frame = frame;
    this.opening = false;
    this.visit++;
    this.tempo.startFrame();
    if (player.observed) player.report({ kind: "frame", marker: player.score.markerAt(frame) });
    player.palettes.follow();
    player.channels.follow(changing);
    for (const channel of changing) channel.isBeginning = player.rules.sendsSpriteEvents;
    yield* this.tellEach("beginSprite", changing);
  }

  private *prepare(): Work {
    const { messages, timeouts } = this.player;
    if (this.actorList.count > 0) yield* messages.toLevel(messages.event("stepFrame"), this.actorList.items, "object");
    if (this.tellsSprites && messages.isWorthSending("prepareFrame", "prepareframe"))
      yield* this.broadcast("prepareFrame");
    if (timeouts.any) yield* timeouts.relay("prepareFrame");
  }

  private *draw(): Work {
    const { beforeDraw, effects, options } = this.player;
    if (beforeDraw.size > 0) for (const work of [...beforeDraw.values()]) yield* work();
    options.onDraw?.();
    effects.leaveTrails();
  }

  /** The tempo's wait, exitFrame, and on to the next frame unless a handler has gone elsewhere. */
  private *finishFrame(wait: Wait): Work {
    const { timeouts, scheduler } = this.player;
    const { pendingMove } = this;
    this.pendingMove = undefined;
    if (pendingMove) yield* pendingMove;
    if (!wait.isAsleep && !this.frameEdits) this.player.effects.unlock();
    yield* this.tempo.wait(wait);
    if (!this.playing || this.returning) return;
    this.framesLeft--;
    this.hasPlayedFrame = true;
    const { visit } = this;
    if ((this.next ?? this.frame) === this.frame) {
      yield* this.broadcast("exitFrame");
      if (timeouts.any) yield* timeouts.relay("exitFrame");
    }
    if (this.visit === visit && !scheduler.reached(this.tempo.heldUntil)) yield* this.tempo.wait({});
    if (this.visit === visit && !this.returning) yield* this.advanceTo(this.next ?? this.frame + 1);
  }

  private advanceTo(frame: number): Work {
    const { score, movie } = this.player;
    if (frame <= score.lastFrame || !this.playing) return this.enter(frame);
    return movie.data.loop ? this.enter(1) : this.stopMovie();
  }

  private get tellsSprites(): boolean {
    return this.player.rules.sendsSpriteEvents || this.player.scripts.asksForSpriteEvents;
  }

  private *tellEach(event: string, channels: readonly Channel[]): Work {
    const { messages } = this.player;
    for (const channel of this.tellsSprites ? channels : []) {
      channel.isBeginning = false;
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
        return !this.player.rules.nestsFrames && (frame === this.frame || this.entriesUnderWay() > 1);
      case "exitFrame":
        // The sprites after this one, and the frame script, are still owed their exitFrame.
        return frame === this.frame && active.level !== "frame" && active.level !== "movie";
      default:
        return false;
    }
  }

  /** With two of these running, Director 4 moves the playhead without telling scripts, so that `go` cannot recurse. */
  private entriesUnderWay(): number {
    let entries = 0;
    for (let at = this.player.messages.active; at; at = at.caller) {
      if (at.delivery.message === "enterFrame" || at.delivery.message === "stepMovie") entries++;
    }
    return entries;
  }
}
