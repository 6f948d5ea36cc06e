/** A movie's `index.html` and its `public` folder, which belong to its owner. */
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ITag, parse, SyntaxKind, walk } from "html5parser";
import { decodeEntities } from "../../runtime/members/text/html.ts";
import type { MovieData } from "../../runtime/movie/data.ts";
import { nameKey } from "../../runtime/movie/source.ts";
import { filesUnder } from "../lingo/sources.ts";
import { movieFileIn } from "../node/find-file.ts";
import { isImported } from "../node/input-error.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { isFolder } from "../node/output.ts";
import { readBytes, readText } from "../node/read-file.ts";
import { ICON, PREVIEW, sitePictures } from "./site-pictures.ts";

export const [PAGE, PUBLIC] = ["index.html", "public"];
const PLAYER = "exitframe-player";
/** Web servers read these. Any other hidden file may be private. */
const HIDDEN_FILES = [".nojekyll", ".htaccess"];
const HIDDEN_FOLDER = ".well-known";

export interface OwnPage {
  /** The folder that its addresses start from, if its owner wrote it. */
  readonly root?: string;
  readonly html: string;
  /** What goes into the site as it is, by path. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Those of them that are its owner's, as the owner is told. */
  readonly taken: readonly string[];
}

type About = Pick<MovieData, "description"> & { readonly title: string };

