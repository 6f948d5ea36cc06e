import type { MovieData } from "exitframe";
import type { Game } from "./game.ts";

/** The movie's data, with another game in its field "game". */
export function withGame(data: MovieData, game: Game): MovieData {
  const cast = data.cast.map((member) => (member.name === "game" ? { ...member, text: JSON.stringify(game) } : member));
  return { ...data, title: game.title || data.title, description: game.description, cast };
}
