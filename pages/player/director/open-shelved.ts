/** Opens a game of the gallery's shelf. */
import { contentsOf, type ImportedFolder, type Shelved } from "../../parts/shelf.ts";
import { type Opened, openBuilt, type Screen } from "../opening.ts";
import type { Prepared } from "./prepared.ts";
import { Reader } from "./reader.ts";
import { recall, remember } from "./remembered.ts";
import { Reviver } from "./revive.ts";

export function rememberedAs({ id, start }: Pick<Shelved, "id" | "start">): string {
  return `shelf:${id}:${start}`;
}

function asBlobs(files: ReadonlyMap<string, Uint8Array>): Map<string, Blob> {
  return new Map([...files].map(([path, content]) => [path, new Blob([content as BlobPart])]));
}

async function withReader<T>(job: (reader: Reader) => Promise<T>): Promise<T> {
  const reader = new Reader();
  return job(reader).finally(() => reader.close());
}

export async function openShelved(game: Shelved, screen: Screen): Promise<Opened> {
  const prepared = (await recall<Prepared>(rememberedAs(game))) ?? (await prepareShelved(game));
  const source = new Reviver(screen.signal).sourceOf(prepared.movie);
  const movie = await openBuilt({ ...source, data: { ...source.data, params: game.params } }, screen);
  return { ...prepared, movie, options: { place: `shelf:${game.id}` } };
}

async function prepareShelved(game: Shelved): Promise<Prepared> {
  const contents = await contentsOf(game);
  // Playing keeps everything in the browser, so it may have every file that the movie could want.
  const prepared = await withReader((reader) =>
    "folder" in contents
      ? reader.do("openFolder", contents.folder.files)
      : reader.do("open", { ...game, files: asBlobs(contents.originals), takesGuesses: true }),
  );
  void remember(rememberedAs(game), prepared);
  return prepared;
}

/** Its whole movie folder, to study and to port. */
export async function importShelved(game: Shelved): Promise<ImportedFolder> {
  const contents = await contentsOf(game);
  if ("folder" in contents) return contents.folder;
  return withReader((reader) => reader.do("import", { ...game, files: asBlobs(contents.originals) }));
}
