import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Game, GameError, gameLimits } from "../../movies/rule-games/game.ts";
import type { Draft } from "./draft.ts";
import { deleteDraft, drafts } from "./drafts.ts";
import { examples } from "./examples.ts";

interface OpenDialogProps {
  readonly open: (draft: Draft) => void;
  readonly openExample: (game: Game) => void;
  /** Throws a `GameError`. */
  readonly openPasted: (text: string) => void;
  readonly close: () => void;
}

/** What tells a draft from another of its title. */
function detailsOf({ rules, changedAt }: Draft): string {
  const count = rules.match(/^(===|---|\.\.\.)/gm)?.length ?? 0;
  const time = changedAt && new Date(changedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
  const comment = /^\/\/\/\s*(.+)/m.exec(rules)?.[1];
  return [time, `${count} ${count === 1 ? "rule" : "rules"}`, comment].filter(Boolean).join(" · ");
}

export function OpenDialog({ open, openExample, openPasted, close }: OpenDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState("");
  useEffect(() => dialog.current?.showModal(), []);

  const openText = (text: string): void => {
    try {
      openPasted(text);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      setFailure(`Line ${error.line}: ${error.message}`);
    }
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    // No character takes more than four bytes.
    if (file) openText(await file.slice(0, 4 * gameLimits.characters + 4).text());
    input.value = "";
  };
  const remove = (draft: Draft): void => {
    if (confirm(`Delete the draft "${draft.title}" (${detailsOf(draft)})? It cannot be brought back.`))
      deleteDraft(draft);
  };

  return (
    <dialog ref={dialog} onClose={close} aria-label="Open a game">
      <h2>Start from</h2>
      <div class="bar">
        {examples.map((game) => (
          <button key={game.title} type="button" onClick={() => openExample(game)}>
            {game.title}
          </button>
        ))}
      </div>
      {drafts.value.length > 0 && <h2>Your drafts</h2>}
      {drafts.value.map((draft) => (
        <div class="bar draft" key={draft.id}>
          <button type="button" onClick={() => open(draft)}>
            {draft.title || "Untitled"} <small class="quiet">{detailsOf(draft)}</small>
          </button>
          <button type="button" class="push" aria-label={`Delete ${draft.title}`} onClick={() => remove(draft)}>
            Delete
          </button>
        </div>
      ))}
      <h2 id="file">Open a file</h2>
      <input type="file" aria-labelledby="file" onChange={({ currentTarget }) => openFile(currentTarget)} />
      <h2 id="paste">Paste a link, a cgl.init script, JSON or rules</h2>
      <textarea ref={pasted} rows={4} aria-labelledby="paste" spellcheck={false} />
      <div class="bar">
        <span class="bad" role="alert">
          {failure}
        </span>
        <button type="button" class="push" onClick={close}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={() => openText(pasted.current?.value ?? "")}>
          Open pasted game
        </button>
      </div>
    </dialog>
  );
}
