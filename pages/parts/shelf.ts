/** The games that were dropped on the gallery, kept in the browser. */
import { createStore, del, delMany, get, getMany, keys, setMany, update } from "idb-keyval";
import { fingerprintOf } from "../../importer/identity.ts";
import type { Imported } from "../../importer/index.ts";
import type { MovieData } from "../../runtime/movie/data.ts";

/** A movie folder in memory, by path. */
export type FolderFiles = ReadonlyMap<string, Uint8Array | string>;

export interface ImportedFolder extends Partial<Pick<Imported, "taken" | "mayWant">> {
  readonly files: FolderFiles;
}

export interface Shelved {
  readonly id: string;
  readonly title: string;
  /** The path of the file that it starts with, and those that it could. */
  readonly start: string;
  readonly starts: readonly string[];
  readonly params: Readonly<Record<string, string>>;
  /** Whether its port takes the files that it may want. */
  readonly takesGuesses: boolean;
  /** In bytes. */
  readonly size: number;
  /** As `Date.now` gives it. */
  readonly droppedAt: number;
  /** A `data:` address. */
  readonly picture?: string;
}

/** The files as they were dropped. Of a movie from before there was a shelf, there is only its import. */
export type Contents = { readonly originals: ReadonlyMap<string, Uint8Array> } | { readonly folder: ImportedFolder };

const VERSION = 1;
const [ENTRY, CONTENTS] = ["entry:", "contents:"];
/** Where version 0.1.0 kept the one movie that was last dropped. */
const EARLIER_KEY = "exitframe:dropped";

let opened: ReturnType<typeof createStore> | undefined;

function store(): ReturnType<typeof createStore> {
  opened ??= createStore("exitframe:shelf", "games");
  return opened;
}

/** The same files always get the same id, whatever they are called. */
export function idOf(contents: readonly (Uint8Array | string)[]): string {
  const fingerprint = (content: Uint8Array | string): string =>
    fingerprintOf(typeof content === "string" ? new TextEncoder().encode(content) : content);
  return fingerprint(contents.map(fingerprint).sort().join());
}

export function shelve(game: Shelved, contents: Contents): Promise<void> {
  const entry = { version: VERSION, ...game };
  return setMany(
    [
      [ENTRY + game.id, entry],
      [CONTENTS + game.id, contents],
    ],
    store(),
  );
}

/** The latest first. What a newer version wrote is left for it. */
export async function shelf(): Promise<Shelved[]> {
  await moveEarlierDrop();
  const names = (await keys<string>(store())).filter((key) => key.startsWith(ENTRY));
  const entries = await getMany<(Shelved & { version: number }) | undefined>(names, store());
  return entries
    .flatMap((entry) => (entry?.version === VERSION ? entry : []))
    .sort((a, b) => b.droppedAt - a.droppedAt);
}

/** Without an id, the latest. */
export async function shelved(id?: string): Promise<Shelved> {
  const game = (await shelf()).find((each) => each.id === (id ?? each.id));
  if (!game) throw new Error("That game is not on this browser's shelf. Drop its Director file on the gallery.");
  return game;
}

export async function contentsOf({ id, title }: Shelved): Promise<Contents> {
  const contents = await get<Contents>(CONTENTS + id, store());
  if (!contents) throw new Error(`${title} has been removed from the shelf. Drop it on the gallery again.`);
  return contents;
}

/** A game that another tab has removed stays removed. */
export function amend({ id }: Shelved, changes: Partial<Shelved>): Promise<void> {
  return update<Shelved | undefined>(ENTRY + id, (game) => game && { ...game, ...changes }, store());
}

/** Gives the function that puts it back. */
export async function unshelve(game: Shelved): Promise<() => Promise<void>> {
  const contents = await contentsOf(game);
  await delMany([ENTRY + game.id, CONTENTS + game.id], store());
  return () => shelve(game, contents);
}

/** It is deleted only once it is on the shelf. */
async function moveEarlierDrop(): Promise<void> {
  const earlier = await get<ImportedFolder & { version: number }>(EARLIER_KEY);
  if (earlier?.version !== 1) return;
  const { version: _, ...folder } = earlier;
  const contents = [...folder.files.values()];
  const json = await new Response(folder.files.get("movie.json") as BodyInit).json();
  const { title = "Movie", params = {} }: MovieData = json;
  const size = new Blob(contents as BlobPart[]).size;
  const game = { id: idOf(contents), title, start: "", starts: [], params, takesGuesses: false, size, droppedAt: 0 };
  await shelve(game, { folder });
  await del(EARLIER_KEY);
}
