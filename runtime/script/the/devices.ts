import { notePoll, running } from "../../player/running.ts";
import { TICK } from "../../player/scheduler.ts";
import { Point, toInteger } from "../../values/index.ts";
import { rollover } from "../host/devices.ts";
import type { Member } from "../member/member.ts";
import { sprite } from "../sprite/sprite.ts";

/** The properties of the mouse and the keys. */
export abstract class DeviceTerms {
  /**
   * How far the mouse is from the left of the stage.
   * @polls
   */
  get mouseH(): number {
    notePoll();
    return running().mouse.locate().x;
  }

  /**
   * How far the mouse is from the top of the stage.
   * @polls
   */
  get mouseV(): number {
    notePoll();
    return running().mouse.locate().y;
  }

  /**
   * Where the mouse is.
   * @polls
   */
  get mouseLoc(): Point {
    notePoll();
    return new Point(this.mouseH, this.mouseV);
  }

  /**
   * Whether the button is down.
   * @polls
   */
  get mouseDown(): boolean {
    notePoll();
    return running().mouse.buttons.poll((button) => button === "left") !== undefined;
  }

  /**
   * Whether the button is up.
   * @polls
   */
  get mouseUp(): boolean {
    notePoll();
    return !this.mouseDown;
  }

  /**
   * Whether the button is still down.
   * @polls
   */
  get stillDown(): boolean {
    notePoll();
    return this.mouseDown;
  }

  /**
   * Whether the right button is down.
   * @polls
   */
  get rightMouseDown(): boolean {
    notePoll();
    return running().mouse.buttons.poll((button) => button === "right") !== undefined;
  }

  /**
   * Whether the right button is up.
   * @polls
   */
  get rightMouseUp(): boolean {
    notePoll();
    return !this.rightMouseDown;
  }

  /**
   * The member under the mouse, or VOID.
   * @polls
   */
  get mouseMember(): Member | undefined {
    notePoll();
    const under = rollover();
    return under ? sprite(under).member : undefined;
  }

  /**
   * The front sprite under the mouse, or 0.
   * @polls
   */
  get rollover(): number {
    notePoll();
    return rollover();
  }

  /** The sprite that took the last click, or 0. */
  get clickOn(): number {
    return running().mouse.clickOn;
  }

  /** Where the last click was. */
  get clickLoc(): Point {
    return new Point(...running().mouse.clickLoc);
  }

  /** Whether the last two clicks came within half a second. */
  get doubleClick(): boolean {
    return running().mouse.doubleClick;
  }

  /**
   * Ticks since the last click.
   * @polls
   * @range clock
   */
  get lastClick(): number {
    notePoll();
    return ticksSince(Math.max(0, running().mouse.lastClickAt));
  }

  /**
   * Ticks since the mouse moved.
   * @polls
   * @range clock
   */
  get lastRoll(): number {
    notePoll();
    return ticksSince(running().mouse.lastMoveAt);
  }

  /**
   * Ticks since the last key.
   * @polls
   * @range clock
   */
  get lastKey(): number {
    notePoll();
    return ticksSince(running().keyboard.lastKeyAt);
  }

  /**
   * Ticks since the last click, move or key.
   * @polls
   * @range clock
   */
  get lastEvent(): number {
    notePoll();
    return Math.min(this.lastClick, this.lastRoll, this.lastKey);
  }

  /**
   * The character of the last key.
   * @polls
   */
  get key(): string {
    notePoll();
    return running().keyboard.key?.character ?? "";
  }

  /**
   * The code of the last key. The arrows are 123 left, 124 right, 125 down and 126 up.
   * @polls
   */
  get keyCode(): number {
    notePoll();
    return running().keyboard.key?.code ?? 0;
  }

  /**
   * The character of a key that is held, or "".
   * @polls
   */
  get keyPressed(): string {
    notePoll();
    return running().keyboard.held.poll((key) => key.character)?.character ?? "";
  }

  /** Whether this keyDown is the auto-repeat of a held key. Not in Director. */
  get keyRepeated(): boolean {
    return running().keyboard.repeated;
  }

  /**
   * Whether Shift is held.
   * @polls
   */
  get shiftDown(): boolean {
    notePoll();
    return running().keyboard.isHeld("shift");
  }

  /**
   * Whether Control is held.
   * @polls
   */
  get controlDown(): boolean {
    notePoll();
    return running().keyboard.isHeld("control");
  }

  /**
   * Whether Option or Alt is held.
   * @polls
   */
  get optionDown(): boolean {
    notePoll();
    return running().keyboard.isHeld("option");
  }

  /**
   * Whether Command is held.
   * @polls
   */
  get commandDown(): boolean {
    notePoll();
    return running().keyboard.isHeld("command");
  }

  /** The editable sprite that takes typing, or 0. Set to 0, none does; set to -1, the first does. */
  get keyboardFocusSprite(): number {
    return running().keyboard.focus?.number ?? 0;
  }
  set keyboardFocusSprite(value: number) {
    const { keyboard, channels } = running();
    if (toInteger(value) > 0) keyboard.focusOn(channels.get(toInteger(value)));
    else keyboard.dropFocus(toInteger(value) === 0);
  }
}

export function ticksSince(time: number): number {
  // The small addition keeps a whole number of ticks from rounding down.
  return Math.floor((running().scheduler.now - time) / TICK + 1e-6);
}
