import { member, sound, sprite } from "exitframe";
import { loadMovie } from "exitframe/node";
import { describe, expect, it } from "vitest";
import { withGame } from "../../../movies/rule-games/with-game.ts";
import { ourGames } from "../../support/rule-games.ts";
import { start } from "../../support/stage-set.ts";

const movie = await loadMovie("movies/rule-games");
const TICK = 1000 / 60;
const WALKER = { rules: "===d,,>v<^-s\n\n @   @", console: `\n${"\n".repeat(7)}       @`, bgm: false };

function playing(game, options) {
  const { player, trace } = start({ ...movie, data: withGame(movie.data, game) }, options);
  player.input({ kind: "key", key: "space" });
  const { automaton } = player.globals.get("cabinet");
  const step = () => {
    for (const { steps } = automaton; automaton.steps === steps; ) player.advance(1);
  };
  const place = () =>
    player.run(() =>
      Array.from({ length: 256 }, (_, cell) => sprite(cell + 1))
        .find((each) => each.member.name === "cell @")
        .loc.toString(),
    );
  return { player, trace, automaton, step, place, text: (name) => player.run(() => member(name).text) };
}

describe("the rule-game movie", () => {
  it("quickens its steps as the game goes on", () => {
    const { player, step } = playing(WALKER);
    const ticksOfAStep = () => {
      step();
      const from = player.time;
      step();
      return Math.round((player.time - from) / TICK);
    };
    expect([0, 50_000, 70_000].map((ms) => [player.advance(ms), ticksOfAStep()][1])).toEqual([11, 5, 4]);
  });

  it.each([
    ["up", 70, 70],
    ["d", 80, 80],
    ["pad2", 70, 90],
    ["A", 60, 80],
  ])("counts a tap of %s that is over before the step, once", (key, x, y) => {
    const { player, step, place } = playing(WALKER);
    player.input({ kind: "key", key });
    step();
    step();
    expect(place()).toBe(`point(${x}, ${y})`);
  });

  it.each([
    [10, 0, 0],
    [11, 0, 1],
    [30, -8, 1],
    [20, -20, 2],
    [-3, 40, 1],
  ])("takes a slide of %i, %i as %i directions", (right, down, count) => {
    const { player, step, automaton } = playing({
      rules: [..."^>v<"].map((way) => `===p${way}-s`).join("\n"),
      bgm: false,
    });
    player.input({ kind: "down", x: 80, y: 80 });
    player.input({ kind: "move", x: 80 + right, y: 80 + down });
    step();
    expect(automaton.score).toBe(count);
  });

  it("hints until the pad is touched", () => {
    const { player, step, text } = playing(WALKER);
    player.advance(2300);
    expect(text("score")).toMatch(/arrow keys/);
    player.input({ kind: "key", key: "up" });
    step();
    expect(text("score")).toBe("SCORE 1");
  });

  it("shows GAME OVER for 180 ticks, is deaf for 60, keeps the grid moving, and keeps the best", () => {
    const kept = [];
    const { player, step, automaton, text } = playing(
      { rules: "===s7-o", bgm: false },
      { onPref: (...pair) => kept.push(pair) },
    );
    step();
    player.advance(900);
    player.input({ kind: "key", key: "space" });
    expect([player.marker, text("best"), kept]).toEqual(["over", "BEST 7", [["best", "7"]]]);
    player.advance(2050);
    expect(player.marker).toBe("over");
    player.advance(100);
    expect([player.marker, automaton.steps > 8, automaton.score]).toEqual(["title", true, 7]);
    player.input({ kind: "click", x: 5, y: 50 });
    expect([player.marker, text("score")]).toEqual(["game", "SCORE 0"]);
  });

  it("keeps a best score before the game is over", () => {
    const kept = [];
    playing({ rules: "===s7", bgm: false }, { onPref: (...pair) => kept.push(pair) }).step();
    expect(kept).toEqual([["best", "7"]]);
  });

  it("shows another copy's best, and is not started by the keys that scroll or by a shortcut", () => {
    const { player } = start({ ...movie, data: withGame(movie.data, WALKER) });
    player.input({ kind: "pref", name: "best", value: "9" });
    player.advance(2000);
    player.input({ kind: "key", key: "pagedown" });
    player.input({ kind: "keydown", key: "control" });
    player.input({ kind: "key", key: "d" });
    expect([player.marker, player.run(() => member("best").text)]).toEqual(["title", "BEST 9"]);
  });

  it("plays music and effects, unless the game turns them off", () => {
    const heard = (switches) => {
      const { player, trace, step } = playing({ rules: "===fc1-o", ...switches });
      step();
      expect(player.run(() => sound(1).isBusy())).toBe(false);
      return trace.filter(({ kind }) => kind === "sound").map(({ member }) => member);
    };
    expect([{}, { se: false }, { bgm: false }].map(heard)).toEqual([["music", "c1"], ["music"], ["c1"]]);
  });

  it("has a button for a new seed only with dev", () => {
    const seedAfterClick = (dev) => {
      const { player, text } = playing({ ...WALKER, dev });
      player.input({ kind: "click", x: 130, y: 162 });
      return text("seed");
    };
    expect([false, true].map(seedAfterClick)).toEqual(["seed 0", expect.stringMatching(/^seed [1-9]/)]);
  });

  it.each(ourGames)("plays $name from its file, and replays it from a recording", async ({ file }) => {
    const live = start(await loadMovie(file), { seed: 3 });
    for (const key of "space right down down left up up right".split(" ")) {
      live.player.input({ kind: "key", key });
      live.player.advance(500);
    }
    const replay = start(live.player.movie, live.player.recording);
    replay.player.advance(live.player.time);
    expect(live.trace.filter(({ kind }) => kind === "member").length).toBeGreaterThan(100);
    expect(JSON.stringify(replay.trace)).toBe(JSON.stringify(live.trace));
  });
});
