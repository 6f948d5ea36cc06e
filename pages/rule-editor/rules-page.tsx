/** The rule-game editor. Given a published link's query, it opens that game. */
import { type JSX, render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Game, GameError } from "../../movies/rule-games/game.ts";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { formOf, readGame } from "../../movies/rule-games/reading/read-game.ts";
import { download } from "../parts/download.ts";
import { storageFailed } from "../parts/stored-signal.ts";
import { askedGame, setAddress, setLinkAddress } from "./address.ts";
import { type Draft, draftOf, readDraft, scriptOf, withSeed } from "./draft.ts";
import { draftOfText } from "./draft-of-text.ts";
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
  const { game, playable } = reading;
  const [playing, setPlaying] = useState({ draft, game: playable, editing: false, visit: 0 });

  const { id, title, rules, grid, settings } = draft;
  useEffect(() => {
    document.title = `${title || "Untitled"} · Rule games`;
    // While a slip is being typed, the draft's last good version plays on.
    if (draft === playing.draft || (!game && id === playing.draft.id)) return undefined;
    const timer = setTimeout(() => setPlaying({ ...playing, draft, game: playable, editing: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, title, rules, grid, settings]);

  const choose = (next: Draft): void => {
    setOpened(next);
    setChoosing(false);
    setNotice(undefined);
  };
  const show = (next: Draft, address: Readonly<Record<string, string>> = { draft: next.id }): void => {
    setAddress(address);
    choose(next);
  };
  const keep = (next: Draft): void => {
    saveDraft(next);
    show(next);
  };
  /** As if it had been followed: it has the keys and its best score, and is no draft until it is edited. */
  const openLink = (linked: Game): void => {
    const next = draftOf(linked);
    setLinkAddress(linked);
    scrollTo(0, 0);
    choose(next);
    setPlaying({ draft: next, game: readDraft(next).playable, editing: false, visit: playing.visit + 1 });
  };
  const openDraft = (next: Draft): void => {
    const same = drafts.value.find((each) => scriptOf(each) === scriptOf(next));
    if (same) show(same);
    else keep(next);
  };
  const openText = (text: string): void =>
    formOf(text) === "link" ? openLink(readGame(text).game) : openDraft(draftOfText(text));
  const openExample = (example: Game): void => show(draftOf(example), { example: example.title ?? "" });
  const edit = (changes: Partial<Draft>): void => keep({ ...draft, ...changes });
  const keepSeed = (seed: number): void => {
    if (game) edit({ settings: withSeed(settings, seed) });
  };
  const share = async (shared: Game): Promise<void> => {
    try {
      const link = linkTo(location.href.split(/[?#]/, 1)[0] ?? "", shared);
      // Whoever follows it will read it in the same way.
      readGame(link);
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
      <GamePanel key={playing.visit} game={playing.game} editing={playing.editing} onSeed={keepSeed} />
      <SourcePanel draft={draft} reading={reading} edit={edit} />
      {choosing && (
        <OpenDialog open={show} openExample={openExample} openPasted={openText} close={() => setChoosing(false)} />
      )}
    </main>
  );
}

// A long link differs from the next only after its #, which a browser does not load again.
addEventListener("hashchange", () => location.reload());
render(<RulesPage />, document.body);
