import { Player } from "exitframe";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { logLimits, pathOf } from "../../../pages/study/session/message-log.ts";
import { readRecordingFile, recordingFile } from "../../../pages/study/session/recording-file.ts";
import { Session } from "../../../pages/study/session/session.ts";
import { snapshotOf } from "../../../pages/study/session/snapshot.ts";
import { helpFor } from "../../../pages/study/term-help.ts";
import { readRecording } from "../../../tools/node/recording-file.ts";
import { scratchFolder } from "../../support/files.ts";
import { change, projectsOf } from "../../support/study.ts";
import { isThorough } from "../../support/thorough.ts";

const [simon, bricks] = [await projectsOf("simon-lingo"), await projectsOf("bricks")];
const busyGame = await projectsOf("../test/pages/study/busy-game");
const sessionOf = (project = simon(), seed = 1) => new Session(project.movie.value, { seed, inputs: [] });
const isLine = ({ kind }) => kind === "line";
const isHandler = ({ kind }) => kind === "event";

function stateOf({ player, run }) {
  return {
    time: player.time,
    frame: player.frame,
    seed: player.random.seed,
    values: snapshotOf(player),
    sprites: player
      .displayList()
      .map(({ number, member, locH, locV }) => [number, member.title, member.textData?.text, locH, locV]),
    pixels: player.displayList().map(({ member }) => member.image && member.raster.data.join()),
    halt: run.halt && [run.halt.step, run.halt.occurrence.kind, run.halt.occurrence.line],
  };
}

function started(project) {
  const session = sessionOf(project);
  session.play();
  session.input({ kind: "click", sprite: 5 });
  session.advance(2500);
  return session;
}

describe.each([
  [
    "Simon",
    simon,
    [1, 2, 3, 5],
    ["gPattern = [2, 2]", "put random(99)", 'go "end"', "sprite(1).locH = random(400)", "oops("],
  ],
  ["Bricks, whose handlers wait", bricks, [3, 7], ["gLives = 1", "put random(99)", "newGame", "buildWall"]],
  ["a game with images, timeouts and handlers that wait", busyGame, [2], ["blink", "toggleWindow", "tick"]],
])("rewinding %s", (_, project, sprites, commands) => {
  it("to any moment gives the state first seen there", () => {
    const action = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.double({ min: 0, max: 1500, noNaN: true }).map((ms) => (session) => session.advance(ms)),
      },
      {
        weight: 4,
        arbitrary: fc.tuple(fc.constantFrom("click", "down", "up"), fc.constantFrom(...sprites)).map(
          ([kind, sprite]) =>
            (session) =>
              session.input({ kind, sprite }),
        ),
      },
      {
        weight: 2,
        arbitrary: fc
          .constantFrom(...commands)
          .map((text) => (session) => session.run.failure || session.command(text)),
      },
      fc.constantFrom(isLine, isHandler).map((test) => (session) => session.runUntil(test, 2000)),
      fc.constant((session) => session.stepFrame()),
      { weight: 2, arbitrary: fc.constant((session) => session.play()) },
    );
    const studied = project();
    const property = fc.property(
      fc.integer({ min: 1 }),
      fc.array(action, { minLength: 10, maxLength: 30 }),
      (seed, actions) => {
        const session = sessionOf(studied, seed);
        const seen = actions.map((act) => {
          act(session);
          return [session.moment, stateOf(session)];
        });
        for (const [moment, state] of [...seen.toReversed(), ...seen.slice(-3)]) {
          session.seek(moment);
          expect(stateOf(session)).toEqual(state);
        }
      },
    );
    fc.assert(property, { seed: 5, numRuns: isThorough ? 25 : 6 });
  });
});

