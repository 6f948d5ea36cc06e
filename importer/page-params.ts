/** The parameters that a web page gave its movie. The page is read as data: nothing in it is run or fetched. */
import { parse, SyntaxKind, walk } from "html5parser";
import { decodeEntities } from "../runtime/members/text/html.ts";
import { nameKey } from "../runtime/movie/source.ts";
import { decoderOf, decodeTextFile } from "./container/character-set.ts";
import { isMovieFile, stemOf } from "./file-names.ts";
import { importLimits } from "./limits.ts";
import { mergeParams, type Params } from "./params.ts";
import { readSmall, type Source } from "./source.ts";

interface EmbeddingPage {
  readonly file: string;
  readonly params: Params;
}

/** The page in the folder that embeds each movie, by the `nameKey` of the movie's stem. */
export async function embeddedMovies(source: Source): Promise<Map<string, EmbeddingPage>> {
  const pages = source.names.filter((name) => /^[^/]+\.html?$/i.test(name)).sort();
  const movies = new Map<string, EmbeddingPage>();
  for (const page of pages.slice(0, importLimits.pages)) {
    const content = await readSmall(source, page, importLimits.textSize);
    const onPage = new Map<string, Params>();
    for (const params of content ? embeds(decodeTextFile(content, decoderOf("windows-1252"))) : []) {
      const address = Object.entries(params).find(([name]) => name.toLowerCase() === "src")?.[1] ?? "";
      const file = unescaped(address.replace(/[?#].*/s, "").trim());
      const stem = nameKey(stemOf(file));
      // A page has an <object> for Internet Explorer and an <embed> for the rest.
      if (isMovieFile(file)) onPage.set(stem, mergeParams(onPage.get(stem), params) ?? {});
    }
    for (const [stem, params] of onPage) if (!movies.has(stem)) movies.set(stem, { file: page, params });
  }
  return movies;
}

function embeds(html: string, readsScripts = true): Params[] {
  const found: [string, string][][] = [];
  let object: [string, string][] | undefined;
  let written = "";
  walk(parse(html), {
    enter(node) {
      if (node.type !== SyntaxKind.Tag) return;
      const entries = node.attributes.map(({ name, value }): [string, string] => [
        name.value.toLowerCase(),
        decodeEntities(value?.value ?? ""),
      ]);
      const { name, value = "", data } = Object.fromEntries(entries);
      const script = node.name === "script" ? html.slice(node.open.end, node.close?.start) : "";
      if (readsScripts && script.includes("document.write")) written += stringsIn(script);
      if (node.name === "embed") found.push(entries);
      if (node.name === "param" && name) object?.push([name, value]);
      if (node.name !== "object") return;
      object = data ? [["src", data]] : [];
      found.push(object);
    },
  });
  return [...found.map((entries) => Object.fromEntries(entries)), ...(written ? embeds(written, false) : [])];
}

/** The strings of a script, joined: what it writes, less whatever it computes. */
function stringsIn(script: string): string {
  const strings = script.match(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g) ?? [];
  const plain = (_: string, character: string): string => ("nrt".includes(character) ? " " : character);
  return strings.map((string) => string.slice(1, -1).replace(/\\(.)/g, plain)).join("");
}

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
