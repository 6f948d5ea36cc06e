import { LimitError } from "./error.ts";

/** Past these, a script stops with an error instead of taking its page down. */
export const valueLimits = {
  listItems: 10_000_000,
  stringLength: 50_000_000,
  /** Of all a movie's lists, strings, images and sounds, in bytes. */
  memory: 2 ** 30,
  /** Of lists inside lists, where one is printed, compared or copied. */
  nesting: 500,
  /** Loop turns and handler calls while the movie's clock stands still. Slow operations count as several. */
  turns: 400_000_000,
} as const;

export function checkListSize(count: number): void {
  if (count > valueLimits.listItems) throw new LimitError(`A list cannot hold over ${valueLimits.listItems} items`);
}

export function checkStringSize(length: number): void {
  if (length > valueLimits.stringLength) {
    throw new LimitError(`A string cannot hold over ${valueLimits.stringLength} characters`);
  }
}

export function checkNesting(depth: number): void {
  if (depth > valueLimits.nesting) {
    throw new LimitError(`Lists are nested over ${valueLimits.nesting} deep, or a list contains itself`);
  }
}
