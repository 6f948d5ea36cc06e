/** The files in a movie's folder that neither the movie nor its project uses. They may be private. */
import { relative, sep } from "node:path";
import { applyEdits, modify, parse } from "jsonc-parser";
import type { Files } from "../../importer/index.ts";
import { filesUnder } from "../lingo/sources.ts";
import type { Beside } from "./beside.ts";
import { besideFolder } from "./data-files.ts";
import { everyMovie } from "./every-movie.ts";
import type { MovieFolder } from "./movie-folder.ts";
import { readBytes } from "./read-file.ts";

const code = /\.(ls|[cm]?[jt]sx?)$/i;
const ofProject =
  /(^|\/)((movie|cast|movie\.schema)\.json|cast\/[^/]+\/[^/]+\.txt)$|^(package(-lock)?\.json|tsconfig\.json|import-report\.txt|(readme|lesson)\.md|licen[sc]e(\.\w+)?|recordings\/[^/]+\.txt)$/i;

/** Takes them out of copies of the folder, and has each copy list the text files that were included. */
export function keepUsed(folder: MovieFolder, copies: readonly Files[]): Beside {
  const strays = straysOf(folder);
  const { files: listed = [] } = folder.data;
  for (const files of copies) {
    for (const file of strays) files.delete(file);
    const json = String(files.get("movie.json"));
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    if (listed.length > (parse(json).files?.length ?? 0))
      files.set("movie.json", applyEdits(json, modify(json, ["files"], listed, { formattingOptions })));
  }
  return { ...besideFolder(folder), unused: strays };
}

function straysOf(folder: MovieFolder): string[] {
  const { root } = folder;
  const paths = everyMovie(folder).flatMap(({ media, scripts, parts = [] }) => [
    ...media.values(),
    ...scripts.values(),
    ...parts,
  ]);
  const used = new Set([
    ...paths.map((path) => relative(root, path).replaceAll(sep, "/")),
    ...besideFolder(folder).taken,
  ]);
  const files = filesUnder(root);
  // A module may import any kind of file.
  const modules = files.filter((file) => code.test(file)).map((file) => String(readBytes(root + sep + file)));
  const imported = new Set(
    modules.flatMap((text) =>
      [...text.matchAll(/(?:from|import)[\s(]*["']\.[^"'?]*?([^/"'?]+)["'?]/g)].map(([, name]) => name),
    ),
  );
  // A page that was not written for the player is as likely to be private as any other file.
  const hasPage = files.includes("index.html") && readBytes(`${root}${sep}index.html`).includes("<exitframe-player");
  const others = hasPage ? files.filter((file) => !/^(index\.html$|public\/)/.test(file)) : files;
  return others.filter(
    (file) => !used.has(file) && !code.test(file) && !ofProject.test(file) && !imported.has(file.split("/").at(-1)),
  );
}
