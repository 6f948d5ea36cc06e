import { readdirSync, readFileSync } from "node:fs";
import { MovieScript } from "exitframe";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkpointLimits } from "../../../pages/study/session/checkpoints.ts";
import { readRecordingFile, recordingFile } from "../../../pages/study/session/recording-file.ts";
import { Session } from "../../../pages/study/session/session.ts";
import { snapshotOf } from "../../../pages/study/session/snapshot.ts";
import { Renderer } from "../../../runtime/render/renderer.ts";
import { nodePlatform } from "../../../tools/node/screenshot.ts";
import { projectsOf } from "../../support/study.ts";

const movie = (await projectsOf("../test/pages/study/busy-game"))().movie.value;
/** The same game, which a script that never runs keeps from having checkpoints. */
const replayedMovie = { ...movie, scripts: new Map([...movie.scripts, ["unused.ts", class extends MovieScript {}]]) };
const isLine = ({ kind }) => kind === "line";
const isHandler = ({ kind }) => kind === "event";

function playing(milliseconds, seed = 1, played = movie) {
  const session = new Session(played, { seed, inputs: [] });
  session.play();
  session.advance(milliseconds);
  return session;
}

/** A renderer keeps what it has drawn, as a page's does, so a stale cache shows. */
function viewer(session) {
  const [renderer, surface] = [new Renderer(nodePlatform), nodePlatform.createSurface(64, 48)];
  return () => {
    const { player, run, printed, log } = session;
    renderer.draw(surface, player, {});
    return {
      moment: session.moment,
      seed: player.random.seed,
      values: snapshotOf(player),
      printed: printed.map(({ text }) => text).join("\n"),
      messages: JSON.stringify(log.rows),
      locals: run.halt?.occurrence.locals?.().length,
      errors: [run.failure?.message, ...run.survived.keys()],
      picture: Buffer.from(surface.getImageData(0, 0, 64, 48).data).toString("base64"),
    };
  };
}

describe("a game with images, timeouts, a window and handlers that wait", () => {
  it("has the same trace and picture after any steps, rewinds and commands as when it is replayed from the start", () => {
    const commands = ["blink", "toggleWindow", "gTile.fill(gTile.rect, 7)", 'go "rest"', "gScores.sort()", "oops"];
    const action = fc.oneof(
      { weight: 4, arbitrary: fc.integer({ min: 1, max: 5000 }).map((ms) => (session) => session.advance(ms)) },
      {
        weight: 3,
        arbitrary: fc
          .integer({ min: 0, max: 100 })
          .map((share) => (session) => session.seek({ clock: Math.floor((session.end * share) / 100) })),
      },
      fc.constantFrom("down", "up", "click").map((kind) => (session) => session.input({ kind, sprite: 2 })),
      { weight: 2, arbitrary: fc.constantFrom(...commands).map((text) => (session) => session.command(text)) },
      { weight: 2, arbitrary: fc.constantFrom(isLine, isHandler).map((test) => (session) => session.runUntil(test)) },
      fc.constantFrom(isLine, isHandler).map((test) => (session) => session.backUntil(test)),
      fc.boolean().map((replay) => (session) => session.play({ replay })),
    );
    let checkpointsMade = 0;
    const property = fc.property(
      fc.integer({ min: 1 }),
      fc.array(action, { minLength: 14, maxLength: 14 }),
      (seed, actions) => {
        const [saved, replayed] = [playing(5000, seed), playing(5000, seed, replayedMovie)];
        const [seeSaved, seeReplayed] = [viewer(saved), viewer(replayed)];
        for (const act of actions) {
          act(saved);
          act(replayed);
          expect(seeSaved()).toEqual(seeReplayed());
        }
        expect(replayed.checkpoints.count).toBe(0);
        checkpointsMade += saved.checkpoints.count;
      },
    );
    const numRuns = 12;
    fc.assert(property, { seed: 3, numRuns });
    expect(checkpointsMade).toBeGreaterThan(3 * numRuns);
  });

  it("replays only a moment for a step, however long it has played, and keeps few checkpoints", () => {
    const session = playing(150_000);
    expect([session.checkpoints.count, session.checkpoints.obstacle]).toEqual([checkpointLimits.count, undefined]);
    session.runUntil(isLine);
    const times = [];
    session.player.observe(({ t }) => times.push(t));
    for (const step of ["runUntil", "backUntil", "backUntil"]) session[step](isLine);
    expect(Math.min(...times)).toBeGreaterThan(147_000);
    expect([session.longReplay, session.log.rows[0].step.t < 120_000]).toEqual([undefined, true]);
  });

  it("lets checkpoints go when they take too much memory", () => {
    const session = playing(0);
    session.command("gLarge = image(2000, 2000, 32)");
    for (let turn = 0; turn < 6; turn++) {
      session.command(`gLarge.setPixel(0, 0, ${turn})`);
      session.advance(2000);
    }
    expect(session.checkpoints.bytes).toBeLessThan(checkpointLimits.bytes);
    session.seek({ clock: 3000 });
    session.command("put gLarge.getPixel(0, 0, #integer)");
    expect(session.printed.at(-1).text).toBe("1");
  });

  it("has the drawing in an image that was then duplicated, after going back to before it and on again", () => {
    const session = playing(0);
    for (const text of ["gOwn = image(1, 1, 32)", "gOwn.setPixel(0, 0, rgb(1, 2, 3))\ngOwn = gOwn.duplicate()"]) {
      session.command(text);
      session.advance(2500);
    }
    for (const clock of [2100, 5000]) session.seek({ clock });
    session.command("put gOwn.getPixel(0, 0)");
    expect(session.printed.at(-1).text).toBe("rgb( 1, 2, 3 )");
  });

  it("says why going back has far to replay", () => {
    const [held, typeScript] = [playing(3000), playing(15_000, 1, replayedMovie)];
    held.input({ kind: "down", sprite: 2 });
    held.advance(12_000);
    for (const session of [held, typeScript]) session.seek({ clock: 15_000 });
    expect([held.longReplay, typeScript.longReplay]).toEqual([
      { from: 2000, because: expect.stringContaining("waiting handler") },
      { from: 0, because: expect.stringContaining("TypeScript") },
    ]);
  });

  it("makes no checkpoint of a player that holds what it cannot save", () => {
    for (const unsaved of [() => 1, new WeakMap()]) {
      const session = playing(0);
      session.player.globals.set("gUnsaved", unsaved);
      session.advance(3000);
      expect([session.checkpoints.count, session.checkpoints.obstacle]).toEqual([1, expect.stringMatching(/holds a/)]);
    }
  });

  it("makes no checkpoint of a change that is not on the tape", () => {
    const session = playing(0);
    session.open({ seed: 1, inputs: [{ t: 9000, kind: "key", key: "a" }] });
    session.command("gExtra = 1");
    session.advance(5000);
    session.seek({ clock: 4500 });
    expect(session.player.globals.get("gExtra")).toBeUndefined();
  });
});

