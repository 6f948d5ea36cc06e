import { type MountOptions, mount, type Stage } from "exitframe/web";
import type { Game } from "./game.ts";
import { movieOfGame, storageNameOf } from "./movie-of-game.ts";
import { readGame } from "./reading/read-game.ts";

export type { Game };

/**
 * Plays a rule game in an element. The game is an object, or the text of a link, a `cgl.init` script, JSON or rules.
 * Throws an error with a `line` and a `column` if it cannot be read.
 */
export function mountRuleGame(
  container: Element | ShadowRoot,
  given: Game | string,
  options: MountOptions = {},
): Stage {
  const { game, mistakes } = readGame(typeof given === "string" ? given : JSON.stringify(given));
  for (const { message } of mistakes) console.warn(message);
  return mount(container, movieOfGame(game), { storageName: storageNameOf(game), ...options });
}
