import {
  chmodSync,
  lstatSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { insertFrame } from "../../editing/operations/frames.ts";
import { addScript } from "../../editing/operations/members.ts";
import { Builds } from "../../tools/site/builds.ts";
import { folderRequests } from "../../tools/site/folder-requests.ts";
import { WriteBack } from "../../tools/site/write-back.ts";
import { contentsOf, editingOnDisk } from "../support/editing.ts";
import { scratchFolder } from "../support/files.ts";

const MOVIE = {
  "movie.json": {
    format: 1,
    stage: { width: 9, height: 9 },
    markers: { end: 2 },
    cast: [{ type: "behavior", file: "a.ls" }],
    score: "score.json",
  },
  "score.json": [{ channel: 0, frames: [2, 2], behaviors: [1] }],
  "a.ls": "-- One\n",
};

describe("an edit", () => {
  it("of two files writes neither if one was saved in another editor", async () => {
    const root = scratchFolder(MOVIE);
    const { edit } = await editingOnDisk(root);
    writeFileSync(join(root, "movie.json"), `// Mine\n${readFileSync(join(root, "movie.json"))}`);
    const before = contentsOf(root);
    expect(() => edit((data) => insertFrame(data, 1))).toThrow("movie.json was changed in another editor");
    expect(contentsOf(root)).toEqual(before);
  });

  it("whose last file cannot be put in place takes its others back", () => {
    const root = realpathSync(scratchFolder(MOVIE));
    const before = contentsOf(root);
    // Staging the second makes a folder where the third is to go.
    const paths = ["b.ls", "c.ls/inside.ls", "c.ls"];
    const files = [...paths.map((path) => ({ path, after: "" })), { path: "a.ls", before: "-- One\n", after: "" }];
    expect(() => new WriteBack(root).write(files, {})).toThrow("c.ls cannot be written");
    expect(contentsOf(root)).toEqual(before);
  });

  it("is not reported as lost when a folder that an earlier one made has become a link", async () => {
    const root = scratchFolder(MOVIE);
    const { edit, type } = await editingOnDisk(root);
    edit((data) => addScript(data, "behavior", { name: "B", file: "scripts/b.ls", text: "" }));
    rmSync(join(root, "scripts"), { recursive: true });
    symlinkSync(scratchFolder(), join(root, "scripts"));
    type("a.ls", "-- Two\n");
    expect(readFileSync(join(root, "a.ls"), "utf8")).toBe("-- Two\n");
    expect(lstatSync(join(root, "scripts")).isSymbolicLink()).toBe(true);
  });

  it("is not undone over a new file that has since been worked on", async () => {
    const root = scratchFolder(MOVIE);
    const { edit, undo } = await editingOnDisk(root);
    edit((data) => addScript(data, "behavior", { name: "B", file: "scripts/b.ls", text: "" }));
    writeFileSync(join(root, "scripts/b.ls"), "-- An hour's work");
    const before = contentsOf(root);
    expect(undo).toThrow("scripts/b.ls was changed in another editor");
    expect(contentsOf(root)).toEqual(before);
  });

  it("keeps a script's encoding, line ends, mode and link, and refuses a character that it cannot hold", async () => {
    const { "a.ls": _, ...others } = MOVIE;
    const root = scratchFolder({ ...others, "real.ls": Buffer.from("-- caf\x8e\r", "latin1") });
    symlinkSync("real.ls", join(root, "a.ls"));
    chmodSync(join(root, "real.ls"), 0o640);
    const { type } = await editingOnDisk(root, "macintosh");
    type("a.ls", "-- café\n-- é\n");
    expect(readFileSync(join(root, "real.ls"), "latin1")).toBe("-- caf\x8e\r-- \x8e\r");
    expect([lstatSync(join(root, "a.ls")).isSymbolicLink(), statSync(join(root, "a.ls")).mode & 0o777]).toEqual([
      true,
      0o640,
    ]);
    expect(() => type("a.ls", "-- 猫")).toThrow("is in macintosh");
  });

  it.each([
    ["../b.ls", "outside"],
    ["scripts\\..\\..\\b.ls", "outside"],
    ["ABSOLUTE/b.ls", "outside"],
    ["out/b.ls", "outside"],
    ["out/new/b.ls", "outside"],
    ["theirs.ls", "outside", "theirs"],
    ["dangling.ls", "outside"],
    ["exitframe:stock-lingo/b.ls", "outside"],
    ["disguised.ls", "not a file that", "{}"],
    ["package.json", "not a file that", "{}"],
    ["vite.config.ts", "not a file that"],
    [".git/b.ls", "not a file that"],
    ["node_modules/b.ls", "not a file that"],
    ["scripts/b.ts", "not a file that", "old"],
    ["a.ls", "changed in another editor"],
    ["locked.ls", "read-only", "old"],
  ])("of %s is refused", (path, reason, before?) => {
    const files = {
      "movie/a.ls": "",
      "movie/package.json": "{}",
      "movie/scripts/b.ts": "old",
      "movie/locked.ls": "old",
    };
    const parent = realpathSync(scratchFolder({ ...files, "movie-two/theirs.ls": "theirs" }));
    const root = join(parent, "movie");
    chmodSync(join(root, "locked.ls"), 0o444);
    const links = { out: "../movie-two", "theirs.ls": "../movie-two/theirs.ls", "disguised.ls": "package.json" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    const contents = contentsOf(parent);
    if (path === "dangling.ls") symlinkSync("../b.ls", join(root, path));
    const change = { path: path.replace("ABSOLUTE", parent), before, after: "new" };
    expect(() => new WriteBack(root).write([change], {})).toThrow(reason);
    if (path === "dangling.ls") expect(lstatSync(join(parent, "b.ls"), { throwIfNoEntry: false })).toBeUndefined();
    else expect(contentsOf(parent)).toEqual(contents);
  });
});

it("only a request with the key, from the page's own origin on this machine, is answered", async () => {
  const write = vi.fn();
  const server = createServer(folderRequests({ key: "secret", read: () => ({}), write }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const { port } = server.address();
  const own = { host: `localhost:${port}`, origin: `http://localhost:${port}`, "x-exitframe-key": "secret" };
  const statusOf = (changes, body = '{"files":[]}') =>
    new Promise((resolve) => {
      const headers = JSON.parse(JSON.stringify({ ...own, ...changes }));
      const options = { host: "127.0.0.1", port, method: "POST", headers, agent: false };
      request(options, (response) => resolve(response.resume().statusCode)).end(body);
    });
  const strangers = [
    { "x-exitframe-key": undefined },
    { "x-exitframe-key": "secreT" },
    { origin: undefined },
    { origin: "null" },
    { origin: `http://localhost:${port + 1}` },
    { host: `localhost.example:${port}`, origin: `http://localhost.example:${port}` },
  ];
  expect(await Promise.all(strangers.map((each) => statusOf(each)))).toEqual(strangers.map(() => 403));
  expect([await statusOf({}, "{"), write.mock.calls.length]).toEqual([400, 0]);
  expect([await statusOf({}), write.mock.calls.length]).toEqual([200, 1]);
});

it("a page's own edits are built only for other pages, and never reload it", async () => {
  const [built, news] = [[], { editor: [], other: [] }];
  const builds = new Builds(async (number) => built.push(number), console.error);
  onTestFinished(() => builds.close());
  await builds.first();
  builds.listen("editor", ({ build }) => news.editor.push(build));
  builds.noteChange("editor");
  await new Promise((resolve) => setTimeout(resolve, 150));
  expect(built).toHaveLength(1);
  builds.listen("other", ({ build }) => news.other.push(build));
  await vi.waitUntil(() => built.length === 2);
  builds.noteChange();
  await builds.catchUp();
  expect(news).toEqual({ editor: [built[0], built[0], built[2]], other: built });
});
