import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { member, Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { encode } from "fast-png";
import { zlibSync } from "fflate";
import { describe, expect, test } from "vitest";
import { importFile } from "../../importer/disk.ts";
import { fingerprintOf } from "../../importer/identity.ts";
import { readMovieFolder } from "../../tools/node/movie-folder.ts";
import { scratchFolder } from "../support/files.ts";
import {
  ascii,
  bitmap,
  directorFile,
  imported,
  importFiles,
  score,
  script,
  shape,
  sprite8,
  u16,
  u32,
  xtra,
  zeros,
} from "./director-file.ts";

const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
const bytes = (text: string) => Uint8Array.from(ascii(text));
const movieSaying = (source: string, more = {}) => directorFile({ members: [script("main", source)], ...more });
test.each([
  ["game.dxr", ['-- "main"']],
  ["game.dcr", ["-- <Void>"]],
])("the startUp handler of lingo.ini, and no other, runs before a projector's movie: %s", async (name, lines) => {
  const source = 'global next\ron prepareMovie\rput next\rend\ron startUp\rput "own"\rend';
  const { files } = await importFiles({
    [name]: movieSaying(source),
    "LINGO.INI": bytes('-- Settings\r\non startup\r\n  global next\r\n  next = "main"\r\nend startup\r\n'),
  });
  const puts = [];
  new Player(await loadMovie(scratchFolder(Object.fromEntries(files))), { onPut: (line) => puts.push(line) }).advance(
    0,
  );
  expect(puts).toEqual(lines);
});

describe("casts that a script swaps in", () => {
  const spriteOf = (library: number, number: number, span = 0) => sprite8(number, span, 0, 0).with(5, library);
  const loop = {
    type: 2,
    name: "loop",
    details: [...u16(0, 0, 8, 8), ...u32(0)],
    chunks: { SCVW: score(8, [{ 288: spriteOf(255, 1).with(4, 255) }]) },
  };
  const game = (source: string) => ({
    "game.dcr": movieSaying(source, {
      links: ["HD:one.cst", "HD:lost.cst"],
      frames: [{ 288: spriteOf(2, 1), 336: spriteOf(2, 9, 1) }],
      scoreEntries: [[], [...u16(2, 8), ...u32(0)], []],
    }),
    "one.cct": directorFile({ members: [shape("box")] }),
    "two.cct": directorFile({ members: [shape("ball"), loop] }),
  });

  test("a film loop finds another cast's members by its own cast's list", async () => {
    const listed = [...u16(0), 10, ...ascii("HD:two.cst"), 0];
    const { data } = await importFiles({
      "game.dcr": directorFile({
        members: [{ ...loop, chunks: { SCVW: score(8, [{ 288: spriteOf(0, 1) }]) } }],
        links: ["HD:one.cst", "HD:two.cst"],
        chunks: { "ccl ": [...u32(4), ...u16(1), ...u32(0, listed.length), ...listed] },
      }),
      "one.cct": directorFile({ members: [shape("box")] }),
      "two.cct": directorFile({ members: [shape("ball")] }),
    });
    expect(data.cast[0].score).toMatchObject([{ member: "ball" }]);
  });

  test("a library names the file that was found, or the one that is missing", async () => {
    const { data } = await importFiles(game("nothing"));
    expect(data.castLibs.map(({ fileName }) => fileName)).toEqual(["one.cct", "lost.cst"]);
    expect([data.castFiles, data.score[0].member]).toEqual([undefined, "box"]);
  });

  test.each(["castLib(2).fileName = level & suffix", "set the fileName of castLib 2 to x"])(
    "%s brings every cast file, and the score keeps empty slots, by number",
    async (source) => {
      const { data, files } = await importFiles(game(source));
      expect(Object.keys(data.castFiles)).toEqual(["one.cct", "two.cct"]);
      expect(data.score).toMatchObject([{ member: [1, 2] }, { member: [9, 2], behaviors: [[8, 2]] }]);
      expect(data.castFiles["two.cct"][1].score[0].member).toEqual([1, 0]);
      await readMovieFolder(scratchFolder(Object.fromEntries(files)));
    },
  );

  test("setting a member's file brings no casts", async () => {
    expect((await importFiles(game('member("logo").fileName = x'))).data.castFiles).toBeUndefined();
  });
});

describe("pictures, sounds and text that a script loads", () => {
  test("those that it names in full come along, with their sizes, and its guesses are only named", async () => {
    const movie = movieSaying(
      'member(1).fileName = "us/" & "logo.png"\rload("tile" & n & ".png")\rgetNetText("levels/" & n)\rx = "@:list.txt"',
    );
    const beside = {
      "a.dcr": movie,
      "us/logo.png": png,
      "fr/logo.png": png,
      "tile12.png": png,
      "holiday.png": png,
      "list.txt": bytes("levels, 2.txt"),
      "levels/1.txt": bytes("one"),
      "levels/2.txt": bytes("caf\xe9"),
      "diary.txt": bytes("dear"),
    };
    const { data, files, taken, mayWant } = await importFiles(beside);
    expect(taken).toEqual(["levels/2.txt", "list.txt", "us/logo.png"]);
    expect(mayWant).toEqual(["fr/logo.png", "levels/1.txt", "tile12.png"]);
    expect([data.files, files.get("levels/2.txt")]).toEqual([["list.txt", "levels/2.txt"], "café"]);
    expect(data.fileSizes).toMatchObject({ "a.dcr": movie.length, "us/logo.png": png.length });
    const more = await importFiles(beside, { include: ["Levels\\", "t*.png"] });
    expect([more.mayWant, Object.keys(more.data.linkedFiles)]).toEqual([
      ["fr/logo.png"],
      ["us/logo.png", "tile12.png"],
    ]);
    expect((await importFiles(beside, { takesGuesses: true })).left).toEqual(["diary.txt", "holiday.png"]);
  });

  test.each([
    ['x = "key"', "key.txt"],
    ['x = "monkey.txt"', "key.txt"],
    ['x = "Please read key.txt first"', "key.txt"],
    ['-- x = "key.txt"', "key.txt"],
    ['setPref("key.txt", x)', "key.txt"],
    ['x = ["new", "key.txt"]', "new/key.txt"],
    ['x = "new/"', "new/photo.png"],
    ['x = "photo"', "photo.png"],
    ['x = "http://example.com/index.html"', "index.html"],
    ['x = "wallet.dat"', "wallet.dat"],
  ])("%s is no reason to take %s", async (line, name) => {
    const movie = movieSaying(`getNetText(a)\rmember(1).fileName = b\r${line}`);
    const { left, data } = await importFiles({ "a.dcr": movie, [name]: png });
    expect([left, Object.keys(data.fileSizes)]).toEqual([[name], ["a.dcr"]]);
  });

  test("an included file cannot take the place of the import's own", async () => {
    const beside = { "a.dcr": movieSaying(""), "movie.json": bytes("{}"), "Levels.JSON": bytes("[]"), "a.bin": png };
    const { data, notes } = await importFiles(beside, { include: ["."] });
    expect(data.files).toEqual(["Levels.JSON"]);
    expect(notes.map(({ message }) => message).join()).toMatch(
      /"movie.json", which has a name.*"a.bin", which is not text/,
    );
  });

  test("a damaged picture is reported and left out", async () => {
    const { data, notes } = await importFiles({
      "a.dcr": movieSaying('importFileInto member 1, "logo.png"'),
      "logo.png": bytes("not found"),
    });
    expect([data.linkedFiles, notes[0].message]).toEqual([
      undefined,
      expect.stringContaining("picture that is damaged"),
    ]);
  });

  test("an AIFF file becomes a WAV", async () => {
    const common = [...ascii("COMM"), ...u32(18), ...u16(1), ...u32(800), ...u16(8, 0x400b, 0xfa00), ...zeros(6)];
    const aiff = [
      ...ascii("FORM"),
      ...u32(0),
      ...ascii("AIFF"),
      ...common,
      ...ascii("SSND"),
      ...u32(808),
      ...zeros(808),
    ];
    const { data } = await importFiles({
      "a.dir": movieSaying('sound playFile 1, "hi"'),
      "hi.aif": Uint8Array.from(aiff),
    });
    expect(data.linkedFiles["hi.aif"]).toMatchObject({ file: "linked/hi.wav", duration: 100 });
  });

  test("a symbolic link to another folder is not followed", async () => {
    const folder = scratchFolder({ "game/a.dcr": movieSaying('x.url = "us/logo.png"'), "private/logo.png": png });
    symlinkSync(join(folder, "private"), join(folder, "game/us"));
    expect((await importFile(join(folder, "game/a.dcr"))).data.linkedFiles).toBeUndefined();
  });
});

describe("the movie that a loader opens", () => {
  const others = { "abmain.dcr": directorFile(), "1.dcr": directorFile(), "pool.dcr": directorFile() };

  test("is found when its name is put together, and its neighbours are left", async () => {
    const loader = movieSaying('code = "ab"\rlevel = "1"\rgotoNetMovie(code & "main" & ".dcr")');
    expect((await importFiles({ "load.dcr": loader, ...others })).data.movies).toEqual({ abmain: "movies/abmain" });
  });

  test("is not a neighbour that only has the name of a field in a query", async () => {
    const loader = movieSaying('gotoNetMovie(next)\rgetNetText("score.cgi?pool=" & n & "&next=abmain")');
    expect((await importFiles({ "load.dcr": loader, ...others })).data.movies).toEqual({ abmain: "movies/abmain" });
  });

  test("is found when a parameter names it", async () => {
    const files = { "load.dcr": movieSaying('gotoNetMovie(externalParamValue("sw1"))'), ...others };
    const { data } = await importFiles(files, { params: { sw1: "http://example.com/pool.dcr?v=2" } });
    expect(data.movies).toEqual({ pool: "movies/pool" });
  });
});

describe("the page that embeds a movie", () => {
  const paramsOf = async (page: string, options = {}) =>
    (await importFiles({ "my game.dcr": directorFile(), "index.html": bytes(page) }, options)).data.params;

  test("gives it the parameters of its object and its embed", async () => {
    const page = `<embed src="other.dcr" sw1="no"><OBJECT><PARAM NAME="SRC" VALUE="/games/my%20game.dcr ">
      <param name=sw1 value="a&amp;b"><embed src="my game.dcr?x" sw2=two></OBJECT>`;
    expect(await paramsOf(page)).toEqual({ src: "my game.dcr?x", sw1: "a&b", sw2: "two" });
  });

  test("may write its tags from a script", async () => {
    const page = `<script>document.write('<embed src="my game.dcr"'); document.write(" sw1=\\"x\\">")</script>`;
    expect(await paramsOf(page)).toMatchObject({ sw1: "x" });
  });

  test("is overruled by the user's own", async () => {
    const params = await paramsOf('<embed src="my game.dcr" sw1=a sw2=b>', { params: { SW1: "mine" } });
    expect(params).toEqual({ src: "my game.dcr", SW1: "mine", sw2: "b" });
  });
});

describe("members that stand in for media", () => {
  const tags = [0xc3, 0x0a, ...ascii("go"), 0];
  const timeline = [0, 0, 12, 3, 0, 0x40, 0, ...tags, 0x40, 0, 0x40, 0, 0, 0];
  const settings = [...zeros(44), ...u32(0, 0, 20, 30), ...zeros(16), ...u32(1, 0), ...zeros(100)];

  test.each([
    ["FWS", timeline],
    ["CWS", [...zlibSync(Uint8Array.from(timeline))]],
  ])("a Flash movie (%s) keeps its size, frames and labels", async (signature, body) => {
    const XMED = [...zeros(12), ...ascii(signature), ...zeros(5), ...body];
    const { data } = await imported({ members: [xtra("flash", settings, { chunks: { XMED } })] });
    expect(data.cast[0]).toMatchObject({
      width: 30,
      frameCount: 3,
      frameRate: 12,
      labels: { go: 2 },
      pausedAtStart: true,
      loop: false,
    });
  });

  test("a video takes its length from its file", async () => {
    const video = xtra("quickTimeMedia", [...u32(0, 0x40), ...zeros(32), ...u16(0, 0, 320, 240)], {
      linkedFile: "FILM.MOV",
    });
    const mov = [...u32(36), ...ascii("moov"), ...u32(28), ...ascii("mvhd"), ...u32(0, 0, 0, 600, 1500)];
    const { data } = await importFiles({
      "a.dir": directorFile({ members: [video] }),
      "film.mov": Uint8Array.from(mov),
    });
    expect(data.cast[0]).toMatchObject({ fileName: "film.mov", width: 320, height: 240, duration: 2500, loop: true });
  });

  test("streamed Shockwave audio keeps its address", async () => {
    const { data } = await imported({ members: [xtra("swa", [...u32(9), ...ascii("music.swa"), 0])] });
    expect(data.cast[0]).toMatchObject({ type: "swa", url: "music.swa" });
  });

  test("a sound that was published without its samples is silent", async () => {
    const header = [
      ...u32(0, 1),
      ...u16(22_050, 0),
      ...zeros(8),
      0xff,
      60,
      ...u32(5000),
      ...zeros(22),
      ...u16(16),
      ...zeros(14),
    ];
    const { data, notes } = await imported({
      members: [{ type: 6, details: [], chunks: { "snd ": [...u16(2, 0, 0), ...header, ...u32(1500)] } }],
    });
    expect([data.cast[0].type, notes[0].message]).toEqual(["sound", expect.stringContaining("silent")]);
  });
});

test("a strip of frames may be far taller than any stage", async () => {
  const { files } = await imported({ members: [bitmap("strip", [2, 12_000], 8, 2, zeros(24_000))] });
  const { data } = await readMovieFolder(scratchFolder(Object.fromEntries(files)));
  expect(data.cast[0].type).toBe("bitmap");
});

describe("a movie's id", () => {
  const idOf = async (files, options?) => (await importFiles(files, options)).data.id;
  const saving = (name) => movieSaying(`setPref("${name}", 1)`);

  test("is FNV-1a, which must never change", () => {
    expect(["", "foobar"].map((text) => fingerprintOf(bytes(text)))).toEqual(["cbf29ce484222325", "85944171f73967e8"]);
  });

  test("differs between games of one name, and not with a game's name or what is beside it", async () => {
    const id = await idOf({ "game.dcr": saving("a") });
    expect(await idOf({ "game.dcr": saving("b") })).not.toBe(id);
    expect(await idOf({ "other.dcr": saving("a"), "b.dcr": saving("b") }, { allMovies: true })).toBe(id);
  });

  test("differs between games that have one loader", async () => {
    const loading = (game) => idOf({ "load.dcr": movieSaying('gotoNetMovie("main.dcr")'), "main.dcr": game });
    expect(await loading(saving("a"))).not.toBe(await loading(saving("b")));
  });
});

test("a member that is put into an imported list moves no other", async () => {
  const { files, data } = await imported({ members: [shape("a"), shape("b")] });
  const cast = [{ type: "shape", name: "mine", number: 9, shapeType: "rect", width: 1, height: 1 }, ...data.cast];
  const movie = await loadMovie(scratchFolder({ ...Object.fromEntries(files), "movie.json": { ...data, cast } }));
  expect(new Player(movie).run(() => [member(1).name, member(2).name])).toEqual(["a", "b"]);
});

test("a cast that is a symbolic link, and a movie that has another's name, are reported with that cause", async () => {
  const folder = scratchFolder({
    "game/a.dcr": movieSaying('go 1, "one:intro.dir"\rgo 1, "two:intro.dir"', { links: ["HD:art.cst"] }),
    "game/one/intro.dir": directorFile(),
    "game/two/intro.dir": directorFile(),
    "art.cct": directorFile(),
  });
  symlinkSync(join(folder, "art.cct"), join(folder, "game/art.cct"));
  expect((await importFile(join(folder, "game/a.dcr"))).files.get("import-report.txt")).toMatch(
    /two.intro.dir: is left out, since it has the name of one.intro.dir.*"art.cct", which is a symbolic link/s,
  );
});
