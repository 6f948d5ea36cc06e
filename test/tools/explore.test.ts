import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseRecording } from "../../runtime/player/input/recording.ts";
import { explore, reachOf } from "../../tools/explore/index.ts";
import { namedKeys } from "../../tools/explore/named-keys.ts";
import { openMovie } from "../../tools/node/open-movie.ts";
import { buttonMovie, scoring, stay } from "../support/button-movie.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";

const open = (files) => openMovie(join(scratchFolder(files), "game"));
const withMain = (main, onClick = "nothing") => ({ ...buttonMovie(onClick), "game/main.ls": stay + main });
const notRun = ({ scripts }) => scripts.flatMap(({ linesNotRun }) => linesNotRun);

/** Each right key lets one more line run, and a wrong one starts it again. Random keys would take years. */
const code = ["up", "left", "left", "down", "right", "up", "down", "left"];
const keyCodes = { left: 123, right: 124, down: 125, up: 126 };
const lock = `global n
on keyDown
  n = n + 1
  case n of
${code.map((key, at) => `${at + 1}:\nif the keyCode = ${keyCodes[key]} then\nexit\nend if`).join("\n")}
  end case
  n = 0
end`;

describe("exploring", () => {
  it("opens a lock step by step, and its recordings run what it says that they do", async () => {
    const folder = await open(withMain(lock));
    const { reach, recordings, errors } = await explore(folder, { movieMs: 3_000_000 });
    expect([notRun(reach), errors]).toEqual([[], []]);
    expect(await reachOf(folder, recordings, 0)).toEqual(reach);
    expect(recordings.length).toBeLessThan(4);
  });

  it("gets through a game that never leaves one handler", async () => {
    const rounds = [1, 2, 3].map((n) => `repeat while not keyPressed("${"qzk"[n - 1]}")\nend repeat\nput ${n}`);
    const { reach } = await explore(await open(withMain(`on startMovie\n${rounds.join("\n")}\nend`)), {
      movieMs: 1_000_000,
    });
    expect(notRun(reach)).toEqual([]);
  });

  it("types the word that a script asks for", async () => {
    const files = withMain(
      'on startMovie\nmember("score").editable = 1\nend',
      'if field "score" = "open sesame" then\nput 1\nend if',
    );
    expect(notRun((await explore(await open(files), { movieMs: 1_000_000 })).reach)).toEqual([]);
  });

  it("gives one example of a warning that comes with many numbers, and its line", async () => {
    const files = withMain('global n\non mouseDown\nn = n + 1\nsprite(1).member = "lost" && n\nend');
    files["game/movie.json"].directorVersion = 8;
    const { warnings } = await explore(await open(files), { movieMs: 50_000 });
    const line = `${stay}`.split("\n").length + 3;
    expect(warnings).toMatchObject([
      { place: expect.stringContaining(`main.ls:${line}:`), message: expect.stringContaining('named "lost 1"') },
    ]);
  });

  it("gives the same result each time", async () => {
    const folder = await open(withMain(lock));
    const [first, second] = [await explore(folder, { movieMs: 100_000 }), await explore(folder, { movieMs: 100_000 })];
    expect(second.recordings).toEqual(first.recordings);
  });

  it("goes on from a recording", async () => {
    const main = "global armed\non mouseDown\nif the mouseLoc = point(77, 33) then armed = 1\nend";
    const folder = await open(withMain(main, "global armed\nif armed then\nput 1\nend if"));
    const reachFrom = async (from) => notRun((await explore(folder, { movieMs: 200_000, from })).reach);
    expect([await reachFrom([]), await reachFrom([parseRecording("100 click 77 33")])]).toEqual([[4], []]);
  });

  it("gives a short input for an error", async () => {
    const files = buttonMovie(`${scoring}\nif field "score" = "3" then explode()`);
    const { errors } = await explore(await open(files), { movieMs: 2_000_000 });
    expect(errors).toMatchObject([
      { place: expect.stringMatching(/button.ls:3:\d+$/), message: expect.stringContaining("explode") },
    ]);
    expect(errors[0].recording.inputs.filter(({ kind }) => kind === "up")).toHaveLength(3);
  });

  it.each([
    ["global g\nif g then go 2", [{ control: 'sprite 1, "button"', makesSound: false }]],
    [scoring, []],
    ["global g\ng = [#on: 1]", []],
    ['goToNetPage "help.html"', []],
  ])("tells whether a click that does `%s` changes anything", async (onClick, dead) => {
    const { gaps } = await explore(await open(buttonMovie(onClick)), { movieMs: 100_000 });
    expect(gaps[0].deadControls).toMatchObject(dead);
  });

  it("lists the markers, members and sounds that it never came to", async () => {
    const files = buttonMovie('puppetSound "beep"');
    const movie = files["game/movie.json"];
    const tone = { frequency: 440, ms: 20 };
    movie.markers.Won = 2;
    movie.cast.push(
      { name: "coin", type: "shape", width: 4, height: 4 },
      { name: "beep", type: "sound", tone },
      { name: "cheer", type: "sound", tone },
    );
    const { gaps } = await explore(await open(files), { movieMs: 100_000 });
    expect(gaps).toMatchObject([
      {
        markersNotReached: ["Won"],
        membersNotShown: ["coin"],
        soundsNotPlayed: ["cheer"],
        deadControls: [{ makesSound: true }],
      },
    ]);
  });

  it("counts apart only the handlers that nothing can call", async () => {
    const handlers = ["named", "inText", "level7", "unused", "onlyFromUnused"].map(
      (name) => `on ${name}\n${name === "unused" ? "onlyFromUnused" : "put 1"}\nend`,
    );
    const start = 'on startMovie\nif the frame = 9 then\nnamed\ndo "inText"\ndo "level" & the frame\nend if\nend';
    const { scripts } = await reachOf(await open(withMain([start, ...handlers].join("\n"))), [{ inputs: [] }]);
    expect(scripts[0]).toMatchObject({
      lines: 8,
      run: 2,
      uncallable: 2,
      uncallableHandlers: ["unused", "onlyfromunused"],
    });
  });

  it("finds its way through a TypeScript movie by its handlers and frames", async () => {
    const { gaps } = await explore(await openMovie("movies/simon"), { movieMs: 200_000 });
    expect(gaps[0].markersNotReached).toEqual([]);
  });

  it("learns the keys that scripts test for", () => {
    const source = 'if keyPressed("Z") then fire\ncase the keyCode of\n  123: goLeft\nend case\nx = "q"';
    expect(namedKeys([source])).toEqual(["left", "z"]);
    expect(namedKeys([`case the keyCode of\n49:\n${"fire".repeat(20)}()\nend case`])).toEqual(["space"]);
    expect(namedKeys(["FIRE = 49\nif the shiftDown or keyPressed(FIRE) then shoot"])).toEqual(["shift", "space"]);
  });
});

