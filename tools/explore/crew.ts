/** Runs searchers until their time is up: one here, and others in processes of their own. Each hears what the others find. */
import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { displayPath } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import type { News, Search, SearchSettings } from "./search.ts";

const SEARCHER = fileURLToPath(new URL(`searcher${extname(import.meta.url)}`, import.meta.url));

/** The first message that a searcher's process gets. The rest are arrays of news. */
export interface Orders {
  readonly folder: MovieFolder;
  /** What messages call the folder. */
  readonly shownAs: string;
  readonly settings: SearchSettings;
}

/** Steps until it is late, and lets messages in between steps. */
export async function keepSearching(search: Search, afterStep: () => void): Promise<void> {
  while (!search.isLate() && search.step()) {
    afterStep();
    await setImmediate();
  }
}

export class Crew {
  /** What each has yet to be told. */
  readonly #unsent = new Map<ChildProcess, News[]>();

  /** Call it before `search` has found anything. */
  constructor(search: Search, size: number) {
    const { folder } = search.subject;
    search.onNews = (news) => this.#post([news]);
    for (let number = 1; number <= size; number++) {
      const child = fork(SEARCHER, { serialization: "advanced", stdio: ["ignore", "ignore", "inherit", "ipc"] });
      this.#unsent.set(child, []);
      // The others go on without one that has died.
      child.on("error", () => this.#unsent.delete(child));
      child.on("message", (batch: News[]) => {
        if (!this.#unsent.has(child)) return;
        for (const news of batch) search.hear(news);
        this.#post(batch, child);
      });
      child.send({
        folder,
        shownAs: displayPath(folder.root),
        settings: { ...search.settings, number },
      } satisfies Orders);
    }
  }

  flush(): void {
    for (const [child, unsent] of this.#unsent) if (unsent.length > 0) child.send(unsent.splice(0));
  }

  dismiss(): void {
    for (const child of this.#unsent.keys()) child.kill("SIGKILL");
    this.#unsent.clear();
  }

  #post(batch: readonly News[], from?: ChildProcess): void {
    for (const [child, unsent] of this.#unsent) if (child !== from) for (const news of batch) unsent.push(news);
  }
}
