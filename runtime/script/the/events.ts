import { notePoll, running } from "../../player/running.ts";
import type { Work } from "../../player/scheduler.ts";
import { handlersOf } from "../../player/scripts/handlers.ts";
import { lineUnder } from "../../player/text/geometry.ts";
import { constant, LingoError, LingoObject, Point, toInteger, toText, type Value } from "../../values/index.ts";
import { rollover } from "../host/devices.ts";
import { MovieScript } from "../script.ts";
import { type Sprite, sprite } from "../sprite/sprite.ts";
import { channelOf } from "../sprite/sprite-base.ts";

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

class FrameHook {
  target: Value = 0;
}

function underMouse(ask: (sprite: Sprite, point: Point) => number): number {
  const { mouse } = running();
  return rollover() ? ask(sprite(rollover()), new Point(mouse.x, mouse.y)) : -1;
}

/** The properties for primary handlers, and for text under the mouse or being edited. */
export abstract class EventTerms {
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
    return running().part(FrameHook).target;
  }
  set perFrameHook(hook: Value) {
    const player = running();
    const { messages, beforeDraw } = player;
    player.part(FrameHook).target = hook;
    function* tell(): Work {
      yield* messages.toLevel(messages.event("mAtFrame", undefined, [player.frame, 1]), [hook], "object");
    }
    if (hook instanceof LingoObject) beforeDraw.set("perFrameHook", constant(tell));
    else beforeDraw.delete("perFrameHook");
  }

  /**
   * How many characters come before the selection.
   * @range count
   */
  get selStart(): number {
    return running().keyboard.selection[0];
  }
  set selStart(offset: number) {
    const { keyboard } = running();
    keyboard.select(toInteger(offset), Math.max(toInteger(offset), keyboard.selection[1]));
  }

  /**
   * How many characters come before the end of the selection.
   * @range count
   */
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
   * @range count
   */
  get mouseChar(): number {
    notePoll();
    return underMouse((text, point) => text.pointToChar(point));
  }

  /**
   * The number of the word under the mouse, or -1.
   * @polls
   */
  get mouseWord(): number {
    notePoll();
    return underMouse((text, point) => text.pointToWord(point));
  }

  /**
   * The number of the item under the mouse, or -1.
   * @polls
   */
  get mouseItem(): number {
    notePoll();
    return underMouse((text, point) => text.pointToItem(point));
  }

  /**
   * The number of the line that is level with the mouse, in the text that it is over, or -1.
   * @polls
   */
  get mouseLine(): number {
    notePoll();
    return underMouse((text, point) => lineUnder(channelOf(text), point.locH, point.locV));
  }

  /**
   * The number of the member under the mouse, or -1.
   * @polls
   * @range any
   */
  get mouseCast(): number {
    notePoll();
    return underMouse((shown) => shown.castNum);
  }
}
