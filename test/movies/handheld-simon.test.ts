import { member, sprite, the } from "exitframe";
import { loadMovie, stagePixels } from "exitframe/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { finishes, themeOf, volumes } from "../../movies/handheld-simon/looks.ts";
import { toneToWav } from "../../runtime/movie/tone.ts";
import { randomInput } from "../support/random-input.ts";
import { start } from "../support/stage-set.ts";

const handheld = await loadMovie("movies/handheld-simon");
const [FIRST_KEY, START_KEY, SWITCH] = [15, 23, 25];

function switchOn(options = {}) {
  const kept = {};
  const { player, trace } = start(handheld, {
    onPref: (name, value) => Object.assign(kept, { [name]: value }),
    ...options,
  });
  const names = (...channels) => player.run(() => channels.map((channel) => sprite(channel).member.name));
  const counter = (...digits) =>
    names(...digits)
      .join("")
      .replace(/digit |blank/g, "");
  const game = {
    player,
    trace,
    kept,
    names,
    type: (key, kind = "key") => player.input({ kind, key: `${key}` }),
    sequence: () => [...player.globals.get("sequence")],
    lit: () => names(11, 12, 13, 14).flatMap((name, index) => (name.endsWith("on") ? index + 1 : [])),
    lcd: () => `${counter(4, 5)} ${player.run(() => member("status").text)} ${counter(6, 7)}`,
    until(marker) {
      while (player.marker !== marker) player.advance(50);
    },
    playRounds(count) {
      for (let round = 0; round < count; round++) {
        game.until("turn");
        for (const lamp of game.sequence()) game.type(lamp);
      }
    },
    miss() {
      game.until("turn");
      game.type((game.sequence()[0] % 4) + 1);
    },
  };
  return game;
}

describe("the handheld", () => {
  it("goes from idle through Watch, Your turn and Good to the next round", () => {
    const { player, type, lcd, until, playRounds, names, lit } = switchOn();
    const state = () => `${lcd()}, ${names(9)}`;
    expect([player.marker, state(), lit()]).toEqual(["idle", "0 Press Start 0, state off", []]);
    type("space");
    expect(state()).toBe("1 Watch 0, state amber");
    until("turn");
    expect(state()).toBe("1 Your turn 0, state green");
    playRounds(1);
    expect(state()).toBe("1 Good 0, state green");
    until("watch");
    expect(state()).toBe("2 Watch 0, state amber");
  });

  it("shortens its lamps at rounds 5, 9 and 13, down to a floor", () => {
    const { type, playRounds, trace, until } = switchOn();
    type("space");
    const lampTimes = Array.from({ length: 22 }, () => {
      until("watch");
      trace.length = 0;
      playRounds(1);
      const [on, off] = trace.filter(({ kind, channel }) => kind === "member" && channel >= 11 && channel <= 14);
      return off.t - on.t;
    });
    expect(lampTimes).toEqual([...[600, 500, 400, 300].flatMap((ms) => Array(4).fill(ms)), ...Array(6).fill(250)]);
  });

  it("has live keys only on the visitor's turn, and no restart in the middle of a game", () => {
    const { player, type, trace, sequence } = switchOn();
    for (const key of [1, "space", 1, 2, 3, 4, "space"]) type(key);
    expect([player.marker, sequence().length, trace.filter(({ kind }) => kind === "sound")]).toEqual(["watch", 1, []]);
  });

  it("acts on the press, holds a key and its lamp, and takes no auto-repeat or second finger as another", () => {
    const { player, type, playRounds, until, sequence, lit, names } = switchOn();
    type("space");
    playRounds(2);
    until("turn");
    const [lamp] = sequence();
    const key = FIRST_KEY + 2 * (lamp - 1);
    for (let repeat = 0; repeat < 5; repeat++) type(lamp, "keydown");
    player.input({ kind: "click", sprite: key });
    player.advance(1000);
    expect([player.marker, lit(), names(key)]).toEqual(["turn", [lamp], ["key held"]]);
    type(lamp, "keyup");
    expect([lit(), names(key)]).toEqual([[], ["key up"]]);
  });

  it("on a miss buzzes, lights the wrong key's lamp and then all four, and keeps the round and a new best", () => {
    const { type, playRounds, miss, sequence, lit, until, lcd, kept, trace } = switchOn({ prefs: { best: "2" } });
    type("space");
    playRounds(2);
    miss();
    expect([lit(), trace.findLast(({ kind }) => kind === "sound").member]).toEqual([[(sequence()[0] % 4) + 1], "buzz"]);
    until("flash");
    expect(lit()).toEqual([1, 2, 3, 4]);
    until("over");
    expect([lit(), lcd(), kept]).toEqual([[], "3 New best 3", { best: "3" }]);
    type("space");
    miss();
    expect([lcd(), kept]).toEqual(["1 Game over 3", { best: "3" }]);
  });

  it("shows a first miss to its end, whatever is pressed, and calls it no best", () => {
    const { player, type, miss, lcd, until } = switchOn();
    type("return");
    miss();
    player.advance(300);
    type("space");
    until("over");
    expect(lcd()).toBe("1 Game over 1");
  });

  it.each(["", "NaN", "-4", "1e99", "{}"])("takes a stored best of %j as none", (best) => {
    expect(switchOn({ prefs: { best } }).lcd()).toBe("0 Press Start 0");
  });

  it("keeps a best round as soon as it is reached", () => {
    const { type, playRounds, until, kept } = switchOn({ prefs: { best: "3" } });
    type("space");
    playRounds(4);
    until("watch");
    expect(kept).toEqual({ best: "5" });
  });

  it("counts a key that is pressed as the last lamp goes out", () => {
    const { player, type, lit, sequence } = switchOn();
    type("space");
    while (lit().length === 0) player.advance(1);
    while (lit().length > 0) player.advance(1);
    type(sequence()[0]);
    expect(player.marker).toBe("good");
  });

  it("starts with the host's sound setting, which the visitor's outranks", () => {
    const hears = ({ player }) => player.run(() => the.soundEnabled);
    const quiet = switchOn({ params: { sound: "off" } });
    expect(hears(quiet)).toBe(false);
    quiet.player.input({ kind: "click", sprite: SWITCH });
    expect([hears(quiet), hears(switchOn({ params: { sound: "off" }, prefs: quiet.kept }))]).toEqual([true, true]);
  });

  it("has tones that start and end in silence", () => {
    for (const { tone } of handheld.data.cast.filter(({ tone }) => tone)) {
      const samples = [...new Int16Array(toneToWav(tone).buffer, 44)].map(Math.abs);
      expect(Math.max(...samples.slice(0, 8), ...samples.slice(-8))).toBeLessThan(20);
      expect(Math.max(...samples)).toBeGreaterThan(5000);
    }
  });

  it("under random input leaves no key down and no lamp lit", () => {
    const input = randomInput(
      { sprites: [15, 17, 19, 21, START_KEY, SWITCH], keys: ["1", "2", "3", "4", "space"], ...handheld.data.stage },
      80,
    );
    const keyTops = (player) => player.run(() => [15, 17, 19, 21, START_KEY].map((key) => sprite(key).locV));
    const atRest = keyTops(switchOn().player);
    fc.assert(
      fc.property(fc.integer(), input, (seed, inputs) => {
        const { player, type, lit } = switchOn({ seed, inputs });
        player.advance(inputs.at(-1)?.t ?? 0);
        for (const pointer of [0, 1]) player.input({ kind: "cancel", pointer });
        for (const key of [1, 2, 3, 4, "space"]) type(key, "keyup");
        player.advance(10_000);
        expect([lit(), keyTops(player)]).toEqual([[], atRest]);
      }),
      { seed: 4, numRuns: 25 },
    );
  });
});

