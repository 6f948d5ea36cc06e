import { running } from "../player/running.ts";
import { isWaiting, type Waiting } from "../player/scheduler.ts";
import { LEAVE_HANDLER } from "../player/scripts/messages.ts";
import { LingoError, type LingoSymbol, toInteger, toText, type Value } from "../values/index.ts";
import type { Sprite } from "./sprite/sprite.ts";

type Message = string | LingoSymbol;

/**
 * Sends a message to a sprite's behaviors, and on along the message path. Sprite 0 is the frame script.
 * Gives 0 if nothing has the handler.
 * @sends
 */
export function sendSprite(which: number | Sprite, message: Message, ...args: Value[]): Value {
  const { scheduler, messages, channels } = running();
  const number = Math.max(0, toInteger(which));
  const delivery = messages.message(toText(message), args, number);
  const result = scheduler.start(messages.alongPath(delivery, channels.get(number)));
  return delivery.wasAnswered ? result : 0;
}

/**
 * Sends a message to every sprite's behaviors, and then to the frame script.
 * @sends
 */
export function sendAllSprites(message: Message, ...args: Value[]): Value {
  const { scheduler, messages } = running();
  return scheduler.start(messages.toAll(messages.message(toText(message), args)));
}

/**
 * Calls a handler of one object, which must have it, or of each object in a list that has it.
 * @sends
 */
export function call(message: Message, target: Value, ...args: Value[]): Value {
  const { scheduler, messages } = running();
  return scheduler.start(messages.toObjects(messages.message(toText(message), args), target));
}

/** Leaves the handler, and sends its message on to the next level of the path. */
export function pass(): never {
  const { active } = running().messages;
  if (!active) throw new LingoError("pass needs a message to pass on.");
  active.delivery.passed = true;
  throw LEAVE_HANDLER;
}

/** Keeps the message from the behaviors and levels that have not had it yet. */
export function stopEvent(): void {
  const { active } = running().messages;
  if (active) active.delivery.stopped = true;
}

/** Director 4's name for `stopEvent`. It is how a primary handler keeps an event. */
export function dontPassEvent(): void {
  stopEvent();
}

/** Leaves this handler and all those that called it. */
export function abort(): never {
  throw LEAVE_HANDLER;
}

/** @notLingo The result of a call that may have begun to wait. `yield complete(handler())` gives it either way. */
export function complete<T extends Value>(result: T | Waiting<T>): T;
// biome-ignore lint/suspicious/noConfusingVoidType: it is what one of several methods gives
export function complete(result: void | Waiting): undefined;
export function complete<T extends Value>(result: unknown): T {
  if (!isWaiting(result)) return result as T;
  const { scheduler, messages } = running();
  return scheduler.start(messages.drive(result)) as T;
}
