import { compileScripts } from "../../../compiler/compile.ts";
import { movieNames, scriptsOfMovie } from "../../../compiler/movie.ts";
import { metricsOf } from "../../../importer/fonts/open-type.ts";
import type { Imported } from "../../../importer/index.ts";
import { linkedType } from "../../../importer/linked-types.ts";
import { maySave, stringsOf } from "../../../importer/mentions.ts";
import type { MovieData } from "../../../runtime/movie/data.ts";
import { allMembers, mediaFileOf, nameKey } from "../../../runtime/movie/source.ts";
import type { FolderFiles } from "../../parts/shelf.ts";
import { testedKeys } from "../tested-keys.ts";
import type { Prepared, PreparedMovie } from "./prepared.ts";

interface Folder {
  readonly files: FolderFiles;
  readonly pictures?: Imported["pictures"];
}

/** By their Lingo. A movie that asks for another file is prepared again, and need not be compiled again. */
const compiled = new Map<string, PreparedMovie["scripts"]>();

/** Compiles a movie folder that is in memory. */
export function prepare({ files, pictures = new Map() }: Folder): Prepared {
  const lingo: string[][] = [];
  const textOf = (path: string): string => {
    const content = files.get(path) ?? "";
    return typeof content === "string" ? content : new TextDecoder().decode(content);
  };

  function prepareMovie(prefix: string): PreparedMovie {
    const data: MovieData = JSON.parse(textOf(`${prefix}movie.json`));
    const sources = scriptsOfMovie(data).map((script) => ({ ...script, text: textOf(prefix + script.file) }));
    lingo.push(sources.map(({ text }) => text));
    const key = JSON.stringify([sources, data.directorVersion]);
    const options = { directorVersion: data.directorVersion, names: movieNames(data) };
    const scripts =
      compiled.get(key) ?? new Map(compileScripts(sources, options).map(({ file, code }) => [file, code]));
    compiled.set(key, scripts);
    const own = { pictures: new Map(), media: new Map<string, Uint8Array>() };
    for (const member of allMembers(data)) {
      const file = mediaFileOf(member) ?? "";
      const content = files.get(prefix + file);
      if (pictures.has(prefix + file)) own.pictures.set(file, pictures.get(prefix + file));
      else if (content instanceof Uint8Array) own.media.set(file, content);
      if (member.type === "font" && content instanceof Uint8Array) member.metrics = metricsOf(content);
    }
    const texts = Object.fromEntries((data.files ?? []).map((file) => [nameKey(file), textOf(prefix + file)]));
    const others = Object.entries(data.movies ?? {}).map(([name, path]) => [name, prepareMovie(`${path}/`)] as const);
    return { data, scripts, ...own, texts, movies: new Map(others) };
  }

  const movie = prepareMovie("");
  const all = lingo.flat();
  const asked = all.flatMap((text) => [...text.matchAll(/externalParam(?:Value|Name)\(\s*"([^"]+)"/gi)]);
  return {
    movie,
    keys: testedKeys(all),
    asksFor: [...new Set(asked.map(([, name = ""]) => name.toLowerCase()))].sort(),
    names: [...new Set(all.flatMap((text) => stringsOf(text, "lingo")).filter(linkedType))],
    savesItself: lingo[0]?.some(maySave) ?? false,
  };
}