describe("a session", () => {
  it("finds a moment minutes into a run, though it does not watch all of the replay", () => {
    const session = started();
    session.advance(125_000);
    session.runUntil(isLine);
    const [moment, state] = [session.moment, stateOf(session)];
    session.seek({ clock: 0 });
    session.seek(moment);
    expect(stateOf(session)).toEqual(state);
  });

  it("halts on a breakpoint with the stack and the locals, steps both ways, and goes on", () => {
    const session = started();
    const [light] = session.player.globals.get("gPattern");
    const line = () => session.run.halt.occurrence.line;
    session.breaksAt = ({ file, line }) => file === "scripts/repeat.ls" && line === 12;
    session.input({ kind: "click", sprite: light });
    expect(session.isPlaying.value).toBe(false);
    expect(session.run.halt.places.map(({ handler }) => handler)).toEqual(["clickSprite", "mouseUp"]);
    expect(session.run.halt.occurrence.locals()).toEqual([["light", light]]);
    session.command("put gPattern.count");
    expect(session.printed.at(-1).text).toBe("1");
    const lines = [isLine, isLine, isLine].map((test) => session.runUntil(test) && line());
    session.backUntil(isLine);
    expect([...lines, line()]).toEqual([13, 17, 18, 17]);
    session.play();
    session.advance(100);
    expect([session.player.marker, session.player.globals.get("gPattern").count]).toEqual(["play", 2]);
  });

  it("stays at its breakpoint when a comment is typed", () => {
    const project = simon();
    const session = started(project);
    session.breaksAt = ({ file, line }) => file === "scripts/repeat.ls" && line === 13;
    session.input({ kind: "click", sprite: session.player.globals.get("gPattern").getAt(1) });
    session.replaceMovie(change(project, "repeat", /^/, "-- Mine\n"));
    expect(session.run.halt?.occurrence).toMatchObject({ file: "scripts/repeat.ls", line: 14 });
  });

  it("knows which lines it has run, through a rewind, and counts none that another player ran", () => {
    const project = simon();
    const session = started(project);
    const notRun = () => project.reachOf("scripts/repeat.ls").notRun.toSorted();
    expect(notRun()).toEqual([12, 13, 14, 15, 16, 17, 18, 19, 21]);
    const [light] = session.player.globals.get("gPattern");
    const inputs = [...session.recording.inputs, { t: 2500, kind: "click", sprite: (light % 3) + 1 }];
    new Player(project.movie.value, { seed: 1, inputs }).advance(3000);
    session.input({ kind: "click", sprite: light });
    session.seek({ clock: 0 });
    expect(notRun()).toEqual([14, 15, 16, 21]);
  });

  it("finishes the click that a breakpoint cut into", () => {
    const session = started();
    session.breaksAt = ({ event, script }) => event === "mouseDown" && script === "Light";
    session.input({ kind: "down", sprite: session.player.globals.get("gPattern").getAt(1) });
    session.play();
    expect(session.player.marker).toBe("play");
  });

  it("forgets what followed when it plays on from a rewind, unless it is asked to replay", () => {
    const session = started();
    const wrong = (session.player.globals.get("gPattern").getAt(1) % 3) + 1;
    session.input({ kind: "click", sprite: wrong });
    for (const [replay, marker] of [
      [true, "end"],
      [false, "repeat"],
    ]) {
      session.seek({ clock: 2400 });
      session.play({ replay });
      session.advance(500);
      expect(session.player.marker).toBe(marker);
    }
  });

  it("keeps the rest of an opened recording through Pause, Play, clicks and commands, until it is taken over", () => {
    const played = started();
    played.input({ kind: "click", sprite: (played.player.globals.get("gPattern").getAt(1) % 3) + 1 });
    const session = sessionOf();
    session.open(played.recording);
    session.advance(2000);
    session.pause();
    session.play();
    session.input({ kind: "click", x: 1, y: 1 });
    session.command("put 1");
    session.advance(1000);
    expect([session.player.marker, session.recording]).toEqual(["end", played.recording]);
    session.seek({ clock: 2000 });
    session.takeOver();
    session.advance(1000);
    expect([session.player.marker, session.recording.inputs.length]).toEqual(["repeat", 1]);
  });

  it("runs any number of commands while it is paused", () => {
    const session = started();
    session.pause();
    session.player.valueState.mostTurns = 50_000;
    for (let count = 0; count < 20; count++) session.command("repeat with n = 1 to 20000\nend repeat\nput n > 0");
    expect(session.printed.filter(({ kind }) => kind !== "command").map(({ text }) => text)).toEqual(
      Array(20).fill("1"),
    );
  });

  it("lets go of the right button when it plays on", () => {
    const session = started();
    session.input({ kind: "rightdown", x: 1, y: 1 });
    session.pause();
    session.play();
    expect(session.player.mouse.rightDown).toBe(false);
  });

  it("reports an endless loop in an edit, and comes back to the same time once it is mended", () => {
    const project = simon();
    const session = started(project);
    session.replaceMovie(change(project, "play", "pNextToShow = 1", "repeat while TRUE\nput 1\nend repeat"));
    expect(session.run.failure.message).toMatch(/endless loop/);
    project.reset(project.editedFiles);
    session.replaceMovie(project.movie.value);
    expect([session.run.failure, session.run.clock, session.player.marker]).toEqual([undefined, 2500, "repeat"]);
  });

  it("saves a recording that the command line's reader replays, commands and all", () => {
    const session = started();
    session.command("put gPattern & random(1000)");
    const folder = scratchFolder({ "game.txt": recordingFile(session.recording, "Simon") });
    const printed = [];
    new Player(session.movie, { ...readRecording(`${folder}/game.txt`), onPut: (line) => printed.push(line) }).advance(
      2600,
    );
    expect(printed).toEqual([`-- ${session.printed.at(-1).text}`]);
  });
});

