/**
 * The limit on a movie's memory. What scripts make is added up, and after enough of it, what they still hold is
 * weighed. Sizes are reckoned and not asked of the engine, so that a movie passes or fails alike everywhere.
 */
import { aspectsOf } from "./aspects.ts";
import { Compound } from "./compound.ts";
import { LimitError } from "./error.ts";
import { Float } from "./number.ts";
import { type ValueState, valueState } from "./state.ts";

export const OBJECT_BYTES = 256;
export const ITEM_BYTES = 12;
/** Of a float, or of a string apart from its characters. */
const BOX_BYTES = 64;
/** Of a millisecond of sound, as a browser keeps it. */
export const SOUND_BYTES = 384;

/** A list whose latest item cost this much may be where the memory goes. */
const HEAVY_BYTES = 2048;
const MOST_GROWING = 4;

let weighings = 0;

/** Notes that a script has made something of this size. */
export function allocate(bytes: number): void {
  valueState().memoryLeft -= bytes;
}

export function bytesOfItem(item: unknown): number {
  if (typeof item === "number") return ITEM_BYTES;
  return typeof item === "string" ? BOX_BYTES + 2 * item.length : item instanceof Float ? BOX_BYTES : ITEM_BYTES;
}

/** Notes that a list of `count` items is taking `item`. */
export function noteGrowth(list: object, count: number, item: unknown): void {
  const state = valueState();
  state.memoryLeft -= bytesOfItem(item);
  const isHeavy = state.memoryLeftAtGrowth - state.memoryLeft > HEAVY_BYTES || (count & 255) === 255;
  if (isHeavy) watchGrowth(state, list);
  if (state.memoryLeft < 0) checkMemory();
  state.memoryLeftAtGrowth = state.memoryLeft;
}

/** A handler's local variables cannot be seen, so the lists that it is filling stand for them. */
function watchGrowth(state: ValueState, list: object): void {
  if (state.growing[0] !== list)
    state.growing = [list, ...state.growing.filter((other) => other !== list)].slice(0, MOST_GROWING);
}

export function checkMemory(): void {
  const state = valueState();
  if (state.memoryLeft >= 0) return;
  const { mostMemory } = state;
  const room = mostMemory - weigh([state.growing, state.owner?.holdings], state.owner, mostMemory);
  state.memoryLeft = Math.max(room, mostMemory >> 4);
  if (room < 0) {
    throw new LimitError(`The movie's lists, strings, images and sounds take over ${mostMemory >> 20} MB of memory`);
  }
}

/** The movie's clock has moved on, so the handlers that were filling lists have ended or will fill them again. */
export function settleMemory(): void {
  checkMemory();
  valueState().growing = [];
}

/** The bytes of all that can be reached from `root` but not through `owner`. It stops once past `most`. */
function weigh(root: object, owner: unknown, most: number): number {
  const weighing = ++weighings;
  // Lists carry a mark instead, since a set of millions of them would outweigh them.
  const seen = new Set([owner]);
  const pending = [root];
  let bytes = 0;
  const add = (parts: Iterable<unknown>): void => {
    bytes += OBJECT_BYTES;
    for (const part of parts) {
      bytes += bytesOfItem(part);
      if (typeof part !== "object" || !part || part instanceof Float) continue;
      if (part instanceof Compound ? part.isNewTo(weighing) : seen.size < seen.add(part).size) pending.push(part);
    }
  };
  for (let next = pending.pop(); next && bytes <= most; next = pending.pop()) {
    if (next instanceof Compound) {
      add(next.parts);
      if (next.partNames) add(next.partNames);
      continue;
    }
    const { type, duration = 0 }: { type?: string; duration?: number } = next.constructor === Object ? next : {};
    if (type === "sound") bytes += duration * SOUND_BYTES;
    for (const aspect of aspectsOf(next) ?? []) {
      if (aspect.bytes) bytes += aspect.bytes(next as never);
      else add(aspect.parts?.(next as never) ?? aspect.read(next as never));
    }
  }
  return bytes;
}
