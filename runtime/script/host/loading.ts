/** A movie is wholly in memory before it starts, so Director's ways of loading it piece by piece have nothing left to do. */
import type { Value } from "../../values/index.ts";

/** Whether the members of these frames have arrived. They always have. */
export function frameReady(..._frames: Value[]): boolean {
  return true;
}

/** Has nothing to do: every frame's members are in memory. */
export function preLoad(..._which: Value[]): void {}

/** Has nothing to do: every member is in memory. */
export function preLoadMember(..._which: Value[]): void {}

/** Director 4's name for `preLoadMember`. */
export function preLoadCast(..._which: Value[]): void {}

/** Has nothing to do: the movies that this one goes to are in memory. */
export function preLoadMovie(..._which: Value[]): void {}

/** Has nothing to do: members stay in memory. */
export function unLoad(..._which: Value[]): void {}

/** Has nothing to do: members stay in memory. */
export function unLoadMember(..._which: Value[]): void {}

/** Director 4's name for `unLoadMember`. */
export function unLoadCast(..._which: Value[]): void {}

/** Has nothing to do: movies stay in memory. */
export function unLoadMovie(..._which: Value[]): void {}

export const MEMORY = 2 ** 30;

/**
 * Free memory: a gigabyte, on every machine.
 * @range any
 */
export function freeBytes(): number {
  return MEMORY;
}

/**
 * The largest free piece of memory: a gigabyte, on every machine.
 * @range any
 */
export function freeBlock(): number {
  return MEMORY;
}

/** The memory that frames still need: none. */
export function ramNeeded(..._frames: Value[]): number {
  return 0;
}

/** Whether the members queued under a tag have been loaded. They always have. */
export function idleLoadDone(_tag: number): boolean {
  return true;
}

/** Has nothing to do: no member waits to be loaded. */
export function finishIdleLoad(_tag: number): void {}

/** Has nothing to do: no member waits to be loaded. */
export function cancelIdleLoad(_tag: number): void {}

/** Has nothing to do: what is fetched is not kept. */
export function clearCache(): void {}
