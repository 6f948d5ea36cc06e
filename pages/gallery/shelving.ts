/** Puts the files that a visitor chose on the shelf. */
import { isDirectorFile } from "../../importer/file-names.ts";
import { idOf, type Shelved, shelf, shelve } from "../parts/shelf.ts";
import { rememberedAs } from "../player/director/open-shelved.ts";
import { Reader } from "../player/director/reader.ts";
import { remember } from "../player/director/remembered.ts";
import type { Opened } from "../player/director/worker.ts";
import type { ChosenFile } from "./chosen-files.ts";

export class Drop {
  readonly files: ReadonlyMap<string, Blob>;
  /** The likeliest first. */
  starts: readonly string[] = [];
  private readonly reader = new Reader();
  private readonly openings = new Map<string, Promise<Opened>>();

  constructor(chosen: readonly ChosenFile[]) {
    const pathOf = (file: ChosenFile): string =>
      (file.path || file.webkitRelativePath || file.name).replace(/^\.?\//, "");
    this.files = new Map(chosen.map((file) => [pathOf(file), file]));
  }

  /** Nothing if there is a choice to make: the likeliest start does not lead to all the other movies. */
  async plainStart(): Promise<string | undefined> {
    this.starts = await this.reader.do("starts", this.files);
    const [first = ""] = this.starts;
    if (this.starts.length === 1) return first;
    const opened = await this.open(first).catch(() => undefined);
    return this.starts.every((path) => opened?.used.includes(path)) ? first : undefined;
  }

  /** Keeps only the files that this start may need. */
  async shelve(start: string, takesGuesses: boolean): Promise<Shelved> {
    const opened = await this.open(start);
    const originals = new Map<string, Uint8Array>();
    for (const path of opened.used)
      originals.set(path, new Uint8Array(await (this.files.get(path) as Blob).arrayBuffer()));
    const id = idOf(
      [...originals].flatMap(([path, content]) => (path === start || isDirectorFile(path) ? [content] : [])),
    );
    const earlier = (await shelf()).find((game) => game.id === id);
    const { title = start, params } = opened.movie.data;
    const game = {
      id,
      title,
      start,
      starts: this.starts.filter((path) => originals.has(path)),
      params: { ...params, ...earlier?.params },
      takesGuesses,
      size: [...originals.values()].reduce((sum, { length }) => sum + length, 0),
      droppedAt: Date.now(),
      picture: earlier?.picture,
    };
    await shelve(game, { originals });
    await remember(rememberedAs(game), opened);
    return game;
  }

  private open(start: string): Promise<Opened> {
    const opening =
      this.openings.get(start) ?? this.reader.do("open", { files: this.files, start, takesGuesses: true });
    this.openings.set(start, opening);
    return opening;
  }
}
