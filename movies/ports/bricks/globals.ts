import { globals } from "exitframe";

/** The movie's global variables. Each player has its own. */
export const game = globals(() => ({
  gScore: 0,
  gLives: 0,
  gBricksLeft: 0,
  gSpeed: 0,
}));
