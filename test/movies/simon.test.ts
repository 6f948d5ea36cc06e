import { member, sprite, the } from "exitframe";
import { loadMovie } from "exitframe/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { simonInput } from "../support/random-input.ts";
import { start } from "../support/stage-set.ts";

const simon = await loadMovie("movies/simon");
const litLights = (player) => player.run(() => [1, 2, 3].filter((n) => sprite(n).member.name.endsWith("on")));
const pattern = (player) => [...player.globals.get("pattern")];
const click = (player, sprite) => player.input({ kind: "click", sprite });

function watch(player) {
  while (player.marker === "play") player.advance(50);
}

function begin(options) {
  const game = start(simon, options);
  click(game.player, 5);
  return game;
}

describe.each([
  ["TypeScript", simon, "pattern"],
  ["Lingo", await loadMovie("movies/simon-lingo"), "gPattern"],
])("Simon in %s", (_, movie, global) => {
  const lights = (player) => [...player.globals.get(global)];
  const text = (player, name) => player.run(() => member(name).text);

  function lostAfter(rounds, options) {
    const { player } = start(movie, options);
    click(player, 5);
    for (let round = 0; round < rounds; round++) {
      watch(player);
      for (const light of lights(player)) click(player, light);
    }
    watch(player);
    click(player, (lights(player)[0] % 3) + 1);
    return player;
  }

  it.each([0, 150])("counts a press %i ms after the last light goes out", (delay) => {
    const { player } = start(movie);
    click(player, 5);
    while (litLights(player).length === 0) player.advance(1);
    while (litLights(player).length > 0) player.advance(1);
    player.advance(delay);
    click(player, lights(player)[0]);
    expect(text(player, "round")).toBe("Round 2");
  });

  /** At the player's turn, in a game whose pattern begins with two different lights. */
  function atTurn(round, options) {
    const { player } = start(movie, { seed: 5, ...options });
    click(player, 5);
    for (watch(player); lights(player).length < round; watch(player))
      for (const light of lights(player)) click(player, light);
    return player;
  }
  const glowing = (player) => player.run(() => [1, 2, 3].filter((light) => sprite(light + 10).blend > 50));

  it.each(["pointers", "keys"])("counts overlapping presses of %s in the order that they began", (how) => {
    const player = atTurn(2);
    const [first, second] = lights(player);
    expect(first).not.toBe(second);
    for (const [kind, light] of [
      ["down", first],
      ["down", second],
      ["up", second],
      ["up", first],
    ])
      player.input(how === "keys" ? { kind: `key${kind}`, key: `${light}` } : { kind, sprite: light, pointer: light });
    expect([text(player, "round"), text(player, "cheer"), litLights(player)]).toEqual(["Round 3", "Well done", []]);
  });

  it.each([
    [100, 0, "Round 2"],
    [100, 1, "Round 1"],
    [400, 0, "Round 1"],
  ])(
    "answers a press %i ms before the last light goes out, %i lights off, and never as a miss",
    (early, off, round) => {
      const { player } = start(movie);
      click(player, 5);
      player.advance(1300 - early);
      click(player, ((lights(player)[0] + off - 1) % 3) + 1);
      expect(text(player, "cheer")).toBe("Wait for your turn");
      player.advance(500);
      expect([text(player, "round"), player.marker === "end"]).toEqual([round, false]);
    },
  );

  it("lets an instant tap glow, shows the right light after a miss, and marks a new best", () => {
    const player = atTurn(2);
    const [first, second] = lights(player);
    click(player, first);
    player.advance(60);
    expect(glowing(player)).toEqual([first]);
    click(player, first);
    player.advance(1000);
    expect([glowing(player), player.run(() => sprite(6).member.name)]).toEqual([[second], "new best"]);
    click(player, 5);
    expect(glowing(player)).toEqual([]);
    watch(player);
    click(player, (lights(player)[0] % 3) + 1);
    expect(player.run(() => sprite(6).member.name)).toBe("best");
  });

  it.each([
    [{}, 100],
    [{ touch: "true" }, 0],
  ])("with %j shows its key hints at %i per cent", (params, blend) => {
    expect(start(movie, { params }).player.run(() => [sprite(6).blend, sprite(10).blend])).toEqual([blend, blend]);
  });

  it("keeps the score on show through the presses that follow a miss", () => {
    const player = lostAfter(2);
    player.input({ kind: "key", key: "space" });
    player.advance(2000);
    for (const light of [1, 2, 3, 4]) click(player, light);
    expect([player.marker, text(player, "score")]).toEqual(["end", "Score: 2"]);
  });

  it.each([
    { kind: "click", x: 250, y: 392 },
    { kind: "key", key: "space" },
  ])("plays again after one $kind", (input) => {
    const player = lostAfter(1);
    player.advance(600);
    player.input(input);
    expect([player.marker, lights(player).length]).toEqual(["play", 1]);
  });

  it.each([
    [undefined, 2],
    ["1", 2],
    ["7", 7],
    ["rubbish", 2],
  ])("with a best of %s, has a best of %i after two rounds", (before, after) => {
    const prefs = before ? { best: before } : {};
    const player = lostAfter(2, { prefs, onPref: (name, value) => Object.assign(prefs, { [name]: value }) });
    expect([text(player, "best"), prefs.best]).toEqual([`Best: ${after}`, `${after}`]);
  });

  it("follows the sound switch of another copy, and leaves Ctrl+M to the browser", () => {
    const { player } = start(movie);
    player.input({ kind: "pref", name: "sound", value: "off" });
    player.advance(100);
    expect(player.run(() => sprite(8).member.name)).toBe("sound off");
    player.input({ kind: "keydown", key: "control" });
    player.input({ kind: "key", key: "m" });
    expect(player.run(() => the.soundEnabled)).toBe(false);
  });
});

