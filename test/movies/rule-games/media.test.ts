import { describe, expect, it } from "vitest";
import { music } from "../../../movies/rule-games/media/music.ts";
import { pictureOf } from "../../../movies/rule-games/media/pixel-art.ts";
import { SAMPLE_RATE, soundEffect } from "../../../movies/rule-games/media/synthesis.ts";

const FLAT = { hue: 0, saturation: 1, colorNoise: 0, colorLighting: 0 };

/** Body as `#`, edge as `+`. */
function sketch(character, pixel_art, options) {
  const { data } = pictureOf(character, { pixel_art, pixel_art_options: { ...FLAT, ...options } });
  const cells = Array.from({ length: 100 }, (_, pixel) =>
    data[pixel * 4 + 3] === 0 ? " " : data[pixel * 4] === 255 ? "#" : "+",
  );
  return cells
    .join("")
    .match(/.{10}/g)
    .map((row) => row.trimEnd())
    .join("|")
    .replace(/\|+$/, "");
}

describe("a picture", () => {
  it.each([
    [{}, " +|+#+| +"],
    [{ isShowingEdge: false }, "| #"],
    [{ isShowingBody: false }, " +|+ +| +"],
    [{ edgeDarkness: 0 }, " #|###| #"],
    [{ scale: 2, scaleY: 1 }, " ++|+##+| ++"],
    [{ scaleX: 3, isShowingEdge: false }, "| ###"],
    [{ isMirrorX: true, isMirrorY: true }, " ++|+##+|+##+| ++"],
  ])("follows %j", (options, expected) => {
    expect(sketch("a", { a: "\n*\n" }, options)).toBe(expected);
  });

  it("is turned by a share of a full turn for each character of its key", () => {
    const bar = { ">v<^": "\n\n\n\n  oooooo\n\n\n\n\n" };
    const rowsUsed = (character) => sketch(character, bar).split("|").filter(Boolean).length;
    expect([...">v<^"].map(rowsUsed)).toEqual([1, 6, 1, 6]);
  });

  it("takes its colour from hue, saturation, value, lighting and noise", () => {
    const colors = (options) =>
      [1, 3].map((y) => [
        ...pictureOf("a", { pixel_art: { a: ["\n*\n*\n*\n*\n", { ...FLAT, ...options }] } }).data.slice(
          y * 40 + 4,
          y * 40 + 7,
        ),
      ]);
    expect(colors({ hue: 1 / 3, saturation: 0.5, value: 0.8 })[0]).toEqual([102, 204, 102]);
    expect(colors({ colorLighting: 1 }).map(([red]) => red)).toEqual([127, 255]);
    expect(new Set(colors({ colorNoise: 1 }).map(String)).size).toBe(2);
  });

  it("varies with the game's seed and its own, and with nothing else", () => {
    const drawn = (seed, own) =>
      `${pictureOf("a", { seed, pixel_art: { a: ["\nx-x-\n-x-x\n", { seed: own }] } }).data}`;
    expect(new Set([drawn(1, 0), drawn(1, 0), drawn(2, 0), drawn(1, 5)]).size).toBe(3);
    expect(pictureOf("b", { pixel_art: { a: "" } })).toBeUndefined();
  });
});

describe("a sound", () => {
  const fingerprint = (samples) => `${samples.length} ${samples.reduce((sum, sample) => sum + Math.abs(sample), 0)}`;

  it("is decided by its name, its voices and the seed, and leaves Math.random alone", () => {
    const { random } = Math;
    const made = [
      ["c1", 2, 0],
      ["c1", 2, 0],
      ["c2", 2, 0],
      ["c1", 3, 0],
      ["c1", 2, 1],
    ].map((args) => fingerprint(soundEffect(...args)));
    expect([new Set(made).size, Math.random]).toEqual([4, random]);
  });

  it.each([..."clephjsu"])("of kind %s is audible, short and unclipped", (kind) => {
    const samples = soundEffect(`${kind}1`, 2, 0);
    expect(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)).toBeCloseTo(0.3);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(1.3);
  });

  it("of music is a loop of several seconds, decided by the seed", () => {
    expect(new Set([1, 1, 2].map((seed) => fingerprint(music(seed)))).size).toBe(2);
    expect(music(1).length / SAMPLE_RATE).toBeGreaterThan(5);
  });
});
