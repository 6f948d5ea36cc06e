import { join } from "node:path";
import { type Game, GameError } from "../../movies/rule-games/game.ts";
import { isLink } from "../../movies/rule-games/reading/link.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { withGame } from "../../movies/rule-games/with-game.ts";
import { printable } from "../cli/failure.ts";
import { InputError } from "./input-error.ts";
import { type MovieFolder, readMovieFolder } from "./movie-folder.ts";
import { packageRoot } from "./package-root.ts";
import { readText } from "./read-file.ts";

/**
 * Reads a game from a link or a file. A mistake in a file's rules is an error, since its author can mend it. One in
 * a published link is a warning, and the game plays without that part.
 */
export function openGame(linkOrFile: string): Game {
  const [name, text] = isLink(linkOrFile) ? ["link", linkOrFile] : [linkOrFile, readText(linkOrFile)];
  try {
    const { game, mistakes } = readGame(text);
    const report = mistakes.map(({ message, line, column }) => new InputError(name, message, line, column));
    if (report[0] && !isLink(text))
      throw Object.assign(report[0], { message: report.map(({ message }) => message).join("\n") });
    for (const { message } of report) console.error(printable(`${message} It is left out.`));
    return game;
  } catch (error) {
    throw error instanceof GameError ? new InputError(name, error.message, error.line, error.column) : error;
  }
}

export async function ruleGameMovie(linkOrFile: string): Promise<MovieFolder> {
  const game = openGame(linkOrFile);
  const folder = await readMovieFolder(join(packageRoot, "movies/rule-games"));
  return { ...folder, data: withGame(folder.data, game) };
}
