/** The page's address always says which game is open, so that each tab comes back to its own. */
import { type Game, GameError } from "../../movies/rule-games/game.ts";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { type Draft, draftOf } from "./draft.ts";
import { drafts } from "./drafts.ts";
import { examples, newGame } from "./examples.ts";

export function setAddress(query: Readonly<Record<string, string>>): void {
  const search = `?${new URLSearchParams(query)}`;
  if (search !== location.search || location.hash) history.replaceState(null, "", search);
}

/** A link's own address, so that a reload opens it again. */
export function setLinkAddress(game: Game): void {
  history.replaceState(null, "", linkTo(location.pathname, game));
}

/** The game that the address asks for. With no request, that is the latest draft. */
export function askedGame(): { draft: Draft; problem?: string } {
  const query = new URLSearchParams(location.search);
  const [title, id] = [query.get("example"), query.get("draft")];
  const instead = (problem?: string): ReturnType<typeof askedGame> => ({ draft: draftOf(newGame), problem });
  if (/[?#&][vd]=/.test(location.href)) {
    try {
      return { draft: draftOf(readGame(location.href).game) };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      return instead(error.message);
    }
  }
  if (query.has("new")) return instead();
  if (title !== null) {
    const example = examples.find((game) => game.title === title);
    return example ? { draft: draftOf(example) } : instead(`There is no example named "${title}".`);
  }
  const draft = drafts.value.find((each) => id === null || each.id === id);
  if (!draft)
    return instead(
      id === null ? undefined : "That draft is not in this browser. Share gives a link that works anywhere.",
    );
  setAddress({ draft: draft.id });
  return { draft };
}
