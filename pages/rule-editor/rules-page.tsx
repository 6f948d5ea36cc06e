/** The rule-game editor. Given a published link's query, it opens that game. */
import { type JSX, render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game, GameError } from "../../movies/rule-games/game.ts";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { download } from "../parts/download.ts";
import { storageFailed } from "../parts/stored-signal.ts";
import { askedGame, setAddress } from "./address.ts";
import { type Draft, draftOf, readDraft, scriptOf, withSeed } from "./draft.ts";
import { drafts, saveDraft } from "./drafts.ts";
import { newGame } from "./examples.ts";
import { GamePanel } from "./game-panel.tsx";
import { OpenDialog } from "./open-dialog.tsx";
import { SourcePanel } from "./source-panel.tsx";
import "../parts/theme.css";
import "./rules-page.css";

interface Notice {
  readonly text: string;
  readonly link?: string;
  readonly bad?: boolean;
}

/** The game starts again this long after the last key. */
const SETTLE_MS = 250;

const first = askedGame();

function RulesPage(): JSX.Element {
  const [opened, setOpened] = useState(first.draft);
  // Once it has been edited, here or in another tab, it is among the drafts.
  const draft = drafts.value.find(({ id }) => id === opened.id) ?? opened;
  const [notice, setNotice] = useState<Notice | undefined>({ text: first.problem ?? "", bad: true });
  const [choosing, setChoosing] = useState(false);
  const reading = useMemo(() => readDraft(draft), [draft]);
  const [playing, setPlaying] = useState({ game: reading.game ?? newGame, editing: false });
  const { game } = reading;

  const { id, title, rules, grid, settings } = draft;
  useEffect(() => {
    document.title = `${title || "Untitled"} · Rule games`;
    if (draft === first.draft || !game) return undefined;
    const timer = setTimeout(() => setPlaying({ game, editing: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, title, rules, grid, settings]);

  const show = (next: Draft, address: Readonly<Record<string, string>> = { draft: next.id }): void => {
    setAddress(address);
    setOpened(next);
    setChoosing(false);
    setNotice(undefined);
  };
  const keep = (next: Draft): void => {
    saveDraft(next);
    show(next);
  };
  const openExample = (example: Game): void => show(draftOf(example), { example: example.title ?? "" });
  const edit = (changes: Partial<Draft>): void => keep({ ...draft, ...changes });
  const keepSeed = (seed: number): void => {
    if (game) edit({ settings: withSeed(settings, seed) });
  };
  const share = async (shared: Game): Promise<void> => {
    try {
      const link = linkTo(location.href.split(/[?#]/, 1)[0] ?? "", shared);
      const copied = await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      );
      setNotice({ text: copied ? "Copied. The whole game is in this link:" : "The whole game is in this link:", link });
    } catch (error) {
      setNotice({ text: (error as GameError).message, bad: true });
    }
  };

  return (
    <main>
      <header class="bar">
        <h1>
          <a href="./">exitframe</a> Rule games
        </h1>
        <input
          aria-label="Title"
          value={draft.title}
          onInput={({ currentTarget }) => edit({ title: currentTarget.value })}
        />
        <a class="push" href="tutorial.html" target="_blank" rel="noopener">
          Tutorial
        </a>
        <button type="button" onClick={() => openExample(newGame)}>
          New
        </button>
        <button type="button" onClick={() => setChoosing(true)}>
          Open
        </button>
        <button type="button" onClick={() => download(`${title.toLowerCase() || "game"}.js`, scriptOf(draft))}>
          Download
        </button>
        <button type="button" class="primary" disabled={!game} onClick={() => game && share(game)}>
          Share
        </button>
        <p class={`notice bar ${notice?.bad ? "bad" : ""}`} role="alert">
          {notice?.text || null}
          {notice?.link && (
            <input
              aria-label="Link"
              readOnly
              value={notice.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
        </p>
        {storageFailed.value && (
          <p class="notice bad" role="alert">
            This browser is not keeping drafts. Download or share the game to keep it.
          </p>
        )}
      </header>
      <GamePanel {...playing} onSeed={keepSeed} />
      <SourcePanel draft={draft} reading={reading} edit={edit} />
      {choosing && (
        <OpenDialog open={show} openExample={openExample} openPasted={keep} close={() => setChoosing(false)} />
      )}
    </main>
  );
}

// A long link differs from the next only after its #, which a browser does not load again.
addEventListener("hashchange", () => location.reload());
render(<RulesPage />, document.body);
