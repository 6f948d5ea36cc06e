import { copyOf } from "../../player/effects.ts";
import { running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import { handlersOf } from "../../player/scripts/handlers.ts";
import { scriptOf } from "../../player/scripts/scripts.ts";
import { LingoError, LingoObject, Point, toBoolean, toInteger, toText, type Value } from "../../values/index.ts";
import { rollover } from "../host/devices.ts";
import { MovieScript } from "../script.ts";
import { type Sprite, sprite } from "../sprite/sprite.ts";
import { HostTerms } from "./host.ts";

/** Runs the Lingo of a primary handler. The name of a movie script's handler needs no compiler. */
class PrimaryHandler extends MovieScript {
  readonly #text: string;

  constructor(text: string) {
    super();
    this.#text = text;
  }

  #run(): unknown {
    const { scripts, movie } = running();
    const key = this.#text.trim().toLowerCase();
    const owner = scripts.movieHandler(key);
    if (owner) return handlersOf(owner).get(key)?.call(owner);
    if (!movie.lingo) throw new LingoError(`The primary handler "${this.#text}" needs the Lingo compiler.`);
    return movie.lingo.do(this.#text);
  }

  mouseDown(): unknown {
    return this.#run();
  }

  mouseUp(): unknown {
    return this.#run();
  }

  keyDown(): unknown {
    return this.#run();
  }

  keyUp(): unknown {
    return this.#run();
  }

  timeOut(): unknown {
    return this.#run();
  }
}

function primary(event: string): string {
  return running().messages.primaries.get(event)?.text ?? "";
}

function setPrimary(event: string, lingo: Value): void {
  const { primaries } = running().messages;
  const text = lingo === 0 ? "" : toText(lingo);
  if (text.trim() === "") primaries.delete(event);
  else primaries.set(event, { text, script: new PrimaryHandler(text) });
}

const frameHooks = new WeakMap<object, Value>();

function underMouse(ask: (sprite: Sprite, point: Point) => number): number {
  const { mouse } = running();
  return rollover() ? ask(sprite(rollover()), new Point(mouse.x, mouse.y)) : -1;
}

/** The properties for primary handlers, for the playhead's channels, and for text under the mouse or being edited. */
export abstract class EventTerms extends HostTerms {
  /** Lingo that runs first for each mouseDown. The event goes on from there, unless it calls `stopEvent`. */
  get mouseDownScript(): string {
    return primary("mousedown");
  }
  set mouseDownScript(lingo: string) {
    setPrimary("mousedown", lingo);
  }

  /** Lingo that runs first for each mouseUp. The event goes on from there, unless it calls `stopEvent`. */
  get mouseUpScript(): string {
    return primary("mouseup");
  }
  set mouseUpScript(lingo: string) {
    setPrimary("mouseup", lingo);
  }

  /** Lingo that runs first for each keyDown. The event goes on from there, unless it calls `stopEvent`. */
  get keyDownScript(): string {
    return primary("keydown");
  }
  set keyDownScript(lingo: string) {
    setPrimary("keydown", lingo);
  }

  /** Lingo that runs first for each keyUp. The event goes on from there, unless it calls `stopEvent`. */
  get keyUpScript(): string {
    return primary("keyup");
  }
  set keyUpScript(lingo: string) {
    setPrimary("keyup", lingo);
  }

  /** Lingo that runs first for each timeOut. The event goes on from there, unless it calls `stopEvent`. */
  get timeoutScript(): string {
    return primary("timeout");
  }
  set timeoutScript(lingo: string) {
    setPrimary("timeout", lingo);
  }

  /** Director 4's object whose `mAtFrame` is called at each drawing of the stage, or 0. */
  get perFrameHook(): Value {
    return frameHooks.get(running()) ?? 0;
  }
  set perFrameHook(hook: Value) {
    const player = running();
    const { messages, beforeDraw } = player;
    frameHooks.set(player, hook);
    function* tell(): Work {
      yield* messages.toLevel(messages.event("mAtFrame", undefined, [player.frame, 1]), [hook], "object");
    }
    if (hook instanceof LingoObject) beforeDraw.set("perFrameHook", tell);
    else beforeDraw.delete("perFrameHook");
  }

  /** While it is on, the stage goes on showing the sprites as they were. */
  get updateLock(): boolean {
    return running().effects.locked !== undefined;
  }
  set updateLock(locked: boolean) {
    const player = running();
    player.effects.locked = toBoolean(locked) ? (player.effects.locked ?? player.displayList().map(copyOf)) : undefined;
    player.revision++;
  }

  /** The number, as in `puppetTransition`, of the frame's transition, or 0. */
  get frameTransition(): number {
    return running().score.transitionAt(running().frame)?.transitionType ?? 0;
  }

  /** Whether `pause` is holding the playhead. */
  get pauseState(): boolean {
    return running().playhead.tempo.paused;
  }

  /** The number of the frame's script, or 0. */
  get frameScript(): number {
    const { channels, cast } = running();
    const [first] = channels.frame.span?.behaviors ?? [];
    return first === undefined ? 0 : cast.get(scriptOf(first)).fullNumber;
  }

  /** The number of the score's sound in channel 1, or 0. */
  get frameSound1(): number {
    return scoreSound(1);
  }

  /** The number of the score's sound in channel 2, or 0. */
  get frameSound2(): number {
    return scoreSound(2);
  }

  /** How many characters come before the selection. */
  get selStart(): number {
    return running().keyboard.selection[0];
  }
  set selStart(offset: number) {
    const { keyboard } = running();
    keyboard.select(toInteger(offset), Math.max(toInteger(offset), keyboard.selection[1]));
  }

  /** How many characters come before the end of the selection. */
  get selEnd(): number {
    return running().keyboard.selection[1];
  }
  set selEnd(offset: number) {
    const { keyboard } = running();
    keyboard.select(Math.min(toInteger(offset), keyboard.selection[0]), toInteger(offset));
  }

  /** The text that is selected in the field that takes typing. */
  get selection(): string {
    const { focus, selection } = running().keyboard;
    return focus?.member?.textData?.text?.slice(...selection) ?? "";
  }

  /**
   * The number of the character under the mouse, or -1.
   * @polls
   */
  get mouseChar(): number {
    return underMouse((text, point) => text.pointToChar(point));
  }

  /**
   * The number of the word under the mouse, or -1.
   * @polls
   */
  get mouseWord(): number {
    return underMouse((text, point) => text.pointToWord(point));
  }

  /**
   * The number of the item under the mouse, or -1.
   * @polls
   */
  get mouseItem(): number {
    return underMouse((text, point) => text.pointToItem(point));
  }

  /**
   * The number of the line under the mouse, or -1.
   * @polls
   */
  get mouseLine(): number {
    return underMouse((text, point) => text.pointToLine(point));
  }

  /**
   * The number of the member under the mouse, or -1.
   * @polls
   */
  get mouseCast(): number {
    return underMouse((shown) => shown.castNum);
  }
}

function scoreSound(channel: number): number {
  const { score, cast, frame } = running();
  const span = score.sounds.at(channel, frame);
  return span ? cast.get(span.member).fullNumber : 0;
}