describe("a command at a breakpoint", () => {
  function commanded() {
    const session = playing(2500);
    session.runUntil(({ kind, line, file }) => kind === "line" && file === "main.ls" && line === 25);
    const { step } = session.run.halt;
    session.command("gTurn = 500");
    session.command("put gTurn");
    expect([session.run.halt.step, session.printed.at(-1).text]).toEqual([step, "500"]);
    session.runUntil(isLine);
    return session;
  }
  const turnOf = ({ player }) => player.globals.get("gTurn");

  it("is seen by the rest of the handler, and lasts through play and rewinding", () => {
    const session = commanded();
    const { moment } = session;
    expect(turnOf(session)).toBe(501);
    session.play();
    session.advance(1000);
    expect(turnOf(session)).toBeGreaterThan(501);
    session.seek({ clock: 2500 });
    expect(turnOf(session)).toBeLessThan(500);
    session.seek(moment);
    expect(turnOf(session)).toBe(501);
  });

  it("is saved in a recording, and given at its step in a part of the replay that is not watched", () => {
    const session = commanded();
    session.play();
    session.advance(62_000);
    const { recording } = readRecordingFile("a.txt", recordingFile(session.recording, "Busy game"));
    expect(recording.inputs).toEqual(session.recording.inputs);
    const opened = new Session(movie, recording);
    opened.seek(session.moment);
    expect(snapshotOf(opened.player)).toEqual(snapshotOf(session.player));
  });

  it("keeps the clicks that followed, for Replay", () => {
    const session = playing(2500);
    session.input({ kind: "click", sprite: 2 });
    session.seek({ clock: 1000 });
    session.runUntil(isLine);
    session.command("put 1");
    expect(session.recording.inputs.map(({ kind }) => kind)).toEqual(["command", "click"]);
  });
});

it("every private field of the runtime that can change, or lead to a change, is listed for checkpoints", () => {
  const unlisted = {
    "values/list.ts": ["#index"], // Of a loop, which only a running handler holds.
    "values/literal.ts": ["#tokens", "#index"], // Of a parser, likewise.
    "script/image/image.ts": ["#owner"], // Keeps nothing of its own.
    "members/vector-path/terms.ts": ["#write"], // Changes only its member.
  };
  const files = readdirSync("runtime", { recursive: true }).filter((file) => /^(?!web|checkpoints).*\.ts$/.test(file));
  const found = files.flatMap((file) => {
    const classes = readFileSync(`runtime/${file}`, "utf8").split(/^(?:export )?(?:abstract )?class /m);
    const missing = classes.flatMap((text) => {
      const listed = (word) =>
        new RegExp(`${word} \\[PRIVATE_STATE\\].*?\\n  }`, "s").exec(text)?.[0].match(/#\w+/g) ?? [];
      return [...text.matchAll(/^ {2}(readonly )?(#\w+)[!?]?(: \w+;|[:; ])/gm)]
        .filter(([, isFixed, , type]) => !(isFixed && /string|number/.test(type)))
        .filter(([, isFixed, name]) => !listed("get").includes(name) || !(isFixed || listed("set").includes(name)))
        .map(([, , name]) => name);
    });
    return missing.length > 0 ? [[file.replaceAll("\\", "/"), missing]] : [];
  });
  expect(Object.fromEntries(found)).toEqual(unlisted);
});
