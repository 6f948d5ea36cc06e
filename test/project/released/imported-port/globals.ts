import { globals, unset } from "exitframe";

/** The movie's global variables. Each player has its own. */
export const game = globals(() => ({
  gCount: unset<number | undefined>(),
}));
