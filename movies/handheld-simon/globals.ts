import { globals, list } from "exitframe";

export const game = globals(() => ({
  /** The lamps so far, each from 1 to 4. Its length is the round. */
  sequence: list<number>(),
  /** The best round that this game has gone past, which stays on the counter until the game ends. */
  beaten: undefined as number | undefined,
}));
