import { notePoll } from "../../player/running.ts";
import { oneOf } from "../../script/coercions.ts";
import { channelOf, playerOf, type SpriteBase } from "../../script/sprite/sprite-base.ts";
import { mixIn } from "../../script/term-classes.ts";
import {
  type LingoSymbol,
  Point,
  symbol,
  toBoolean,
  toInteger,
  toNumber,
  toText,
  unexpected,
  type Value,
} from "../../values/index.ts";
import { hitAt } from "./placing.ts";
import { type FlashPlayback, playbackOf } from "./playback.ts";
import { FlashSettings } from "./settings.ts";
import { FlashSprite } from "./timeline-sprite.ts";
import { FlashObject, forFlash, pathOf } from "./variables.ts";

/** Lingo's names for the properties of a movie clip, and Flash's. */
const PROPERTIES: Record<string, string> = {
  posX: "_x",
  posY: "_y",
  scaleX: "_xscale",
  scaleY: "_yscale",
  visible: "_visible",
  rotate: "_rotation",
  alpha: "_alpha",
  name: "_name",
  width: "_width",
  height: "_height",
  target: "_target",
  url: "_url",
  dropTarget: "_droptarget",
  totalFrames: "_totalframes",
  currentFrame: "_currentframe",
  lastFrameLoaded: "_framesloaded",
};

/** The terms of a Flash movie's sprite. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the interface's terms are mixed in below.
export abstract class FlashMovieSprite extends FlashSprite {
  override get frame(): number {
    return followed(this).frame;
  }
  override set frame(frame: number) {
    playback(this).move(inRange(this, toInteger(frame)), followed(this).rate !== 0);
  }

  override get playing(): boolean {
    return followed(this).rate !== 0;
  }

  override play(): void {
    const { frame, rate, data } = followed(this);
    playback(this).move(rate === 0 && frame === data.frameCount ? 1 : undefined, true);
  }

  override stop(): void {
    playback(this).move(undefined, false);
  }

  override hold(): void {
    playback(this).move(undefined, false);
  }

  override rewind(): void {
    playback(this).move(1, followed(this).rate !== 0);
  }

  override goToFrame(target: number | string): void {
    const frame = typeof target === "string" ? FlashSprite.prototype.findLabel.call(this, target) : toInteger(target);
    playback(this).move(frame > 0 ? inRange(this, frame) : undefined, true);
  }

  /** Whether this sprite is heard. By default, as its member has it. */
  get sound(): boolean {
    return playback(this).settings.sound ?? true;
  }
  set sound(isOn: boolean) {
    playback(this).own.sound = toBoolean(isOn);
  }

  /** Whether this sprite repeats. By default, as its member has it. */
  get loop(): boolean {
    return playback(this).settings.loop ?? false;
  }
  set loop(isOn: boolean) {
    playback(this).own.loop = toBoolean(isOn);
  }

  /**
   * A variable of the Flash movie: as text or, with `asText` false, as a number, a string or a reference to an object.
   * @polls
   */
  getVariable(name: string, asText: Value = true): Value {
    notePoll();
    return FlashObject.read(channelOf(this), playerOf(this), pathOf(toText(name)), toBoolean(asText));
  }

  /** Sets a variable of the Flash movie. */
  setVariable(name: string, value: Value): void {
    playback(this).set(pathOf(toText(name)), forFlash(value));
  }

  /**
   * A property, such as `#posX` or `#currentFrame`, of a movie clip, or of the whole Flash movie for "". It is text.
   * @polls
   */
  getFlashProperty(clip: string, property: LingoSymbol): Value {
    notePoll();
    return FlashObject.read(channelOf(this), playerOf(this), propertyPath(clip, property), true);
  }

  /** Sets a property of a movie clip. */
  setFlashProperty(clip: string, property: LingoSymbol, value: Value): void {
    playback(this).set(propertyPath(clip, property), forFlash(value));
  }

  /** Runs the actions of a frame or a label, without going there. */
  callFrame(frame: number | string): void {
    playback(this).engine?.callFrame(toText(frame));
  }

  /**
   * What is at a point of the stage: `#background`, `#normal`, `#button` or `#editText`.
   * @polls
   */
  hitTest(place: Point): LingoSymbol {
    notePoll();
    if (!(place instanceof Point)) throw unexpected("a point", place);
    return symbol(hitAt(channelOf(this), playerOf(this), toNumber(place.locH), toNumber(place.locV)));
  }

  /**
   * Whether the mouse is over one of the Flash movie's buttons.
   * @polls
   */
  get mouseOverButton(): boolean {
    notePoll();
    const { x, y } = playerOf(this).mouse;
    return hitAt(channelOf(this), playerOf(this), x, y) === "button";
  }
}

export interface FlashMovieSprite extends FlashSettings {}

mixIn(FlashMovieSprite, FlashSettings);

function playback(sprite: SpriteBase): FlashPlayback {
  return playbackOf(channelOf(sprite), playerOf(sprite));
}

function followed(sprite: SpriteBase): FlashPlayback {
  notePoll();
  return playback(sprite).follow(channelOf(sprite).number);
}

function inRange(sprite: SpriteBase, frame: number): number {
  return Math.max(1, Math.min(frame, playback(sprite).data.frameCount ?? 1));
}

function propertyPath(clip: string, property: LingoSymbol): string {
  return `${pathOf(toText(clip))}.${PROPERTIES[oneOf("property of a movie clip", property, Object.keys(PROPERTIES))]}`;
}
