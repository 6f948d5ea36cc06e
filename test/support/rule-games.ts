import { readdirSync, readFileSync } from "node:fs";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";

export const GAMES = "movies/rule-games/games";

/** The gallery's games, each with its `file` and `text`. */
export const ourGames = readdirSync(GAMES).map((name) => {
  const text = readFileSync(`${GAMES}/${name}`, "utf8");
  return { name, file: `${GAMES}/${name}`, text, ...readGame(text) };
});
