import { join } from "node:path";
import { getProperty, Player, sprite, the } from "exitframe";
import { loadMovie } from "exitframe/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { writeFolder } from "../../tools/node/write-folder.ts";
import { lacksShared, projectRoot, scratchFolder, sharedRoot } from "../support/files.ts";
import { randomInput, simonInput } from "../support/random-input.ts";
import { movieOf } from "../support/stage-set.ts";

const load = (name) => loadMovie(join(projectRoot, "movies", name));

/** Plays the input, and then three rounds of Simon if it is that, so that long patterns are compared too. */
function traceOf(movie, seed, inputs, kinds, pattern) {
  const trace = [];
  const player = new Player(movie, { seed, inputs });
  player.observe((event) => kinds.includes(event.kind) && trace.push(event));
  player.advance((inputs.at(-1)?.t ?? 0) + 500);
  for (let turn = 0; pattern && turn < 40; turn++, player.advance(400)) {
    const lights = player.marker === "repeat" ? [...player.globals.get(pattern)] : [];
    for (const light of lights) player.input({ kind: "click", sprite: light });
    if (lights.length === 0) player.input({ kind: "click", sprite: 5 });
  }
  return trace;
}

const seen = ["frame", "member", "sound", "text"];
const everything = [...seen, "event", "put", "announce"];

function expectSame([first, firstPattern], [second, secondPattern], input, kinds, numRuns) {
  const seenKinds = new Set();
  const property = fc.property(fc.integer({ min: 1 }), input, (seed, inputs) => {
    const trace = traceOf(first, seed, inputs, kinds, firstPattern);
    for (const { kind } of trace) seenKinds.add(kind);
    expect(JSON.stringify(traceOf(second, seed, inputs, kinds, secondPattern))).toBe(JSON.stringify(trace));
  });
  fc.assert(property, { seed: 1, numRuns });
  expect([...seenKinds]).toEqual(expect.arrayContaining(seen));
}

it("Simon in Lingo and Simon in TypeScript play alike, for 40 seeds", async () => {
  expectSame([await load("simon-lingo"), "gPattern"], [await load("simon"), "pattern"], simonInput, seen, 40);
});

describe.skipIf(lacksShared("simon-column"))("the column's own Lingo", () => {
  it("plays as its port does, for 100 seeds", async () => {
    const [source, out] = [join(sharedRoot, "simon-column"), scratchFolder()];
    writeFolder((await portMovie(source)).files, out);
    const places = randomInput({ sprites: [1, 2, 3], keys: ["space"], width: 320, height: 240 }, 60);
    expectSame(
      [await loadMovie(source), "gPatternList"],
      [await loadMovie(out), "gPatternList"],
      places,
      ["event", ...seen],
      100,
    );
  });
});

describe("Pairs", () => {
  it("plays as its port does", async () => {
    const cards = randomInput({ sprites: [1, 2, 3, 4, 5, 6, 7, 8], keys: ["space"], width: 420, height: 464 });
    expectSame([await load("pairs")], [await load("ports/pairs")], cards, everything, 15);
  });

  it("is won in nine turns after one miss, shows that through a double-click, and deals again", async () => {
    const player = new Player(await load("pairs"), { seed: 4 });
    const texts = [];
    player.observe(({ kind, text }) => kind === "text" && texts.push(text));
    player.advance(50);
    const faces = player.run(() => [...getProperty(player.globals.get("gTable"), "pCards")].map((card) => card.pFace));
    const click = (index) => player.input({ kind: "click", sprite: index + 1 });
    click(0);
    for (let twice = 0; twice < 2; twice++) click(faces.findIndex((face) => face !== faces[0]));
    expect(player.run(() => sprite(1).member.name)).toBe(faces[0]);
    player.advance(1000);
    expect(player.run(() => sprite(1).member.name)).toBe("card back");
    for (const face of new Set(faces)) for (const index of [faces.indexOf(face), faces.lastIndexOf(face)]) click(index);
    player.advance(150);
    expect(player.run(() => faces.map((_, index) => sprite(index + 1).member.name))).toEqual(faces);
    player.input({ kind: "click", x: 210, y: 302 });
    player.advance(1000);
    expect([player.marker, player.prefs.get("best")]).toEqual(["again", "9"]);
    expect(texts.slice(-2)).toEqual(["All pairs in 9 turns", "New best!"]);
    click(18);
    player.advance(100);
    expect([player.marker, texts.at(-1)]).toEqual(["play", "Pairs: 0   Turns: 0"]);
  });
});