describe("exitframe explore", () => {
  it("writes inputs that run replays, a report and a contact sheet, in place of its earlier ones", () => {
    const folder = scratchFolder({
      ...buttonMovie(`${scoring}\nif field "score" = "2" then explode()`),
      "out/.exitframe-exploration": "error-9.txt",
      "out/error-9.txt": "",
      "out/mine.txt": "",
    });
    const { status, stdout } = cli(["explore", "game", "--seconds", "2", "--processes", "2", "--out", "out"], folder);
    expect([status, stdout]).toEqual([0, expect.stringContaining("It ran 100% of 3 lines, with 1 error.")]);
    expect(readdirSync(join(folder, "out")).sort()).toEqual([
      ".exitframe-exploration",
      "contact-sheet.png",
      "error-1.txt",
      "mine.txt",
      "play-1.txt",
      "report.json",
    ]);
    expect(JSON.parse(readFileSync(join(folder, "out/report.json"), "utf8")).errors).toMatchObject([
      { input: "error-1.txt" },
    ]);
    expect(cli(["run", "game", "--input", "out/play-1.txt"], folder).status).toBe(0);
    expect(cli(["run", "game", "--input", "out/error-1.txt"], folder).stderr).toContain("game/button.ls:3:");
  });

  it("leaves a folder of other things alone", () => {
    const folder = scratchFolder({ ...buttonMovie(scoring), "out/notes.txt": "mine" });
    expect(cli(["explore", "game", "--out", "out"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not empty"),
    });
    expect(existsSync(join(folder, "out/notes.txt"))).toBe(true);
  });
});
