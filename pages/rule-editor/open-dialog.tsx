import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GameError } from "../../movies/rule-games/game.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { type Draft, deleteDraft, draftOf, savedDrafts } from "./draft.ts";
import { examples } from "./examples.ts";

interface OpenDialogProps {
  readonly open: (draft: Draft) => void;
  readonly close: () => void;
}

export function OpenDialog({ open, close }: OpenDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const [drafts, setDrafts] = useState(savedDrafts);
  const [failure, setFailure] = useState("");
  useEffect(() => dialog.current?.showModal(), []);

  const openText = (text: string): void => {
    try {
      open(draftOf(readGame(text).game));
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      setFailure(`Line ${error.line}: ${error.message}`);
    }
  };
  const remove = (draft: Draft): void => {
    if (!confirm(`Delete the draft "${draft.title}"? It cannot be brought back.`)) return;
    deleteDraft(draft);
    setDrafts(savedDrafts());
  };

  return (
    <dialog ref={dialog} onClose={close} aria-label="Open a game">
      <h2>Start from</h2>
      <div class="bar">
        {examples.map((game) => (
          <button key={game.title} type="button" onClick={() => open(draftOf(game))}>
            {game.title}
          </button>
        ))}
      </div>
      {drafts.length > 0 && <h2>Your drafts</h2>}
      {drafts.map((draft) => (
        <div class="bar" key={draft.id}>
          <button type="button" onClick={() => open(draft)}>
            {draft.title || "Untitled"}
          </button>
          <button type="button" class="push" aria-label={`Delete ${draft.title}`} onClick={() => remove(draft)}>
            Delete
          </button>
        </div>
      ))}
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
