import { globals, list } from "exitframe";

export const game = globals(() => ({
  /** The lamps so far, each from 1 to 4. Its length is the round. */
  sequence: list<number>(),
}));
