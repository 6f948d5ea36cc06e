/** A big `movie.json` keeps each cast library's members, and its score, in a file of their own, and gives its path. */
import { posix } from "node:path";
import jsonc, { type Node } from "jsonc-parser";
import type { JsonPath } from "./json-file.ts";

/** In lines. A shorter `movie.json` is easier to read whole, and a shorter part is not worth a file. */
const longestWhole = 1000;
const shortestPart = 20;

/** The fields that may be given by a path, each with a name for its file. */
export function partsOf(tree: Node): { path: JsonPath; node: Node; title: string }[] {
  const at = (...path: (string | number)[]): Node | undefined => jsonc.findNodeAtLocation(tree, path);
  const libraries = at("castLibs")?.type === "array" ? (at("castLibs")?.children ?? []) : [];
  const swappable = at("castFiles")?.type === "object" ? (at("castFiles")?.children ?? []) : [];
  const fields: [JsonPath, unknown][] = [
    [["cast"], at("castName")?.value ?? "internal"],
    ...libraries.map((_, index): [JsonPath, unknown] => [
      ["castLibs", index, "members"],
      at("castLibs", index, "name")?.value,
    ]),
    ...swappable.map(({ children: [key] = [] }): [JsonPath, unknown] => [
      ["castFiles", String(key?.value)],
      key?.value,
    ]),
    [["score"], "score"],
  ];
  return fields.flatMap(([path, title]) => {
    const node = at(...path);
    return node ? [{ path, node, title: String(title) }] : [];
  });
}

/** Splits each long `movie.json` among a folder's files. Every part stays as it was laid out. */
export function splitMovies(files: Map<string, string | Uint8Array>): void {
  const taken = new Set([...files.keys()].map((file) => file.toLowerCase()));
  for (const [file, json] of [...files]) {
    if (posix.basename(file) !== "movie.json" || typeof json !== "string" || json.split("\n").length <= longestWhole)
      continue;
    const tree = jsonc.parseTree(json, [], { allowTrailingComma: true });
    const edits = (tree ? partsOf(tree) : []).flatMap(({ path, node: { type, offset, length }, title }) => {
      const lines = json.slice(offset, offset + length).split("\n");
      if (type !== "array" || lines.length < shortestPart) return [];
      const words = title.toLowerCase().match(/[a-z\d]+/g) ?? ["cast"];
      const stem = path[0] === "score" ? "score" : `cast/${words.join("-").slice(0, 60)}-members`;
      let part = `${stem}.json`;
      const inFolder = (): string => posix.join(posix.dirname(file), part);
      for (let number = 2; taken.has(inFolder().toLowerCase()); number++) part = `${stem}-${number}.json`;
      taken.add(inFolder().toLowerCase());
      const margin = /^\s*/.exec(lines.at(-1) ?? "")?.[0] ?? "";
      files.set(
        inFolder(),
        `${lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)).join("\n")}\n`,
      );
      return [{ offset, length, content: JSON.stringify(part) }];
    });
    files.set(file, jsonc.applyEdits(json, edits));
  }
}
