/** The parameters that a web page gave its movie. The page is read as data: nothing in it is run or fetched. */
import { Parser } from "htmlparser2";
import { decoderOf, decodeTextFile } from "./container/character-set.ts";
import { isMovieFile, stemOf } from "./file-names.ts";
import { importLimits } from "./limits.ts";
import { mergeParams, type Params } from "./params.ts";
import { readSmall, type Source } from "./source.ts";

/** The parameters of each movie that a page in the folder embeds, by the stem of its name in lower case. */
export async function embeddedMovies(source: Source): Promise<Map<string, Params>> {
  const pages = source.names.filter((name) => /^[^/]+\.html?$/i.test(name)).sort();
  const movies = new Map<string, Params>();
  for (const page of pages.slice(0, importLimits.pages)) {
    const content = await readSmall(source, page, importLimits.textSize);
    const onPage = new Map<string, Params>();
    for (const params of content ? embeds(decodeTextFile(content, decoderOf("windows-1252"))) : []) {
      const address = Object.entries(params).find(([name]) => name.toLowerCase() === "src")?.[1] ?? "";
      const file = unescaped(address.replace(/[?#].*/s, "").trim());
      const stem = stemOf(file).toLowerCase();
      // A page has an <object> for Internet Explorer and an <embed> for the rest.
      if (isMovieFile(file)) onPage.set(stem, mergeParams(onPage.get(stem), params) ?? {});
    }
    for (const [stem, params] of onPage) if (!movies.has(stem)) movies.set(stem, params);
  }
  return movies;
}

function embeds(html: string, readsScripts = true): Params[] {
  const found: [string, string][][] = [];
  let object: [string, string][] | undefined;
  let script: string | undefined;
  let written = "";
  new Parser({
    onopentag(tag, attributes) {
      if (tag === "embed") found.push(Object.entries(attributes));
      if (tag === "param" && attributes.name) object?.push([attributes.name, attributes.value ?? ""]);
      if (tag === "script") script = "";
      if (tag !== "object") return;
      object = attributes.data ? [["src", attributes.data]] : [];
      found.push(object);
    },
    ontext(text) {
      if (script !== undefined) script += text;
    },
    onclosetag(tag) {
      if (tag !== "script") return;
      if (readsScripts && script?.includes("document.write")) written += stringsIn(script);
      script = undefined;
    },
  }).end(html);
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
