/** Runs each Flash sprite in Ruffle, a frame at a time as the movie's clock moves, and gives it the movie's mouse and keys. */

import { isReplaying } from "../../members/flash/answers.ts";
import { placeIn } from "../../members/flash/placing.ts";
import type { FlashEngine, FlashPlayback, FlashValue } from "../../members/flash/playback.ts";
import { readSwf, type Swf } from "../../members/flash/swf.ts";
import { ROOT, textOf } from "../../members/flash/variables.ts";
import { DEFAULT_FRAME_RATE } from "../../members/placeholder/terms.ts";
import type { MemberOf } from "../../movie/data.ts";
import { inks } from "../../movie/inks.ts";
import { limits } from "../../movie/limits.ts";
import type { Player } from "../../player/player.ts";
import type { Channel } from "../../player/sprite/channel.ts";
import { isOffStage } from "../../player/sprite/geometry.ts";
import { fail, fetchMedia, type PageViewing, type SpriteMedia } from "../followers.ts";
import { KeyFollower } from "./key-follower.ts";
import { RuffleMovie } from "./ruffle-movie.ts";
import type { Sandbox } from "./sandbox.ts";

/** A movie that is further behind than this, as after a rewind, goes straight to its frame. */
const MOST_FRAMES_BEHIND = 600;
/** A page that is playing sees a new sprite sooner than this. */
const SEEN_LATE_MS = 250;
const MOST_STEPS_AT_ONCE = 30;
/** Its picture is drawn as finely as the page shows the stage, but within these. */
const MOST_PIXELS = 1_500_000;
const FINEST = 2;

export class FlashSpriteMedia implements SpriteMedia, FlashEngine {
  private movie: RuffleMovie | undefined;
  private swf!: Swf;
  private readonly picture = document.createElement("canvas");
  private isDestroyed = false;
  private isStale = true;
  private drawnInk: number | undefined;
  private drawnSize = "";
  private scale = 1;
  /** The time on the movie's clock of its latest frame. */
  private steppedAt: number;
  /** What it asks for before this time was recorded already, by the run that has been rewound. */
  private readonly firstSeenAt: number;
  private frame = 1;
  private plays = true;
  /** As in Director, it takes the keys from a click on it until a click elsewhere. */
  private hasFocus = false;
  private readonly keys: KeyFollower;
  private pointer: { place?: [number, number]; isDown: boolean; clickedAt: number };

  constructor(
    private readonly playback: FlashPlayback,
    private readonly sprite: Channel,
    private readonly player: Player,
    private readonly sandbox: Promise<Sandbox>,
  ) {
    this.steppedAt = sprite.shownAt;
    const isRewound =
      (player.options.tape ?? player.options.inputs) && player.scheduler.now - sprite.shownAt > SEEN_LATE_MS;
    this.firstSeenAt = isRewound ? player.scheduler.now : 0;
    this.pointer = { isDown: false, clickedAt: player.mouse.lastClickAt };
    this.keys = new KeyFollower(player.keyboard);
    this.start().catch((error) => fail(playback, player, error));
  }

  private get data(): MemberOf<"flash"> {
    return this.playback.settings;
  }

  follow(_sprite: Channel, { paused, muted, volume, scale }: PageViewing): void {
    const { movie, player } = this;
    this.scale = scale;
    if (!movie) return;
    const isCaughtUp = this.catchUp();
    movie.volume = isCaughtUp && !muted && player.sounds.enabled && this.data.sound !== false ? volume : 0;
    movie.sandbox.setAudible(!paused && navigator.userActivation?.hasBeenActive !== false);
    this.followMouse(movie);
    for (const [action, key] of this.keys.changes(this.hasFocus && this.sprite.visible)) {
      movie.key(action, key);
      this.isStale = true;
    }
    if (isCaughtUp) this.draw(movie);
    for (const text of paused ? [] : movie.addresses.splice(0)) {
      if (!isReplaying(player)) player.input({ kind: "flash", sprite: this.sprite.number, text });
    }
  }

  hide(): void {
    this.movie?.sandbox.setAudible(false);
  }

  destroy(): void {
    this.isDestroyed = true;
    this.movie?.destroy();
    this.movie = this.playback.engine = undefined;
  }

  progress(): string {
    this.catchUp();
    return `${this.frame} ${this.plays && this.data.frameCount !== 1 ? "playing" : "stopped"}`;
  }

  retime(): void {
    this.catchUp();
    this.steppedAt = this.player.scheduler.now;
  }

  move(frame: number | undefined, plays: boolean): void {
    if (frame === undefined) this.call(ROOT, plays ? "play" : "stop", []);
    else this.call(ROOT, plays ? "gotoAndPlay" : "gotoAndStop", [frame]);
    if (frame !== undefined) {
      this.steppedAt = this.player.scheduler.now;
      this.movie?.settle();
    }
    [this.frame, this.plays] = [this.currentFrame(), plays];
  }

  get(path: string): string {
    return this.caughtUp().get(path);
  }

  set(path: string, value: FlashValue): void {
    this.caughtUp().set(path, value);
    this.isStale = true;
  }

  call(object: string, method: string, args: readonly FlashValue[]): string {
    this.isStale = true;
    return this.caughtUp().call(object, method, args);
  }

  callFrame(frame: string): void {
    this.caughtUp().callFrame(frame);
    this.isStale = true;
  }

  /** Ruffle tells of a button or a field only by its cursor, so the pointer goes there and back. */
  hit(across: number, down: number): string {
    const movie = this.caughtUp();
    // It may have been shrunk while it was out of sight.
    this.resize(movie, this.size());
    movie.point("move", [across, down]);
    const { cursor } = movie.canvas.style;
    movie.point("move", this.pointer.place);
    if (cursor === "pointer" || cursor === "text") return cursor === "text" ? "editText" : "button";
    const isFilled = movie.call(ROOT, "hitTest", [across * this.swf.width, down * this.swf.height, true]);
    return /true|1/.test(isFilled) ? "normal" : "background";
  }