describe("a recording's file", () => {
  const recording = { seed: 3, inputs: [{ t: 5, kind: "key", key: "a" }] };

  it.each(["\n", "\r\n", "\r"])("names its movie, with lines that end in %j", (end) => {
    const text = recordingFile(recording, "Two\nlines").replaceAll("\n", end);
    expect(readRecordingFile("a.txt", text)).toMatchObject({ recording, title: "Two lines" });
  });

  it.each([
    ["", /^a.txt: It has no clicks or keys/],
    ["format 1\nseed 4\n", /^a.txt: It has no clicks or keys/],
    ["5 clack 1 1", /^a.txt:1:3: .*Did you mean "click"/],
  ])("that reads %j is refused", (text, reason) => {
    expect(() => readRecordingFile("a.txt", text)).toThrow(reason);
  });
});

describe("the log", () => {
  it("folds a looping frame into one row, and gives each message's path", () => {
    const session = started();
    session.advance(30_000);
    session.input({ kind: "click", sprite: session.player.globals.get("gPattern").getAt(1) });
    const { rows } = session.log;
    const row = (title) => rows.findLast((each) => each.title === title);
    expect(row("frame 3 repeats").repeats).toBeGreaterThan(900);
    expect(rows.length).toBeLessThan(80);
    expect(pathOf(rows.find(({ title }) => title === "mouseUp"))).toEqual(["passed", "passed", "handled", "unreached"]);
    expect(row("clickSprite")).toMatchObject({ depth: 1, handlers: [{ script: "Repeat", level: "frame" }] });
    expect(row("mouseDown").effects).toEqual([expect.stringContaining(' on"'), expect.stringContaining("plays")]);
  });

  it("keeps only its latest rows", () => {
    const session = sessionOf();
    for (let turn = 0; turn < 3000; turn++) session.input({ kind: "key", key: "x" });
    expect(session.log.rows.length).toBeLessThanOrEqual(logLimits.rows);
    expect(session.log.rows.length).toBeGreaterThan(logLimits.rows / 2);
  });
});

it("help explains a term by its place, and says nothing inside strings and comments", () => {
  expect(helpFor("FRAME", "go to the ").form).toBe("the.frame: number");
  expect(helpFor("random", "x = ").meaning).toContain("integer");
  expect(helpFor("count", "gPattern.").form).toBe("count: number");
  expect([helpFor("random", 'put "a '), helpFor("random", "-- "), helpFor("constructor", "")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
