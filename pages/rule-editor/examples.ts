import type { Game } from "../../movies/rule-games/game.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";

const scripts = import.meta.glob<string>("../../movies/rule-games/games/*.js", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const newGame: Game = {
  title: "NEW GAME",
  rules: `/// A rule is 3 by 3 cells before, and the same cells after.
/// Each v falls:
===
v
   v

/// One time in 20, a dot drops a v, for a point:
===r20-s
.  .
   v

/// The @ moves the way that the pad points:
===d,,>v<^

 @   @

/// The game is over when there is no @:
===n@-fe1-o
`,
  console: `\n${".".repeat(16)}${"\n".repeat(12)}       @`,
  pixel_art_options: { scale: 2, isMirrorX: true },
  pixel_art: { "@": "\n x\nxx\n x\nx\n" },
  seed: 1,
};

export const examples: readonly Game[] = [newGame, ...Object.values(scripts).map((script) => readGame(script).game)];