/** The bundler would take `%NAME%` for one of its variables. */
export function escaped(text: string): string {
  return text.replace(/[&<>"%]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Each with the test of whether a page has one already. */
function headTags({ title, description }: About): [html: string, isSame: (tag: ITag) => unknown][] {
  const meta = (key: string, name: string, content: string): ReturnType<typeof headTags>[0] => [
    `<meta ${key}="${name}" content="${escaped(content)}">`,
    (tag) => tag.name === "meta" && attribute(tag, key) === name,
  ];
  return [
    ['<meta charset="utf-8">', (tag) => attribute(tag, "charset") ?? /charset=/i.test(attribute(tag, "content") ?? "")],
    meta("name", "viewport", "width=device-width, initial-scale=1"),
    [`<title>${escaped(title)}</title>`, ({ name }) => name === "title"],
    ...(description ? [meta("name", "description", description)] : []),
    [`<link rel="icon" href="${ICON}">`, (tag) => tag.name === "link" && /\bicon\b/i.test(attribute(tag, "rel") ?? "")],
    meta("property", "og:image", PREVIEW),
    meta("name", "twitter:card", "summary_large_image"),
  ];
}

function template(about: About): string {
  return `<!doctype html>
<html lang="en">
  <head>
${headTags(about)
  .map(([html]) => `    ${html}`)
  .join("\n")}
    <style>
      body { margin: 0; background: #0b0d14; color: #e8eaf2; font: 16px system-ui, sans-serif; }
      h1 { position: absolute; clip-path: inset(50%); }
      ${PLAYER} { display: block; width: 100%; height: 100dvh; }
    </style>
  </head>
  <body>
    <main>
      <h1>${escaped(about.title)}</h1>
      <${PLAYER}></${PLAYER}>
    </main>
  </body>
</html>
`;
}

/** What `new` and `port` write. */
export async function startingPage(folder: MovieFolder, title: string): Promise<Map<string, string | Uint8Array>> {
  const pictures = [...(await sitePictures(folder))].map(([name, content]) => [`${PUBLIC}/${name}`, content] as const);
  return new Map<string, string | Uint8Array>([[PAGE, template({ ...folder.data, title })], ...pictures]);
}

export function isOfPage(path: string): boolean {
  return path === PAGE || path.startsWith(`${PUBLIC}/`);
}

/** A movie's page, with whatever its owner has not given filled in. */
export async function ownPageOf(folder: MovieFolder, title: string): Promise<OwnPage> {
  const { root, data } = folder;
  const about = { ...data, title };
  // What came with a Director file is the movie's data, and must not run as a page.
  const isOwn = (path: string): boolean =>
    !isImported(root) &&
    existsSync(movieFileIn(root)) &&
    statSync(join(root, path), { throwIfNoEntry: false })?.isFile() === true &&
    !data.files?.some((file) => nameKey(file) === nameKey(path));
  const paths = publicPaths(join(root, PUBLIC)).filter((path) => isOwn(`${PUBLIC}/${path}`));
  const given = new Map<string, Uint8Array>(paths.map((path) => [path, readBytes(join(root, PUBLIC, path))]));
  const files = new Map([...(given.has(ICON) && given.has(PREVIEW) ? [] : await sitePictures(folder)), ...given]);
  const html = completed(isOwn(PAGE) ? readText(join(root, PAGE)) : template(about), about);
  const taken = [...(isOwn(PAGE) ? [PAGE] : []), ...paths.map((path) => `${PUBLIC}/${path}`)];
  return { taken, root: isOwn(PAGE) ? root : undefined, html: leavingPublic(html, files), files };
}

/** What a page calls itself, which is then what its app is called. */
export function aboutPage(html: string): Partial<About> {
  const tags = tagsOf(html);
  const title = tags.find(({ name }) => name === "title");
  const meta = tags.find((tag) => tag.name === "meta" && attribute(tag, "name") === "description");
  const plain = (text = ""): string | undefined => decodeEntities(text).replace(/\s+/g, " ").trim() || undefined;
  return {
    title: plain(title && html.slice(title.open.end, title.close?.start)),
    description: plain(meta && attribute(meta, "content")),
  };
}

function publicPaths(folder: string): string[] {
  if (!isFolder(folder)) return [];
  const wellKnown = isFolder(join(folder, HIDDEN_FOLDER)) ? filesUnder(folder, `${HIDDEN_FOLDER}/`) : [];
  return [...filesUnder(folder), ...wellKnown, ...HIDDEN_FILES];
}

function tagsOf(html: string): ITag[] {
  const tags: ITag[] = [];
  walk(parse(html), { enter: (node) => void (node.type === SyntaxKind.Tag && tags.push(node)) });
  return tags;
}

function attribute(tag: ITag, wanted: string): string | undefined {
  return tag.attributes.find(({ name }) => name.value.toLowerCase() === wanted)?.value?.value;
}

/** A page may leave out its `<head>`, its `<body>` and their ends. */
export function inserted(html: string, { head = "", foot = "" }): string {
  const tags = tagsOf(html);
  const named = (name: string): ITag | undefined => tags.find((tag) => tag.name === name);
  // The character set must stay near the start.
  const first = tags.find((tag) => attribute(tag, "charset")) ?? named("head") ?? named("html") ?? named("!doctype");
  const [top, end] = [first?.open.end ?? 0, named("body")?.close?.start ?? html.length];
  return `${html.slice(0, top)}${head && `\n${head}`}${html.slice(top, end)}${foot && `${foot}\n`}${html.slice(end)}`;
}

function completed(html: string, about: About): string {
  const tags = tagsOf(html);
  const head = headTags(about).flatMap(([tag, isSame]) => (tags.some(isSame) ? [] : tag));
  const foot = tags.some(({ name }) => name === PLAYER) ? "" : `<${PLAYER}></${PLAYER}>`;
  return inserted(html, { head: head.join("\n"), foot });
}

/** Keeps the bundler from looking for a public file beside the page, and keeps its address right in any sub-path. */
function leavingPublic(html: string, files: OwnPage["files"]): string {
  let result = html;
  for (const tag of tagsOf(html).reverse()) {
    let isPublic = false;
    for (const { name, value } of tag.attributes.toReversed()) {
      const isAddress = /^(src|href|poster)$/i.test(name.value) || (tag.name === "meta" && name.value === "content");
      const address = value?.value.replace(/^(\.?\/)?(public\/)?/, "") ?? "";
      if (!value || !isAddress || !files.has(address.replace(/[?#].*/s, "").replaceAll("%20", " "))) continue;
      result = `${result.slice(0, value.start)}"${address.replaceAll('"', "%22")}"${result.slice(value.end)}`;
      isPublic = true;
    }
    const at = tag.open.start + 1 + tag.name.length;
    if (isPublic && tag.name !== "a") result = `${result.slice(0, at)} vite-ignore${result.slice(at)}`;
  }
  return result;
}
