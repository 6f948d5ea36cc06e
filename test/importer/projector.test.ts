import fc from "fast-check";
import { expect, test } from "vitest";
import { ImportError } from "../../importer/index.ts";
import { ascii, directorFile, importFiles, script, shape, u16, u32, zeros } from "./director-file.ts";
import { laidOut } from "./media-samples.ts";

/** A program, and then an archive whose tables count from the start of the program. */
function projector(platform: "mac" | "win", files: Record<string, Uint8Array>) {
  const program = [...ascii(platform === "win" ? "MZ" : "PJ95"), ...zeros(62)].slice(0, 64);
  const ordered = (bytes) => (platform === "win" ? bytes.toReversed() : bytes);
  const long = (...values) => values.flatMap((value) => ordered(u32(value)));
  const short = (...values) => values.flatMap((value) => ordered(u16(value)));
  const tag = (name) => ordered(ascii(name));

  const names = Object.keys(files);
  const paths = names.map((name) => [...long(name.length), ...ascii(name)]);
  const table = names.flatMap((_, index) => long(paths.slice(0, index).flat().length, index));
  const dictionary = [...long(table.length + 20, 0, 0, 0, names.length, 0), ...short(20, 8), ...table, ...paths.flat()];
  const chunks = [
    ["Dict", [...tag("Dict"), ...long(dictionary.length), ...dictionary]],
    ...Object.values(files).map((file) => ["File", [...file]]),
  ];
  const mapSize = 24 + (chunks.length + 1) * 20;
  const entries = [...tag("RIFX"), ...long(0, program.length, 0, 0)];
  let at = program.length + 52 + mapSize;
  for (const [name, bytes] of chunks) {
    entries.push(...tag(name), ...long(bytes.length - 8, at, 0, 0));
    at += bytes.length;
  }
  const body = [
    ...[...tag("APPL"), ...tag("imap"), ...long(24, 1, program.length + 44, 0, 0, 0, 0)],
    ...[...tag("mmap"), ...long(mapSize), ...short(24, 20), ...long(0, chunks.length + 1, -1, -1, -1), ...entries],
    ...chunks.flatMap(([, bytes]) => bytes),
  ];
  return Uint8Array.from([...program, ...tag("RIFX"), ...long(body.length), ...body]);
}

const macBinary = (name: string, fork: Uint8Array) =>
  Uint8Array.from([
    ...laidOut(128, { 1: [name.length, ...ascii(name)], 65: ascii("APPLPJ95"), 83: u32(fork.length) }),
    ...fork,
    ...ascii("a resource fork"),
  ]);

const game = (platform) => ({
  "C:\\Work\\Title.dir": directorFile({ platform, members: [script("main", 'go to movie "Level"')] }),
  "Sound.x32": Uint8Array.from([...ascii("MZ"), ...zeros(30)]),
  "HD:Work:Level": directorFile({ platform, packed: true, members: [shape("wall")] }),
});

test.each([
  ["Game.exe", projector("win", game("win"))],
  ["Game", projector("mac", game("mac"))],
  ["Game.bin", macBinary("Game", projector("mac", game("mac")))],
])("the projector %s starts with its first movie, and brings the others", async (name, content) => {
  const { data, files } = await importFiles({ [name]: content });
  expect(data).toMatchObject({ cast: [{ name: "main" }], movies: { Level: "movies/Level" } });
  expect(JSON.parse(files.get("movies/Level/movie.json")).cast).toMatchObject([{ name: "wall" }]);
});

test("a projector that only starts another opens that one, or says that it is missing", async () => {
  const stub = directorFile({ members: [script("main", 'baRunProgram(the moviePath & "Game.exe", "normal", 0)')] });
  const launcher = { "Start.exe": projector("win", { "Stub.dir": stub }) };
  const { data } = await importFiles({ ...launcher, "GAME.EXE": projector("win", game("win")) });
  expect(data.title).toBe("Title");
  expect((await importFiles(launcher)).notes).toMatchObject([{ message: expect.stringContaining('"game.exe"') }]);
});

test("a Mac's movies and casts are known by their contents, in MacBinary too", async () => {
  const { data } = await importFiles({
    Start: directorFile({ platform: "mac", members: [script("main", 'go to movie "Next"')] }),
    "Next.bin": macBinary("Next", directorFile({ platform: "mac" })),
    "Read Me": Uint8Array.from(ascii("MZ is how this text begins.")),
  });
  expect(Object.keys(data.movies)).toEqual(["Next"]);
});

test("a program with no movie inside is told so", async () => {
  await expect(importFiles({ "a.exe": Uint8Array.from([...ascii("MZ"), ...zeros(99)]) })).rejects.toThrow(
    "is a program, but not a projector",
  );
  await expect(importFiles({ "a.exe": projector("win", {}) })).rejects.toThrow("is a projector with no movie inside");
});

test("random damage to a projector's tables gives a movie or a message", async () => {
  const whole = projector("win", game("win"));
  const hits = fc.array(fc.tuple(fc.integer({ min: 64, max: 480 }), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const survives = async (damage) => {
    const bytes = whole.slice();
    for (const [at, byte] of damage) bytes[at] = byte;
    const outcome = await importFiles({ "a.exe": bytes }).catch((error) => error);
    if (!outcome.data) expect(outcome).toBeInstanceOf(ImportError);
  };
  await fc.assert(fc.asyncProperty(hits, survives), { seed: 15, numRuns: 150, unbiased: true });
});