describe("Simon", () => {
  it("pauses, then shows each light for 500 ms with its sound, and rests for 500 ms between lights", () => {
    const { player, trace } = begin({ seed: 5 });
    watch(player);
    trace.length = 0;
    const clickedAt = player.time;
    click(player, pattern(player)[0]);
    watch(player);
    const shown = trace.filter(({ t, kind }) => t > clickedAt && ["member", "sound", "frame"].includes(kind));
    const [first, second] = pattern(player).map((light) => `light${"ABC"[light - 1]}`);
    expect(shown.map(({ t, member, marker }) => `${t - clickedAt} ${member ?? marker}`)).toEqual([
      `800 ${first} on`,
      `800 ${first} sound`,
      `1300 ${first} off`,
      `1800 ${second} on`,
      `1800 ${second} sound`,
      `2300 ${second} off`,
      "2300 repeat",
      "2300 your turn",
    ]);
  });

  it("ignores clicks while it plays, even one that is released on the player's turn", () => {
    const { player } = begin();
    for (const light of [1, 2, 3]) click(player, light);
    player.input({ kind: "down", sprite: 1 });
    watch(player);
    player.input({ kind: "up", sprite: 1 });
    expect([player.marker, pattern(player).length, litLights(player)]).toEqual(["repeat", 1, []]);
  });

  it("turns a light off when the press is released outside it, and counts nothing", () => {
    const { player } = begin();
    watch(player);
    player.input({ kind: "down", sprite: 2 });
    expect(litLights(player)).toEqual([2]);
    player.input({ kind: "up", x: 5, y: 5 });
    expect([player.marker, litLights(player)]).toEqual(["repeat", []]);
  });

  it("mutes without starting a game, and remembers", () => {
    const prefs = {};
    const { player } = start(simon, { onPref: (name, value) => Object.assign(prefs, { [name]: value }) });
    click(player, 8);
    expect([player.marker, player.run(() => the.soundEnabled)]).toEqual(["start", false]);
    expect(start(simon, { prefs }).player.run(() => the.soundEnabled)).toBe(false);
  });

  it("under random input has no stuck light, no error and no wrong score", () => {
    const scores = new Set();
    fc.assert(
      fc.property(fc.integer(), simonInput, (seed, inputs) => {
        const { player } = start(simon, { seed, inputs });
        // The score is worked out again from what a spectator sees: the rounds that were finished.
        let rounds = 0;
        let before = "start";
        player.observe(({ kind, marker }) => {
          if (kind !== "frame") return;
          if (marker === "play") rounds = before === "repeat" ? rounds + 1 : 0;
          if (marker === "end") {
            expect(member("score").text).toBe(`Score: ${rounds}`);
            scores.add(rounds);
          }
          before = marker;
        });
        player.advance(inputs.at(-1)?.t ?? 0);
        for (const pointer of [0, 1]) player.input({ kind: "cancel", pointer });
        for (const key of "123") player.input({ kind: "keyup", key });
        watch(player);
        expect(litLights(player)).toEqual([]);
      }),
      { seed: 2000, numRuns: 50 },
    );
    expect(scores.size).toBeGreaterThan(2);
  });

  it("plays a recording back to the same trace, however the clock is stepped", () => {
    const [inputs] = fc.sample(
      simonInput.filter(({ length }) => length > 60),
      { seed: 7, numRuns: 1 },
    );
    const live = start(simon, { seed: 9 });
    for (const { t, ...input } of inputs) {
      while (live.player.time < t) live.player.advance(Math.min(7, t - live.player.time));
      live.player.input(input);
    }
    const replay = start(simon, live.player.recording);
    replay.player.advance(live.player.time);
    expect(replay.trace).toEqual(live.trace);
  });
});