describe("Bricks", () => {
  it("plays as its port does", async () => {
    const keys = randomInput({ sprites: [3], keys: ["space", "left", "right", "return"], width: 480, height: 360 }, 50);
    expectSame([await load("bricks")], [await load("ports/bricks")], keys, [...seen, "put"], 8);
  });

  it.each([
    { kind: "click", x: 200, y: 200 },
    { kind: "key", key: "space" },
  ])("serves on a $kind that takes no time", async (input) => {
    const player = new Player(await load("bricks"));
    player.input({ kind: "click", sprite: 7 });
    player.advance(505);
    player.input(input);
    player.advance(200);
    expect(player.run(() => sprite(2).locV)).toBeLessThan(300);
  });

  it("waits for a serve while the keys move the paddle, breaks bricks, and ends after three balls", async () => {
    const player = new Player(await load("bricks"));
    const places = () => player.run(() => [sprite(1).locH, sprite(2).locH, sprite(2).locV]);
    player.input({ kind: "click", sprite: 7 });
    player.input({ kind: "keydown", key: "left" });
    player.advance(3000);
    expect(places()).toEqual([44, 44, 322]);
    for (let tries = 0; tries < 300 && player.marker === "play"; tries++) {
      player.input({ kind: "key", key: "space" });
      player.advance(400);
    }
    expect(player.globals.get("gScore")).toBeGreaterThan(0);
    expect([player.marker, player.globals.get("gLives")]).toEqual(["over", 0]);
    expect(player.prefs.get("best")).toBe(`${player.globals.get("gScore")}`);
    player.input({ kind: "key", key: "space" });
    expect(player.marker).toBe("over");
  });

  it.each([
    { kind: "click", sprite: 8 },
    { kind: "key", key: "m" },
  ])("is muted by a $kind while it waits to serve, and does not serve", async (input) => {
    const player = new Player(await load("bricks"));
    for (const each of [{ kind: "keydown", key: "space" }, input]) {
      player.input(each);
      player.advance(505);
    }
    expect(player.run(() => [the.soundEnabled, sprite(2).locV])).toEqual([false, 322]);
  });
});

describe.each(["stock-lingo", "stock"])("the behaviours of the library %s", (library) => {
  async function playing(channel, behavior) {
    const { data } = movieOf();
    const cast = ["box", "lit", "key up", "key down"].map((name) => ({ name, type: "shape", width: 20, height: 20 }));
    const score = [
      { channel: 0, frames: [1, 2], behaviors: [channel === 0 ? behavior : "Loop On Frame"] },
      { channel: 1, frames: [1, 1], member: "key up", loc: [0, 0], behaviors: channel === 1 ? [behavior] : [] },
      { channel: 0, frames: [3, 3], behaviors: ["Loop On Frame"] },
    ];
    const castLibs = [{ name: "Stock", link: `exitframe:${library}` }];
    const player = new Player(
      await loadMovie(scratchFolder({ "movie.json": { ...data, cast, score, castLibs, markers: { last: 3 } } })),
    );
    const send = (kind, x = 5, y = 5) => {
      player.input({ kind, x, y });
      player.advance(200);
    };
    return {
      player,
      send,
      read: (property) => player.run(() => String(getProperty(sprite(1), ...property.split(".")))),
    };
  }

  it("drag a sprite by where it was gripped", async () => {
    const { send, read } = await playing(1, "Draggable");
    for (const step of [["down"], ["move", 45, 55], ["up", 45, 55], ["move", 0, 0]]) send(...step);
    expect(read("loc")).toBe("point(40, 50)");
  });

  it("swap a member under the mouse", async () => {
    const { send, read } = await playing(1, { script: "Rollover Member", parameters: { pOverMember: "lit" } });
    send("move");
    expect(read("member.name")).toBe("lit");
    send("move", 90, 90);
    expect(read("member.name")).toBe("key up");
  });

  it("show a button pressed until the mouse lets go elsewhere", async () => {
    const { send, read } = await playing(1, "Push Button");
    send("down");
    expect(read("member.name")).toBe("key down");
    send("up", 90, 90);
    expect(read("member.name")).toBe("key up");
  });

  it("go to a marker", async () => {
    const { player, send } = await playing(1, { script: "Go To Marker", parameters: { pMarker: "last" } });
    send("click");
    expect(player.frame).toBe(3);
  });

  it("hold a frame for a second by default", async () => {
    const { player } = await playing(0, "Hold For A While");
    player.advance(950);
    expect(player.run(() => the.frame)).toBe(1);
    player.advance(400);
    expect(player.frame).toBe(3);
  });
});
