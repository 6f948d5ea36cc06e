import { strToU8, zipSync } from "fflate";
import type { Project } from "./project.ts";

/** Linked libraries are copied in, so that the folder stands alone and their scripts can carry edits. */
function inFolder(file: string): string {
  return file.replace(/^exitframe:/, "");
}

/** The movie folder, with the visitor's edits, as a zip file. `read` gives the bytes of a picture or a sound. */
export async function movieZip(
  project: Project,
  mediaFiles: readonly string[],
  read: (file: string) => Promise<Uint8Array>,
): Promise<Uint8Array<ArrayBuffer>> {
  const { data } = project.original;
  const standalone = {
    ...data,
    $schema: undefined,
    movies: undefined,
    castLibs: data.castLibs?.map(({ link: _, ...library }) => library),
  };
  const json = JSON.stringify(
    standalone,
    (key, value) => ((key === "file" || key === "script") && typeof value === "string" ? inFolder(value) : value),
    2,
  );
  const entries: [string, Uint8Array][] = [["movie.json", strToU8(json)]];
  for (const file of Object.keys(project.texts)) entries.push([inFolder(file), strToU8(project.textOf(file))]);
  for (const file of mediaFiles) entries.push([inFolder(file), await read(file)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
