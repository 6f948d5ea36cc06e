import type { Key } from "../../player/input/keys.ts";
import { notePoll, running } from "../../player/running.ts";
import { covers } from "../../player/sprite/hit-test.ts";
import { toInteger, type Value } from "../../values/index.ts";
import type { Sprite } from "../sprite/sprite.ts";

/**
 * Whether the mouse is over a sprite. With no sprite, the number of the front sprite under the mouse, or 0.
 * @polls
 * @pure
 */
export function rollover(which?: number | Sprite): number {
  notePoll();
  const { mouse, channels } = running();
  if (!mouse.present) return 0;
  if (which === undefined) return mouse.spriteAt(mouse.x, mouse.y)?.number ?? 0;
  return Number(covers(channels.get(toInteger(which)), mouse.x, mouse.y));
}

/**
 * Whether a key is held, given its character or its key code.
 * @polls
 * @pure
 */
export function keyPressed(key: string | number): boolean {
  notePoll();
  const isWanted = ({ code, character }: Key): boolean =>
    typeof key === "string" ? character.toLowerCase() === key.toLowerCase() : code === toInteger(key);
  return running().keyboard.held.poll(isWanted) !== undefined;
}

/**
 * Sets the pointer for the whole stage: -1 arrow, 1 I-beam, 2 crosshair, 4 wait, 200 none, 260 hand, 280 finger,
 * a list of a 1-bit member and its mask, or a cursor member.
 */
export function cursor(shape: Value): void {
  running().cursor = shape;
}

/** Drops the clicks and keys that are waiting to be handled. */
export function flushInputEvents(): void {
  running().inputQueue.flush();
}
