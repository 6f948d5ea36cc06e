/** The rule-game editor. Given a published link's query, it opens that game. */
import { type JSX, render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Game, GameError } from "../../movies/rule-games/game.ts";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { literalText, readObject } from "../../movies/rule-games/reading/literal.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { download } from "../parts/download.ts";
import { type Draft, draftOf, readDraft, saveDraft, savedDrafts, scriptOf } from "./draft.ts";
import { examples, newGame } from "./examples.ts";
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

function opening(): { draft: Draft; notice?: Notice } {
  const example = examples.find(({ title }) => title === new URLSearchParams(location.search).get("example"));
  if (example) return { draft: draftOf(example) };
  const latest = savedDrafts()[0] ?? draftOf(newGame);
  if (!/[?&][vd]=/.test(location.search)) return { draft: latest };
  try {
    return { draft: draftOf(readGame(location.href).game) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { draft: latest, notice: { text: error.message, bad: true } };
  }
}

const first = opening();

function RulesPage(): JSX.Element {
  const [draft, setDraft] = useState(first.draft);
  const [notice, setNotice] = useState(first.notice);
  const [choosing, setChoosing] = useState(false);
  const reading = useMemo(() => readDraft(draft), [draft]);
  const [playing, setPlaying] = useState({ game: reading.game ?? newGame, editing: false });
  const { game } = reading;

  useEffect(() => {
    document.title = `${draft.title || "Untitled"} · Rule games`;
    if (draft === first.draft || !game) return undefined;
    const timer = setTimeout(() => setPlaying({ game, editing: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const show = (next: Draft): void => {
    // The address no longer says what is on the page, and a reload should find the draft.
    if (location.search) history.replaceState(null, "", location.pathname);
    setDraft(next);
    setChoosing(false);
    setNotice(undefined);
  };
  const edit = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    show(next);
    if (!saveDraft(next))
      setNotice({ text: "This browser is not keeping drafts. Download or share the game to keep it.", bad: true });
  };
  const keepSeed = (seed: number): void => {
    if (game) edit({ settings: literalText({ ...(readObject(draft.settings).value as Game), seed }) });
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
        <button type="button" class="push" onClick={() => setChoosing(true)}>
          Open
        </button>
        <button
          type="button"
          disabled={!game}
          onClick={() => game && download(`${draft.title.toLowerCase() || "game"}.js`, scriptOf(game))}
        >
          Download
        </button>
        <button type="button" class="primary" disabled={!game} onClick={() => game && share(game)}>
          Share
        </button>
        <p class={`notice bar ${notice?.bad ? "bad" : ""}`} role="alert">
          {notice?.text}
          {notice?.link && (
            <input
              aria-label="Link"
              readOnly
              value={notice.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
        </p>
      </header>
      <GamePanel {...playing} onSeed={keepSeed} />
      <SourcePanel draft={draft} reading={reading} edit={edit} />
      {choosing && <OpenDialog open={show} close={() => setChoosing(false)} />}
    </main>
  );
}

render(<RulesPage />, document.body);
