import { list, member, point, puppetPalette, sprite } from "exitframe";
import { describe, expect, it } from "vitest";
import { covers } from "../../../runtime/player/sprite/hit-test.ts";
import { stagePixels } from "../../../tools/node/screenshot.ts";
import { looping, movieOf, picture, start } from "../../support/stage-set.ts";

const LETTERS = { "255,255,255": ".", "0,0,0": "#", "255,0,0": "r", "0,255,0": "g", "0,0,255": "b" };

/** A row of the stage, with ? for any colour in between. */
function row(player, y, from, to) {
  const { data, width } = stagePixels(player);
  const at = (x) => LETTERS[data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3).join()] ?? "?";
  return Array.from({ length: to - from }, (_, index) => at(from + index)).join("");
}

const showing = (cast, span = {}, rest = {}) =>
  start({ cast, score: [looping(), { channel: 1, frames: [1, 1], member: 1, loc: [0, 0], ...span }], ...rest }).player;

describe("a vector shape", () => {
  const square = (left, side) =>
    [
      [left, left],
      [left + side, left],
      [left + side, left + side],
      [left, left + side],
    ].map((at) => ({ at }));
  const shape = {
    type: "vectorPath",
    closed: true,
    strokeWidth: 0,
    regPoint: [0, 0],
    fillMode: "solid",
    fillColor: "#ff0000",
  };

  it("has a hole where its curves overlap, which shows its background unless the ink leaves that out", () => {
    const cast = [{ ...shape, backgroundColor: "#0000ff", curves: [square(0, 6), square(2, 2)] }];
    expect(row(showing(cast), 2, 0, 7)).toBe("rrbbrr.");
    expect(row(showing(cast, { ink: "backgroundTransparent", size: [12, 12] }), 5, 0, 13)).toBe("rrrr....rrrr.");
  });

  it("runs its gradient along its direction, once for each cycle", () => {
    const gradient = { ...shape, fillMode: "gradient", endColor: "#0000ff", curves: [square(0, 100)] };
    const reds = (changes) => {
      const { data } = stagePixels(showing([{ ...gradient, ...changes }]));
      return [0, 50, 99].map((x) => Math.round(data[(50 * 100 + x) * 4] / 128));
    };
    expect([{}, { fillDirection: 180 }, { fillDirection: 90 }, { fillCycles: 2 }].map(reds)).toEqual([
      [2, 1, 0],
      [0, 1, 2],
      [1, 1, 1],
      [2, 0, 2],
    ]);
  });
});

it("a shape's pattern and its tile count from the stage's corner", () => {
  const shape = (pattern) => ({ type: "shape", width: 6, height: 2, pattern });
  expect(row(showing([shape(44)], { loc: [1, 0], backColor: "#00ff00" }), 0, 0, 8)).toBe(".#gg##g.");
  const tiled = { pictures: { sheet: picture("#rgb") }, tiles: [{ pattern: 57, member: "sheet", rect: [1, 0, 4, 1] }] };
  expect(row(showing([shape(57)], { loc: [1, 0] }, tiled), 1, 0, 8)).toBe(".gbrgbr.");
});

it("a sprite with four free corners is drawn between them, and covers only what is between them", () => {
  const player = showing([], { member: "flag" }, { pictures: { flag: picture("rb", "rb") } });
  player.run(() => {
    sprite(1).quad = list(point(4, 0), point(6, 0), point(10, 40), point(0, 40));
  });
  expect([row(player, 0, 0, 10), row(player, 39, 0, 10)]).toEqual(["....rb....", "rrrrrbbbbb"]);
  expect([covers(player.channels.get(1), 1, 1), covers(player.channels.get(1), 1, 39)]).toEqual([false, true]);
  expect(player.run(() => String(sprite(1).rect))).toBe("rect(0, 0, 10, 40)");
});

it("a pixel takes clicks from its member's alphaThreshold up", () => {
  const player = showing(
    [],
    { member: "glow" },
    { pictures: { glow: { width: 1, height: 1, data: Uint8ClampedArray.of(9, 9, 9, 40) } } },
  );
  const isHit = (threshold) =>
    player.run(() => {
      member("glow").alphaThreshold = threshold;
      return covers(player.channels.get(1), 0, 0);
    });
  expect([40, 41].map(isHit)).toEqual([true, false]);
});

it("an animated GIF shows each frame for its delay, and a script can hold it", () => {
  const movie = movieOf({
    cast: [{ type: "animation", file: "sheet", width: 1, height: 1, delays: [100, 300, 100] }],
    pictures: { sheet: picture("rb", "g.") },
    score: [looping(), { channel: 1, frames: [1, 1], member: 1, loc: [0, 0] }],
  });
  const { player } = start(movie);
  const after = (ms) => player.advance(ms) ?? row(player, 0, 0, 1);
  expect([50, 100, 200, 100, 100].map(after).join("")).toBe("rggbr");
});

describe("an 8-bit bitmap", () => {
  const stage = (rest) => ({
    cast: [
      { type: "bitmap", file: "lamps", depth: 8, palette: "day", regPoint: [0, 0] },
      { name: "day", type: "palette", colors: "#ffffff #ff0000 #00ff00 #0000ff" },
      { name: "night", type: "palette", colors: "#000000 #0000ff #0000ff #ff0000" },
    ],
    pictures: { lamps: picture(".rgb") },
    palette: "day",
    score: [{ channel: 1, frames: [1, 4], member: 1, loc: [0, 0] }],
    ...rest,
  });
  const looks = (player, steps) => steps.map((ms) => player.advance(ms) ?? row(player, 0, 0, 4));

  it("takes the colours of a script's palette, until that is given back", () => {
    const { player } = start(stage());
    const under = (palette) => player.run(() => puppetPalette(palette)) ?? row(player, 0, 0, 4);
    expect(["night", 0].map(under)).toEqual(["#bbr", ".rgb"]);
  });

  it("follows the score's change of palette only on the 8-bit stage of Director 5 and before", () => {
    const changed = (directorVersion) =>
      start(stage({ directorVersion, paletteChanges: [{ frame: 2, palette: "night" }] })).player;
    expect([looks(changed(5), [0, 100]), looks(changed(8), [0, 100])]).toEqual([
      [".rgb", "#bbr"],
      [".rgb", ".rgb"],
    ]);
  });

  it("cycles once in each frame of a span, or else while the playhead is held", () => {
    const cycling = (cycle) =>
      start(stage({ paletteChanges: [{ frame: 2, palette: "day", cycle: { colors: [1, 3], ...cycle } }] })).player;
    expect(looks(cycling({ lastFrame: 3 }), [100, 100, 100])).toEqual([".brg", ".gbr", ".rgb"]);
    const held = cycling({ rate: 5 });
    expect([...looks(held, [100, 200, 200]), held.frame]).toEqual([".brg", ".gbr", ".rgb", 2]);
  });
});
