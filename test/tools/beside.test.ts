import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { describe, expect, it } from "vitest";
import { build } from "../../tools/cli/build.ts";
import { importCommand } from "../../tools/cli/import.ts";
import { port } from "../../tools/cli/port.ts";
import { run } from "../../tools/cli/run.ts";
import { importDirectorFile } from "../../tools/node/director-file.ts";
import { directorFile, script } from "../importer/director-file.ts";
import { scratchFolder } from "../support/files.ts";
import { printed } from "../support/printed.ts";

const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
const movie = (cast, more = {}) => ({ format: 1, stage: { width: 10, height: 10 }, cast, score: [], ...more });
const main = { type: "movieScript", file: "main.ls" };
const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => `${name} ${readFileSync(join(folder, name), "latin1")}`)
    .join("\n");

/** It reads levels until there are no more, and a bonus only when it is won. */
const lingo = `on startMovie
  put ["key", "new", "music"] -- see "notes.txt"
  getNetText("words.txt")
  n = 1
  repeat while baFileExists("level" & n & ".txt")
    n = n + 1
  end repeat
  put n
end
on win n
  getNetText("bonus" & n & ".txt")
  goToNetPage("about.html")
end`;
const neighbours = {
  "words.txt": "WORDS",
  "level1.txt": "FIRST",
  "level2.txt": "SECOND",
  "bonus1.txt": "BONUS",
  "key.txt": "SECRET",
  "notes.txt": "SECRET",
  "about.html": "SECRET",
  "new/words.txt": "SECRET",
  "Music/medical.txt": "SECRET",
  "tax.pdf": "SECRET",
};
const TAKEN = "Taken from beside the movie:\n  level1.txt\n  level2.txt\n  words.txt\nLeft behind";

describe.each([
  [
    "a Director file",
    "game.dcr",
    {
      "game.dcr": directorFile({ members: [script("main", lingo.replaceAll("\n", "\r"))] }),
      "index.html": "SECRET",
      "public/a.txt": "SECRET",
    },
  ],
  ["a movie folder", "", { "movie.json": movie([main]), "main.ls": lingo }],
])("beside %s", (_, name, own) => {
  const commands = { build, port, ...(name && { import: importCommand }) };

  it.each(Object.entries(commands))(
    "%s takes what is named or asked for, lists it, and names the rest",
    async (_, command) => {
      const out = join(scratchFolder(), "out");
      const report = await printed(() => command(join(scratchFolder({ ...own, ...neighbours }), name), { out }));
      expect(report).toContain(TAKEN);
      expect(report).toMatch(/--include PATH:(\n {2}.*)*\n {2}bonus1\.txt/);
      expect(everythingIn(out)).toContain("SECOND");
      expect(everythingIn(out)).not.toMatch(/SECRET|BONUS|medical|tax\.pdf/);
    },
  );

  it("--include adds a file for good, and says when there is none", async () => {
    const [game, out] = [join(scratchFolder({ ...own, ...neighbours }), name), join(scratchFolder(), "out")];
    await expect(port(game, { out, include: ["bonsu*"] })).rejects.toThrow(/"bonsu\*" .* to include/);
    await printed(() => port(game, { out, include: ["BONUS*.txt"] }));
    expect(readFileSync(join(out, "movie.json"), "utf8")).toContain('"bonus1.txt"');
    expect(await printed(() => run(out, {}))).toMatch(/-- 3$/);
  });
});

it("a picture, a cast and a movie whose names are computed come along once they are asked for", async () => {
  const source = `on startMovie
    member(2).fileName = "art/" & numToChar(120) & ".png"
    go 1, numToChar(121)
  end`;
  const folder = scratchFolder({
    "a.dir": directorFile({ members: [script("main", source.replaceAll("\n", "\r"))] }),
    "y.dxr": directorFile(),
    "z.dxr": directorFile(),
    "art/x.png": png,
    "art/holiday.png": png,
  });
  expect(await importDirectorFile(join(folder, "a.dir"))).toMatchObject({
    taken: ["art/x.png", "y.dxr"],
    mayWant: ["art/holiday.png"],
  });
});

it.each(Object.entries({ run, build, port }))("%s of a Director file says what its import lost", async (_, command) => {
  const folder = scratchFolder({ "a.dcr": directorFile({ links: ["HD:pieces.cst"] }) });
  expect(await printed(() => command(join(folder, "a.dcr"), { out: join(folder, "out") }), "error")).toMatch(
    /^\S*a\.dcr: warning: .*links the cast "pieces\.cst", which is not beside the movie; its members are missing$/,
  );
});

it("build says that a listed file is missing", async () => {
  const folder = scratchFolder({ "movie.json": movie([], { files: ["gone.txt"] }) });
  expect(await printed(() => build(folder, { out: join(folder, "out") }), "error")).toContain('lists "gone.txt"');
});

describe("names as other systems save them", () => {
  const [typed, saved] = ["café".normalize("NFC"), "café".normalize("NFD")];
  const reads = (name) =>
    `on startMovie\r  getNetText("${name}.txt")\rend\ron stopMovie\r  put netTextResult(1)\rend\ron exitFrame\r  go 1\rend`;

  it.each([
    [typed, saved],
    [saved, typed],
  ])("an accent is found whether or not it is stored apart (%#)", async (named, stored) => {
    const cast = [main, { type: "bitmap", file: `${named}/${named}.png` }];
    const folder = scratchFolder({
      [`${stored}/MOVIE.JSON`]: movie(cast),
      [`${stored}/main.ls`]: reads(named),
      [`${stored}/${stored}/${stored}.png`]: png,
      [`${stored}/${stored}.txt`]: "MENU",
    });
    const [game, site, ported] = [named, "site", "port"].map((name) => join(folder, name));
    expect(await printed(() => run(join(game, "MOVIE.JSON"), { ms: 100 }))).toBe('-- "MENU"');
    await printed(() => build(game, { out: site }));
    expect(everythingIn(site)).toContain("MENU");
    await printed(() => port(game, { out: ported }));
    expect(existsSync(join(ported, "MOVIE.JSON"))).toBe(false);
    for (const copy of [ported, join(ported, "original")])
      expect(await printed(() => run(copy, { ms: 100 }))).toBe('-- "MENU"');
  });

  it.each([
    ["caf\x8e", saved],
    ["Tom's Q&A, 2", "Tom's Q&A, 2"],
  ])("an import keeps the text file %s", async (named, stored) => {
    const folder = scratchFolder({
      "a.dir": directorFile({ members: [script("main", reads(named))] }),
      [`${stored}.TXT`]: "MENU",
    });
    expect(await printed(() => run(join(folder, "a.dir"), { ms: 100 }))).toBe('-- "MENU"');
  });
});
