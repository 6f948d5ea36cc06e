/** The process of one more searcher. It works until it is ended. */
import { setTimeout } from "node:timers/promises";
import { noteOrigin } from "../node/input-error.ts";
import { keepSearching, type Orders } from "./crew.ts";
import { type News, Search } from "./search.ts";
import { loadSubject } from "./subject.ts";

const IDLE_MS = 100;

// An orphan has nobody to report to.
process.once("disconnect", () => process.exit());
process.once("message", async ({ folder, shownAs, settings }: Orders) => {
  const [early, found]: [News[][], News[]] = [[], []];
  let hear = (batch: News[]): unknown => early.push(batch);
  process.on("message", (batch: News[]) => hear(batch));
  noteOrigin(folder.root, shownAs);
  const search = new Search(await loadSubject(folder), settings);
  hear = (batch) => {
    for (const news of batch) search.hear(news);
  };
  for (const batch of early) hear(batch);
  search.onNews = (news) => found.push(news);
  for (;;) {
    await keepSearching(search, () => found.length > 0 && process.send?.(found.splice(0), () => {}));
    await setTimeout(IDLE_MS);
  }
});