describe("its looks", () => {
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, at) => sum + weight * (rgb[at] <= 10 ? rgb[at] / 3294.6 : ((rgb[at] / 255 + 0.055) / 1.055) ** 2.4),
      0,
    );
  const contrast = (a, b) =>
    (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
  const looks = Object.keys(finishes).flatMap((finish) => Object.keys(volumes).map((volume) => [finish, volume]));
  const { player, type } = switchOn({ prefs: { best: "88" } });
  type(1, "keydown");

  it("are twelve finishes at two volumes, the first of which is the movie's own", () => {
    expect(looks).toHaveLength(24);
    expect(handheld.data.theme).toEqual(themeOf("aluminium", "tactile"));
  });

  // Each ink is made clear to find what lies under it, and then black and white to find where it is.
  const INKS = ["lcd-ink", "legend", "key-legend", "primary-legend"];
  const pixels = (theme, ink) => stagePixels(player, { scale: 1.5, theme: { ...theme, ...ink } }).data;
  const placesOf = (ink) => {
    const [dark, light] = ["#000000", "#ffffff"].map((color) => pixels({}, { [ink]: color }));
    return Array.from({ length: dark.length / 4 }, (_, pixel) => pixel * 4).filter((at) => light[at] - dark[at] > 240);
  };
  const places = Object.fromEntries(INKS.map((ink) => [ink, placesOf(ink)]));

  it.each(looks)("%s, %s: the LCD and every legend reach 4.5 to 1 against the pixels behind them", (finish, volume) => {
    const theme = themeOf(finish, volume);
    const behind = pixels(theme, Object.fromEntries(INKS.map((ink) => [ink, "#00000000"])));
    for (const ink of INKS) {
      const color = Buffer.from(theme[ink].slice(1), "hex");
      expect(places[ink].length).toBeGreaterThan(50);
      expect(
        Math.min(...places[ink].map((at) => contrast(color, behind.subarray(at, at + 3)))),
        ink,
      ).toBeGreaterThanOrEqual(4.5);
    }
  });

  it("give each lamp an emblem of its own", () => {
    const lamps = handheld.data.castLibs[0].members.filter(({ name }) => /^(green|amber|red|blue) on/.test(name));
    expect(new Set(lamps.map(({ layers }) => layers.find(({ path }) => path).path)).size).toBe(4);
  });
});
