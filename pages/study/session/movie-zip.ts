import type { MovieSource } from "exitframe/web";
import { strToU8, zipSync } from "fflate";
import { nameKey } from "../../../runtime/movie/source.ts";
import type { Material } from "../material.ts";
import type { Project } from "./project.ts";

type Source = Pick<MovieSource, "data" | "media" | "files" | "packed"> & {
  readonly movies?: Readonly<Record<string, Source>>;
};

/** Gives the bytes of a picture or a sound, by its address. */
type Read = (address: string) => Promise<Uint8Array>;

/** Linked libraries are copied in, so that the folder stands alone and their scripts can carry edits. */
function inFolder(file: string): string {
  return file.replace(/^exitframe:/, "");
}

async function filesOf(source: Source, material: Material, read: Read): Promise<[string, Uint8Array][]> {
  const { data, media, files = {}, movies = {} } = source;
  const castLibs = data.castLibs?.map(({ link: _, ...library }) => library);
  const json = JSON.stringify(
    { ...data, $schema: undefined, castLibs },
    (key, value) => ((key === "file" || key === "script") && typeof value === "string" ? inFolder(value) : value),
    2,
  );
  const listed = (path: string): string => data.files?.find((file) => nameKey(file) === path) ?? path;
  const texts = [
    ...Object.entries(files).map(([path, text]) => [listed(path), text] as const),
    ...Object.entries({ ...material.texts, ...material.lesson?.files, "movie.json": json }),
  ];
  const entries = texts.map(([file, text]): [string, Uint8Array] => [inFolder(file), strToU8(text)]);
  for (const [file, address] of Object.entries(media)) entries.push([inFolder(file), await read(address)]);
  for (const [file, content] of (await source.packed?.files()) ?? []) entries.push([inFolder(file), content]);
  for (const [name, other] of Object.entries(movies)) {
    const folder = data.movies?.[name]?.replace(/^\.\/|\/$/g, "");
    const inside = await filesOf(other, material.movies?.[name] ?? { texts: {} }, read);
    for (const [file, bytes] of inside) entries.push([`${folder}/${file}`, bytes]);
  }
  return entries;
}

/** The movie folder as a zip file: with the visitor's edits, its data files, and the movies that it goes to. */
export async function movieZip(
  { source, ...material }: Material & { readonly source: Source },
  project: Project,
  read: Read,
): Promise<Uint8Array<ArrayBuffer>> {
  const texts = Object.fromEntries(Object.keys(material.texts).map((file) => [file, project.textOf(file)]));
  return zipSync(Object.fromEntries(await filesOf(source, { ...material, texts }, read))) as Uint8Array<ArrayBuffer>;
}
