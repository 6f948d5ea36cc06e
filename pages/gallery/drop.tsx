import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DROPPED, keepDropped } from "../parts/dropped-movie.ts";
import { filesOfDrop, unzipped } from "./chosen-files.ts";

interface Progress {
  readonly text: string;
  readonly share?: number;
}

/** The page gets a moment to draw this often while an import runs. */
const BREATH_MS = 50;

/** A browser's own words for these say nothing of what to do. */
function explain(error: unknown): string {
  if (!(error instanceof DOMException)) return (error as Error).message;
  if (error.name === "QuotaExceededError") return "This browser has no room to keep the movie.";
  return `The browser could not read that, or keep it (${error.name}). Try "Choose a folder", or a zip of the folder.`;
}

/** Takes Director files, dropped anywhere on the page or chosen, and opens the movie in the study page. */
export function DirectorDrop(): JSX.Element {
  const [progress, setProgress] = useState<Progress>();
  const [failure, setFailure] = useState<string>();
  const [isOver, setOver] = useState(false);

  const guesses = useRef<HTMLInputElement>(null);

  async function open(chosen: readonly File[] | Promise<File[]>): Promise<void> {
    let breathed = performance.now();
    const report = async (file: string, done: number, total: number): Promise<void> => {
      if (performance.now() - breathed < BREATH_MS) return;
      setProgress({ text: `Importing ${file}: member ${done + 1} of ${total}`, share: done / total });
      await new Promise((resume) => setTimeout(resume));
      breathed = performance.now();
    };
    setFailure(undefined);
    setProgress({ text: "Reading…" });
    document.getElementById("open-director")?.scrollIntoView({ block: "center" });
    try {
      const files = await unzipped(await chosen);
      if (files.length === 0) throw new Error("There are no files in that.");
      const { importChosen } = await import("../../importer/browser.ts");
      const { whySourceDiffers } = await import("exitframe/compiler");
      const takesGuesses = guesses.current?.checked;
      await keepDropped(await importChosen(files, { progress: report, distrust: whySourceDiffers, takesGuesses }));
      location.assign(`study.html?movie=${DROPPED}`);
    } catch (error) {
      setFailure(explain(error));
    }
    setProgress(undefined);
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
        folder, or a zip of that. It plays in the study page, where you can download its TypeScript port. Nothing leaves
        your browser.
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
        Also take the text files, pictures and sounds that it may want
      </label>
      <div role="status">
        {progress && (
          <p>
            <progress value={progress.share} aria-label="Import" /> {progress.text}
          </p>
        )}
      </div>
      {failure && <p role="alert">{failure}</p>}
    </section>
  );
}
