import type { ChunkCursor } from "./kept-cursors.ts";
import { valueLimits } from "./limits.ts";
import type { LingoSymbol } from "./symbol.ts";

export const TURNS_PER_SLICE = 2000;

/** All that values remember from one statement to the next. Each player has its own. */
export interface ValueState {
  floatPrecision: number;
  itemDelimiter: string;
  /** Where scripts last read some long texts, the latest first. */
  readonly cursors: ChunkCursor[];
  /** What colour numbers mean, as 0xrrggbb. By default, the Macintosh system palette. */
  palette?: readonly number[];
  /** The symbols that have been used, by each way that they were spelt, and the first of those ways for each. */
  readonly symbols: Map<string, LingoSymbol>;
  readonly spellings: Map<LingoSymbol, string>;
  /** How much work scripts may do without the movie's clock moving, and how much they have done. */
  mostTurns: number;
  turnsSpent: number;
  /** Holds `budget.left` while another player runs. */
  leftInSlice: number;
  /** The most that the movie may hold, and what scripts may make before that is next weighed, in bytes. */
  mostMemory: number;
  memoryLeft: number;
  memoryLeftAtGrowth: number;
  /** The lists that have grown much since the clock last moved, the latest first. */
  growing: object[];
  /** Its `holdings` are whatever holds the movie's values. It can be reached from them, but is not itself weighed. */
  readonly owner?: { readonly holdings: unknown; tolerate?(fault: string): void };
}

export function createValueState(owner?: ValueState["owner"]): ValueState {
  return {
    owner,
    mostMemory: valueLimits.memory,
    memoryLeft: 2 ** 26,
    memoryLeftAtGrowth: 0,
    growing: [],
    floatPrecision: 4,
    itemDelimiter: ",",
    cursors: [],
    palette: undefined,
    symbols: new Map(),
    spellings: new Map(),
    mostTurns: valueLimits.turns,
    turnsSpent: 0,
    leftInSlice: TURNS_PER_SLICE,
  };
}

let current = /* @__PURE__ */ createValueState();

/** With a class of its own, its shape never changes, and so the engine does not check it at each turn. */
class Budget {
  left = TURNS_PER_SLICE;
}

/** Compiled loops count `left` down in line, and call `nextSlice` when it runs out. */
export const budget = /* @__PURE__ */ new Budget();

export function valueState(): ValueState {
  return current;
}

/** Makes `state` current, and returns the one that was. */
export function useValueState(state: ValueState): ValueState {
  const previous = current;
  previous.leftInSlice = budget.left;
  budget.left = state.leftInSlice;
  current = state;
  return previous;
}
