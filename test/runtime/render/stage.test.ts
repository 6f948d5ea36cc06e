import { stagePixels } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { looping, picture, start } from "../../support/stage-set.ts";

function row(player, width, y = 0) {
  const { data, width: stride } = stagePixels(player);
  return Array.from({ length: width }, (_, x) =>
    Buffer.from(data.slice((y * stride + x) * 4, (y * stride + x) * 4 + 3)).toString("hex"),
  ).join(" ");
}

const stage = { width: 40, height: 40, color: "#804020" };
const showing = (look, movie) =>
  start({ stage, ...movie, score: [looping(), { channel: 1, frames: [1, 1], ...look }, ...(movie.score ?? [])] })
    .player;

describe("ink", () => {
  // The middle row is white outside, red, enclosed white, black.
  const pictures = { art: picture(".###", ".r.#", ".###"), mask: picture("....", "##..", "....") };

  it.each([
    ["copy", "ffffff ff0000 ffffff 000000"],
    ["matte", "804020 ff0000 ffffff 000000"],
    ["backgroundTransparent", "804020 ff0000 804020 000000"],
    ["mask", "ffffff ff0000 804020 804020"],
    ["add", "804020 7f4020 7f3f1f 804020"],
    ["addPin", "804020 ff4020 ffffff 804020"],
    ["subtract", "804020 814020 814121 804020"],
    ["lightest", "804020 ff4020 ffffff 804020"],
    ["darkest", "804020 800000 804020 000000"],
    ["reverse", "804020 80bfdf 804020 7fbfdf"],
  ])("%s", (ink, expected) => {
    expect(row(showing({ member: "art", ink }, { pictures }), 4, 1)).toBe(expected);
  });
});

describe("a sprite is drawn", () => {
  const pictures = { art: picture("#.") };

  it("from a picture whose fields are inherited, as those of a browser's ImageData are", () => {
    expect(row(showing({ member: "art" }, { pictures: { art: Object.create(pictures.art) } }), 2)).toBe(
      "000000 ffffff",
    );
  });

  it.each([
    ["in its colours", { foreColor: "#ff0000", backColor: "#0000ff" }, "ff0000 0000ff 804020 804020"],
    ["flipped about its registration point", { flipH: true, loc: [2, 0] }, "ffffff 000000 804020 804020"],
    ["turned", { rotation: 180, loc: [3, 1] }, "804020 ffffff 000000 804020"],
    ["where one pixel is on the stage", { loc: [-1, 0] }, "ffffff 804020 804020 804020"],
    ["flipped onto the stage from beside it", { flipH: true, loc: [1, 0] }, "000000 804020 804020 804020"],
    ["stretched, with hard pixels", { size: [4, 1] }, "000000 000000 ffffff ffffff"],
  ])("%s", (_title, look, expected) => {
    expect(row(showing({ member: "art", ...look }, { pictures }), 4)).toBe(expected);
  });

  it("only if it is on the stage, so that a picture that is kept beside it is not even decoded", () => {
    const undecoded = Object.defineProperty({ width: 2, height: 1 }, "data", { get: () => expect.unreachable() });
    expect(row(showing({ member: "art", loc: [5000, 0] }, { pictures: { art: undecoded } }), 1)).toBe("804020");
  });

  it("blended with what is behind", () => {
    expect(stagePixels(showing({ member: "box", blend: 50 }, {})).data[0]).toBeCloseTo(0x40, -0.5);
  });

  it("as a film loop that moves on with each frame", () => {
    const score = [{ channel: 1, frames: [1, 2], member: "art", keyFrames: [{ frame: 2, loc: [1, 0] }] }];
    const player = showing(
      { member: "reel" },
      { pictures, cast: [{ name: "reel", type: "filmLoop", width: 4, height: 1, regPoint: [0, 0], score }] },
    );
    const seen = [0, 100, 100].map((ms) => [player.advance(ms), row(player, 2)][1]);
    expect(seen).toEqual(["000000 ffffff", "804020 000000", "000000 ffffff"]);
  });

  it("as text, on the side that it is aligned to", () => {
    const inkedSides = (alignment) => {
      const pixels = row(
        showing({ member: "note" }, { cast: [{ name: "note", type: "field", text: "H", width: 40, alignment }] }),
        40,
        8,
      ).split(" ");
      return [pixels.slice(0, 12), pixels.slice(28)].map((side) => side.some((pixel) => pixel !== "804020"));
    };
    expect(["left", "center", "right"].map(inkedSides)).toEqual([
      [true, false],
      [false, false],
      [false, true],
    ]);
  });

  it("as vector layers in the theme's colours, with a shadow outside its box", () => {
    const layers = [{ box: [0, 0, 2, 9], fill: "$paint", shadows: [{ color: "#000000", offset: [1, 0] }] }];
    const player = showing(
      { member: "tile" },
      { theme: { paint: "#00ff00" }, cast: [{ name: "tile", type: "vectorShape", width: 2, height: 9, layers }] },
    );
    expect(row(player, 4, 4)).toBe("00ff00 00ff00 000000 804020");
    expect([...stagePixels(player, { theme: { paint: "#0000ff" } }).data.slice(0, 3)]).toEqual([0, 0, 255]);
  });
});