  private async start(): Promise<void> {
    const { playback, player } = this;
    const [sandbox, file] = await Promise.all([this.sandbox, fetchMedia(playback, player)]);
    const swf = readSwf(new Uint8Array(await file.arrayBuffer()));
    if (!swf) throw new Error("its file is damaged");
    const movie = new RuffleMovie(sandbox, swf, swf.frameRate || DEFAULT_FRAME_RATE);
    try {
      if (!this.isDestroyed) await movie.start(...this.size());
    } catch (error) {
      this.isDestroyed = true;
      throw error;
    } finally {
      if (this.isDestroyed) movie.destroy();
    }
    if (this.isDestroyed) return;
    [this.movie, this.swf] = [movie, swf];
    this.frame = this.currentFrame();
    if (this.steppedAt < this.firstSeenAt - playback.frameLength * movie.steps) movie.addresses.length = 0;
    this.steppedAt += Math.min(playback.frameLength, 1000) * (movie.steps - 1);
    for (const [path, value] of playback.variables) movie.set(path, value);
    const behind = (player.scheduler.now - this.steppedAt) / playback.frameLength;
    if (playback.wasMoved || this.data.pausedAtStart || behind > MOST_FRAMES_BEHIND) {
      this.steppedAt = player.scheduler.now;
      this.move(playback.frame, playback.rate !== 0);
    }
    playback.engine = this;
  }

  private caughtUp(): RuffleMovie {
    this.catchUp();
    return this.movie as RuffleMovie;
  }

  /** Says whether it got there. */
  private catchUp(): boolean {
    const { movie, playback, player, data } = this;
    for (let steps = 0; movie && player.scheduler.reached(this.steppedAt + playback.frameLength); steps++) {
      if (steps === MOST_STEPS_AT_ONCE) return false;
      this.steppedAt += playback.frameLength;
      if (this.plays && !data.loop && this.frame === data.frameCount) movie.call(ROOT, "stop", []);
      movie.step();
      if (this.steppedAt < this.firstSeenAt) movie.addresses.length = 0;
      // ActionScript cannot ask whether a movie is playing, only whether it has moved.
      const frame = this.currentFrame();
      [this.plays, this.frame, this.isStale] = [frame !== this.frame, frame, true];
    }
    return true;
  }

  private currentFrame(): number {
    return Number(textOf(this.movie?.get(`${ROOT}._currentframe`) ?? "")) || this.playback.frame;
  }

  private followMouse(movie: RuffleMovie): void {
    const { sprite, pointer: before } = this;
    const { mouse } = this.player;
    const front = mouse.present && mouse.activeSpriteAt(mouse.x, mouse.y);
    const isCovered = front && (front.locZ - sprite.locZ || front.number - sprite.number) > 0;
    const isReached = mouse.present && sprite.visible && !isCovered && this.data.buttonsEnabled !== false;
    const place = isReached ? placeIn(sprite, this.data, mouse.x, mouse.y) : undefined;
    // A quick click may have come and gone since the last look.
    const isPressed = mouse.lastClickAt !== before.clickedAt;
    const wasDown = before.isDown || (isPressed && place !== undefined);
    const isDown = wasDown && mouse.buttons.has(0);
    const hasMoved = String(place) !== String(before.place);
    if (isPressed) this.hasFocus = place !== undefined;
    if (hasMoved) movie.point("move", place);
    if (isPressed && place) movie.point("down", place);
    if (wasDown && !isDown) movie.point("up", place);
    this.isStale ||= hasMoved || isPressed || isDown !== before.isDown;
    this.pointer = { place, isDown, clickedAt: mouse.lastClickAt };
  }

  /** In CSS pixels. */
  private size(): [number, number] {
    const { width, height } = this.sprite;
    const finest = Math.min(FINEST, Math.sqrt(MOST_PIXELS / (width * height || 1)));
    const fineness = this.data.imageEnabled === false ? 0 : Math.min(Math.max(1, this.scale), finest);
    const side = (length: number): number =>
      Math.max(1, Math.min(Math.round((length * fineness) / devicePixelRatio), limits.side));
    return [side(width), side(height)];
  }

  private resize(movie: RuffleMovie, size: [number, number]): void {
    if (`${size}` === this.drawnSize) return;
    [this.drawnSize, this.isStale] = [`${size}`, true];
    movie.resize(...size);
    movie.settle();
  }

  private draw(movie: RuffleMovie): void {
    const { picture, sprite, player } = this;
    const isInSight = sprite.visible && !isOffStage(sprite, player.movie.data.stage);
    // Games leave Flash playing beside the stage. Ruffle draws each frame that it runs, unless it has no room to.
    this.resize(movie, isInSight ? this.size() : [0, 0]);
    if (!isInSight || this.data.imageEnabled === false || (!this.isStale && sprite.ink === this.drawnInk)) return;
    [this.isStale, this.drawnInk] = [false, sprite.ink];
    movie.settle();
    const { canvas } = movie;
    const surface = Object.assign(picture, { width: canvas.width, height: canvas.height }).getContext(
      "2d",
    ) as CanvasRenderingContext2D;
    // Every other ink leaves the Flash movie's background out.
    surface.fillStyle = sprite.ink === inks.copy ? movie.background : "transparent";
    surface.fillRect(0, 0, picture.width, picture.height);
    surface.drawImage(canvas, 0, 0);
    this.playback.picture = picture;
    this.player.revision++;
  }
}
