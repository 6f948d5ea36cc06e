import type { Movie } from "exitframe";
import { type MountOptions, mount, movieFrom, type Stage } from "exitframe/web";
import type { Game } from "./game.ts";
import { hashOf } from "./media/xorshift.ts";
import source from "./movie.json?movie";
import { readGame } from "./reading/read-game.ts";
import { withGame } from "./with-game.ts";

export type { Game };

/** Sky Sweeper keeps the best scores that were set before its rules were mended: from its file, and in the editor. */
const EARLIER_HASHES: Readonly<Record<number, number>> = { 256563186: 1086943467, 149991016: -1144216139 };

/** @internal */
export function movieOfGame(game: Game): Movie {
  return movieFrom({ ...source, data: withGame(source.data, game) });
}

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

/** @internal Each set of rules has a best score of its own. */
export function storageNameOf({ title = "", rules = "" }: Game): string {
  const hash = hashOf(rules);
  return `rule-game:${title}:${EARLIER_HASHES[hash] ?? hash}`;
}
