import type { Movie } from "exitframe";
import { movieFrom } from "exitframe/unstable";
import type { Game } from "./game.ts";
import { hashOf } from "./media/xorshift.ts";
import source from "./movie.json?movie";
import { withGame } from "./with-game.ts";

/** Sky Sweeper keeps the best scores that were set before its rules were mended: from its file, and in the editor. */
const EARLIER_HASHES: Readonly<Record<number, number>> = { 256563186: 1086943467, 149991016: -1144216139 };

export function movieOfGame(game: Game): Movie {
  return movieFrom({ ...source, data: withGame(source.data, game) });
}

/** Each set of rules has a best score of its own. */
export function storageNameOf({ title = "", rules = "" }: Game): string {
  const hash = hashOf(rules);
  return `rule-game:${title}:${EARLIER_HASHES[hash] ?? hash}`;
}
