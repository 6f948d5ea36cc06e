import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder, TSX } from "../support/files.ts";

const VALUES = ["runtime/values"];
const PLAYER = [...VALUES, "runtime/movie", "runtime/imaging", "runtime/player"];
const BELOW_PAGES = ["runtime", "compiler", "cast", "movies", "importer"];

/** What each folder may import, beside itself and packages. */
const ARROWS = {
  "runtime/values": [],
  "runtime/movie": VALUES,
  "runtime/imaging": [...VALUES, "runtime/movie"],
  "runtime/player": PLAYER,
  "runtime/render": PLAYER,
  "runtime/script": PLAYER,
  "runtime/members": [...PLAYER, "runtime/render", "runtime/script"],
  "runtime/checkpoints": [...PLAYER, "runtime/members"],
  "runtime/lingo": [...PLAYER, "runtime/script", "runtime/members"],
  "runtime/web": [...PLAYER, "runtime/render", "runtime/members"],
  compiler: ["runtime"],
  cast: [],
  movies: [],
  importer: ["runtime"],
  editing: PLAYER,
  "pages/parts": BELOW_PAGES,
  "pages/player": [...BELOW_PAGES, "pages/parts"],
  "pages/gallery": [...BELOW_PAGES, "pages/parts", "pages/player"],
  // No other page may import `editing`, so none of it reaches a built game.
  "pages/study": [...BELOW_PAGES, "editing", "pages/parts", "pages/player"],
  "pages/rule-editor": [...BELOW_PAGES, "pages/parts", "docs"],
  tools: [...BELOW_PAGES, "editing", "pages"],
};

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => posix.join(folder, name));
/** A kind's schema lies in the kind's folder, but is a part of the movie's. */
const layered = (file) => file.replace(/^runtime\/members\/(?=[\w-]+\/schema\.ts$)/, "runtime/movie/");
const isUnder = (file, folder) => layered(file).startsWith(`${folder}/`);

it("imports only along the architecture's arrows", () => {
  const crossings = [...new Set(Object.keys(ARROWS).flatMap(sourcesIn))].flatMap((file) => {
    const home = Object.keys(ARROWS).find((folder) => isUnder(file, folder));
    return [...readFileSync(file, "utf8").matchAll(/(?:from |import\(|import )"(\.[^"]*)"/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((target) => ![home, ...ARROWS[home]].some((folder) => isUnder(target, folder)))
      .map((target) => `${file} -> ${target}`);
  });
  expect(crossings).toEqual([]);
});

it("keeps the compiler's two back ends apart, and its analysis free of both", () => {
  const crossings = ["resolve", "analysis", "run", "port"].flatMap((folder) =>
    sourcesIn(`compiler/${folder}`).filter((file) => /from "(\.\.\/)+(run|port)\//.test(readFileSync(file, "utf8"))),
  );
  expect(crossings).toEqual([]);
});

it("resolves names with no knowledge of types", () => {
  const files = sourcesIn("compiler/resolve");
  expect(files.filter((file) => readFileSync(file, "utf8").includes('from "../analysis/'))).toEqual([]);
});

it("keeps the DOM and the wall clock out of the player", () => {
  const headless = sourcesIn("runtime").filter((file) => !isUnder(file, "runtime/web"));
  const impure =
    /\b(document|window|localStorage)\.\w|Math\.random|Date\.now|new Date\(\)|performance\.now|setTimeout\(/;
  expect(headless.filter((file) => impure.test(readFileSync(file, "utf8")))).toEqual([]);
});

it("publishes the current JSON Schema (npm run schema)", () => {
  const file = join(scratchFolder(), "schema.json");
  execFileSync(process.execPath, [...TSX, "dev/generated/write-schema.ts", file]);
  expect(readFileSync("movie.schema.json", "utf8")).toBe(readFileSync(file, "utf8"));
});
