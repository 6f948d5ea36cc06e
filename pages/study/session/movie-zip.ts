import type { MovieSource } from "exitframe/web";
import { strToU8, zipSync } from "fflate";
import type { Content } from "../../../editing/edit.ts";
import { plainPath } from "../../../editing/files/documents.ts";
import { nameKey } from "../../../runtime/movie/source.ts";
import type { Material } from "../material.ts";
import type { Project } from "./project.ts";
import type { StudiedMovie } from "./studied-movie.ts";

type Source = Pick<MovieSource, "media" | "files" | "packed"> & {
  readonly movies?: Readonly<Record<string, Source>>;
};

type Entry = readonly [path: string, content: Content];

/** Gives the bytes of a picture or a sound, by its address. */
type Read = (address: string) => Promise<Uint8Array>;

/** Linked libraries are copied in, so that the folder stands alone and their scripts can carry edits. */
function inFolder(file: string): string {
  return plainPath(file.replace(/(^|\/)exitframe:/, "$1"));
}

/** The files that the movie came with, and its `movie.json` as it now is. */
async function filesOf(movie: StudiedMovie, source: Source, material: Material, read: Read): Promise<Entry[]> {
  const { media, files = {}, movies = {} } = source;
  const { data } = movie.movie;
  const castLibs = data.castLibs?.map(({ link: _, ...library }) => library);
  const json = JSON.stringify(
    { ...data, $schema: undefined, castLibs },
    (key, value) => ((key === "file" || key === "script") && typeof value === "string" ? inFolder(value) : value),
    2,
  );
  const listed = (path: string): string => data.files?.find((file) => nameKey(file) === path) ?? path;
  const own: Entry[] = [
    ...Object.entries(files).map(([path, text]): Entry => [listed(path), text]),
    ...Object.entries({ ...material.texts, ...material.lesson?.files, "movie.json": json }),
    ...((await source.packed?.files()) ?? []),
  ];
  for (const [file, address] of Object.entries(media)) own.push([file, await read(address)]);
  const entries = own.map(([file, content]): Entry => [movie.folder + file, content]);
  for (const [name, other] of movie.others)
    entries.push(...(await filesOf(other, movies[name] as Source, material.movies?.[name] ?? { texts: {} }, read)));
  return entries;
}

export function zipOf(entries: Iterable<Entry>): Uint8Array<ArrayBuffer> {
  const files = [...entries].map(([path, each]) => [inFolder(path), typeof each === "string" ? strToU8(each) : each]);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}

/** The movie folder as a zip file: with the visitor's edits, its data files, and the movies that it goes to. */
export async function movieZip(source: Source, project: Project, read: Read): Promise<Uint8Array<ArrayBuffer>> {
  const changed = [...project.changedFiles].filter(([path]) => !/\.json$/i.test(path));
  return zipOf([...(await filesOf(project.first, source, project.material, read)), ...changed]);
}
