import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { valueLimits } from "../../runtime/values/index.ts";

/** Two movies may be playing, as in `compare`. */
const MOST_BYTES = 2 * valueLimits.memory;

function isFull(): boolean {
  const { used_heap_size: heap, heap_size_limit: limit, external_memory: pixels } = getHeapStatistics();
  return heap > limit * 0.6 || heap + pixels > MOST_BYTES;
}

/** A last resort, for a small heap, and for what the player cannot weigh. Garbage does not count. */
export function isMemoryFilling(): boolean {
  if (!isFull()) return false;
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return isFull();
}
