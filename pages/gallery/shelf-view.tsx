import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Shelved, shelf, unshelve } from "../parts/shelf.ts";
import { pagesOfShelved, sizeText } from "./catalogue.ts";

interface Removed {
  readonly title: string;
  undo(): Promise<void>;
}

/** The games that were dropped before. */
export function Shelf(): JSX.Element {
  const [games, setGames] = useState<readonly Shelved[]>([]);
  const [removed, setRemoved] = useState<Removed>();
  // A browser that blocks storage has no shelf.
  const refresh = (): Promise<void> => shelf().then(setGames, () => {});
  useEffect(() => {
    void refresh();
    // The Back button shows the page as it was left.
    addEventListener("pageshow", refresh);
    return () => removeEventListener("pageshow", refresh);
  }, []);

  async function remove(game: Shelved): Promise<void> {
    const undo = await unshelve(game).catch(() => undefined);
    setRemoved(undo && { title: game.title, undo });
    await refresh();
    const { forget } = await import("../player/director/remembered.ts");
    await forget(`shelf:${game.id}:`);
  }

  async function undo(): Promise<void> {
    await removed?.undo();
    setRemoved(undefined);
    await refresh();
  }

  return (
    <section id="shelf" hidden={games.length === 0 && !removed}>
      <h2>Your shelf</h2>
      <p role="status">
        {removed ? `${removed.title} is removed. Its saves are kept. ` : "These games are kept in this browser."}
        {removed && (
          <button type="button" class="link" onClick={undo}>
            Undo
          </button>
        )}
      </p>
      <ul class="cards">
        {games.map((game) => (
          <Card key={game.id} game={game} onRemove={() => remove(game)} />
        ))}
      </ul>
    </section>
  );
}

function Card({ game, onRemove }: { readonly game: Shelved; onRemove(): void }): JSX.Element {
  const { title, picture, size } = game;
  const { Play, Study } = pagesOfShelved(game);
  return (
    <li class="card">
      <div class="movie">{picture && <img src={picture} alt="" />}</div>
      <h3>
        <a href={Play}>{title}</a>
      </h3>
      <p>{sizeText(size)}</p>
      <div class="links">
        <a href={Play} aria-label={`Play ${title}`}>
          Play
        </a>
        <a href={Study} aria-label={`Study ${title}`}>
          Study
        </a>
        <button type="button" class="link" aria-label={`Remove ${title}`} onClick={onRemove}>
          Remove
        </button>
      </div>
    </li>
  );
}
