import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pagesOfShelved, sizeText } from "./catalogue.ts";
import { filesOfDrop, unzipped } from "./chosen-files.ts";
import type { Drop } from "./shelving.ts";

/** A browser's own words for these say nothing of what to do. */
function explain(error: unknown): string {
  if (!(error instanceof DOMException)) return (error as Error).message;
  if (error.name === "QuotaExceededError") return "This browser has no room to keep the movie.";
  return `The browser could not read that, or keep it (${error.name}). Try "Choose a folder", or a zip of the folder.`;
}

function takeFocus(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
  button?.parentElement?.scrollIntoView({ block: "nearest" });
}

/** Takes Director files, dropped anywhere on the page or chosen, puts their game on the shelf, and plays it. */
export function DirectorDrop(): JSX.Element {
  const [progress, setProgress] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [undecided, setUndecided] = useState<Drop>();
  const [isOver, setOver] = useState(false);

  const guesses = useRef<HTMLInputElement>(null);

  async function attempt(text: string, job: () => Promise<void>): Promise<void> {
    setFailure(undefined);
    setProgress(text);
    await job().catch((error) => setFailure(explain(error)));
    setProgress(undefined);
  }

  async function play(drop: Drop, start: string): Promise<void> {
    location.assign(pagesOfShelved(await drop.shelve(start, guesses.current?.checked ?? false)).Play);
  }

  function open(chosen: readonly File[] | Promise<File[]>): Promise<void> {
    setUndecided(undefined);
    document.getElementById("open-director")?.scrollIntoView({ block: "center" });
    return attempt("Reading…", async () => {
      const files = await unzipped(await chosen);
      if (files.length === 0) throw new Error("There are no files in that.");
      const drop = new (await import("./shelving.ts")).Drop(files);
      const start = await drop.plainStart();
      if (start === undefined) setUndecided(drop);
      else await play(drop, start);
    });
  }

  const choose = (event: Event): void => {
    const input = event.currentTarget as HTMLInputElement;
    if (input.files?.length) void open([...input.files]);
    // Otherwise choosing the same files again would do nothing.
    input.value = "";
  };

  useEffect(() => {
    const listeners = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void open(filesOfDrop(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listeners.signal });
    return () => listeners.abort();
  }, []);

  return (
    <section id="open-director" class={isOver ? "drop over" : "drop"}>
      <p>
        Drop a <code>.dir</code>, <code>.dxr</code> or <code>.dcr</code> here, together with its casts, or its whole
        folder, or a zip of that. It plays at once and stays on your shelf, and you can study it or download its
        TypeScript port. Nothing leaves your browser.
      </p>
      <label class="button">
        Choose files
        <input type="file" multiple onChange={choose} />
      </label>
      <label class="button">
        Choose a folder
        <input type="file" ref={(input) => void input?.setAttribute("webkitdirectory", "")} onChange={choose} />
      </label>
      <label class="guesses">
        <input type="checkbox" ref={guesses} />
        Also take the text files, pictures and sounds that it may want into its port
      </label>
      <div role="status">
        {progress && (
          <p>
            <progress aria-label="Import" /> {progress}
          </p>
        )}
      </div>
      {failure && <p role="alert">{failure}</p>}
      {undecided && !progress && (
        <fieldset class="starts">
          <legend>There are several movies here. Which one starts the game?</legend>
          {undecided.starts.map((path, index) => (
            <button
              key={path}
              type="button"
              ref={index === 0 ? takeFocus : undefined}
              onClick={() => attempt(`Opening ${path}…`, () => play(undecided, path))}
            >
              {path}
              <small>
                {index === 0 && "Most likely, "}
                {sizeText(undecided.files.get(path)?.size ?? 0)}
              </small>
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}
