import { go, Player, puppetTransition, sprite, updateStage } from "exitframe";
import { stagePixels } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { transitionLayers } from "../../../runtime/imaging/transitions.ts";
import { lingoMovie } from "../../support/lingo.ts";
import { looping, picture, start } from "../../support/stage-set.ts";

function colorsAt(player, ...places) {
  const { data, width } = stagePixels(player);
  return places.map(([x, y]) =>
    Buffer.from(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)).toString("hex"),
  );
}

const cover = (frames, foreColor) => ({ channel: 1, frames, member: "box", size: [100, 100], foreColor });

describe("a transition", () => {
  const scenes = [cover([1, 1], "#ff0000"), cover([2, 2], "#0000ff"), looping(2)];

  it("in the score uncovers the new frame over its time, and holds the playhead meanwhile", () => {
    const { player, trace } = start({ score: scenes, transitions: [{ frame: 2, transitionType: 1, duration: 1000 }] });
    player.advance(600);
    expect(colorsAt(player, [40, 50], [60, 50])).toEqual(["0000ff", "ff0000"]);
    expect(trace.some(({ event }) => event === "exitFrame")).toBe(false);
  });

  it("that a script asks for plays once, and only where the stage changes", () => {
    const small = { channel: 2, frames: [2, 2], member: "box", loc: [40, 40] };
    const { player } = start({ score: [looping(1), small, looping(2)] });
    player.run(() => {
      puppetTransition(3, 4);
      go(2);
    });
    player.advance(500);
    expect(colorsAt(player, [50, 48], [50, 52])).toEqual(["000000", "ffffff"]);
    player.advance(700);
    expect(colorsAt(player, [50, 58])).toEqual(["000000"]);
  });

  it("holds a Lingo handler at each updateStage", () => {
    const lines = [];
    const slides = "puppetTransition 1, 2\nupdateStage\nput the ticks\n".repeat(2);
    new Player(lingoMovie(`on startMovie\n${slides}end\n`), {
      onPut: (line) => lines.push(Number(line.slice(3))),
    }).advance(2000);
    expect(lines.map((ticks) => Math.floor(ticks / 30))).toEqual([1, 2]);
  });

  it("of each of the 52 kinds goes from all of the old picture to all of the new", () => {
    const newShare = (type, share) => {
      const shown = new Array(48 * 48).fill("old");
      for (const { picture: which, areas } of transitionLayers(type, share, [0, 0, 48, 48])) {
        for (const [left, top, right, bottom] of areas) {
          for (let y = top; y < bottom; y++) shown.fill(which, y * 48 + left, y * 48 + right);
        }
      }
      return shown.filter((which) => which === "new").length / shown.length;
    };
    for (let type = 1; type <= 52; type++) {
      const [before, during, after] = [0, 0.5, 1].map((share) => newShare(type, share));
      expect([type, before, during > 0.1 && during < 0.9, after]).toEqual([type, 0, true, 1]);
    }
  });
});

it("trails stay where a sprite has been, until another sprite is drawn over them", () => {
  const eraser = { channel: 2, frames: [1, 1], member: "box", loc: [70, 70], foreColor: "#ff0000" };
  const { player } = start({ score: [looping(), { channel: 1, frames: [1, 1], member: "box", trails: true }, eraser] });
  const move = (which, locH, locV) =>
    player.run(() => {
      Object.assign(sprite(which), { locH, locV });
      updateStage();
    });
  move(1, 40, 0);
  expect(colorsAt(player, [5, 5], [45, 5])).toEqual(["000000", "000000"]);
  move(2, 0, 0);
  move(2, 70, 70);
  expect(colorsAt(player, [5, 5])).toEqual(["ffffff"]);
});

it("colour numbers follow the palette channel", () => {
  const palettes = { warm: "#ffffff #ff8800", cold: "#ffffff #0088ff" };
  const { player } = start({
    score: [cover([1, 3], 1)],
    palettes,
    palette: "warm",
    paletteChanges: [{ frame: 2, palette: "cold" }],
  });
  expect(colorsAt(player, [5, 5])).toEqual(["ff8800"]);
  player.advance(100);
  expect(colorsAt(player, [5, 5])).toEqual(["0088ff"]);
});

describe("over a stage of #993366", () => {
  function inked(span, { depth = 8, ...movie } = {}) {
    const cast = [{ name: "art", type: "bitmap", file: "art", depth, regPoint: [0, 0] }];
    const stage = { width: 4, height: 3, color: "#993366" };
    const art = picture("####", depth === 1 ? "#.##" : "#.g#", "####");
    const { player } = start({
      stage,
      cast,
      pictures: { art },
      score: [{ channel: 1, frames: [1, 1], member: "art", ...span }],
      ...movie,
    });
    return colorsAt(player, [0, 1], [1, 1], [2, 1]).join(" ");
  }

  it.each([
    ["transparent", "000000 993366 003300"],
    ["ghost", "ffffff 993366 ff33ff"],
    ["notCopy", "ffffff 000000 ff00ff"],
    ["notTransparent", "993366 000000 990066"],
    ["notReverse", "993366 66cc99 99cc66"],
    ["notGhost", "993366 ffffff 99ff66"],
    ["subtractPin", "993366 000000 990066"],
  ])("%s ink turns black, white and green into %s", (ink, expected) => expect(inked({ ink })).toBe(expected));

  it("a 1-bit picture is a stencil for the sprite's colours", () => {
    const colors = { foreColor: "#ff0000", backColor: "#0000ff" };
    expect(inked({ ...colors }, { depth: 1 })).toBe("ff0000 0000ff ff0000");
    expect(inked({ ...colors, ink: "backgroundTransparent" }, { depth: 1 })).toBe("ff0000 993366 ff0000");
    expect(inked({ ...colors, ink: "ghost" }, { depth: 1 })).toBe("0000ff 993366 0000ff");
  });

  it("Director 4 colours only a picture's black and white, and reverses palette entries", () => {
    expect(inked({ foreColor: "#ff0000" }, { directorVersion: 4 })).toBe("ff0000 ffffff 993366");
    // The stage is entry 99, and 99 XOR 255 is 156.
    expect(inked({ ink: "reverse" }, { directorVersion: 4 }).slice(0, 13)).toBe("3399ff 993366");
  });
});

it.each([
  [6, "000000"],
  [7, "ff0000"],
])("a red sprite of a Director %i field is drawn in %s", (directorVersion, color) => {
  const { player } = start({
    directorVersion,
    cast: [{ name: "note", type: "field", text: "", width: 20, border: 2 }],
    score: [{ channel: 1, frames: [1, 1], member: "note", foreColor: "#ff0000" }],
  });
  expect(colorsAt(player, [0, 5])).toEqual([color]);
});

it("a field's box casts its shadow down and to the right", () => {
  const { player } = start({
    cast: [{ name: "note", type: "field", text: "", width: 20, height: 20, boxType: "fixed", boxDropShadow: 2 }],
    score: [{ channel: 1, frames: [1, 1], member: "note" }],
  });
  expect(colorsAt(player, [21, 1], [21, 21])).toEqual(["ffffff", "000000"]);
});
