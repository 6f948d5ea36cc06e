import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Automaton } from "../../../movies/rule-games/engine/automaton.ts";
import { padOf } from "../../../movies/rule-games/engine/compile.ts";
import { commandsText, parseRules } from "../../../movies/rule-games/engine/rule-text.ts";
import { readGame } from "../../../movies/rule-games/reading/read-game.ts";
import { cli } from "../../support/command.ts";
import { lacksShared, scratchFolder, sharedRoot } from "../../support/files.ts";
import { PlainMatcher } from "../../support/plain-matcher.ts";
import { ourGames } from "../../support/rule-games.ts";

function after(rules, grid, ...pads) {
  const automaton = new Automaton({ rules, console: `\n${grid}` });
  for (const pad of pads.length > 0 ? pads : [""]) automaton.step(padOf(pad), () => 0.5);
  return automaton;
}

describe("a step", () => {
  it.each([
    ["=== settles, so the next rule sees what was written", "===\na  b\n===\nb  c", "a", "c"],
    ["--- does not", "===\na  b\n---\nb  c", "ab", "bc"],
    ["--- leaves out the cells that were consumed", "===\na  b\n---\na   c", "a", "b"],
    ["... consumes nothing", "===\na  b\n...\na   c", "a", "bc"],
    ["what is written off the grid is lost", "===\n a a", "a a", " a"],
    ["k protects its characters", "===k#\na   a", "a#a", " # a"],
    ["c counts the blank cells of the pattern", "===c2,b\n a  X", "bab ab", "bXb ab"],
    ["r passes when the roll is within its odds", "===r2\na  b\n===r3\nb  c", "a", "b"],
    ["e and n look at the whole grid", "===eb-nc\na  x\n===nb\nx  y", "a b", "x b"],
    ["a blank rule that fires does not settle", "===\na  b\n---s\n===\nb  c", "a", "b"],
  ])("%s", (_title, rules, grid, expected) => {
    expect(`${after(rules, grid)}`).toBe(expected);
  });

  it("counts steps from 0 for i, and reads the pad for p", () => {
    expect(`${after("===i2-p>\na   a", "a", ">", ">", "^>", ">", "<")}`).toBe("  a");
  });

  it("fires the other events of the rule that ends the game, and none after", () => {
    const { score, over, sounds } = after("===o-s5-fe1\na  a\n===s100-fc1", "aa");
    expect([score, over, sounds.map(({ name }) => name)]).toEqual([5, true, ["e1"]]);
  });

  it("adds 1 for a bare s before a comment", () => {
    expect(after("===s // a point", "").score).toBe(1);
  });
});

it("d turns a rule's pattern, characters and pad, and the separator ends the last copy", () => {
  const { rules } = parseRules("===d,>v<^,>v<^-s\n\n @  @>\n...");
  expect(rules.slice(0, 4).map((rule) => `${commandsText(rule)} [${rule.after.join("")}] ${rule.ending}`)).toEqual([
    "s1-p> [    @>   ] ---",
    "s1-pv [    @  v ] ---",
    "s1-p< [   <@    ] ---",
    "s1-p^ [ ^  @    ] ...",
  ]);
});

it("agrees with the plain matcher on generated games", () => {
  const cells = (length, ...characters) =>
    fc.string({ unit: fc.constantFrom(...characters), maxLength: length, size: "max" });
  const command = fc.constantFrom(
    "r2",
    "i2",
    "p>",
    "p^",
    "ea",
    "nb",
    "c1,a",
    "c0,ab",
    "c4,abc",
    "c8,abc",
    "s",
    "o",
    "ka",
    "d",
    "d2,ab",
    "d,abcb,>v<^",
  );
  const rule = fc
    .tuple(
      fc.constantFrom("===", "---", "..."),
      fc.array(command, { maxLength: 2 }),
      fc.array(cells(6, ..."    abc"), { maxLength: 3 }),
    )
    .map(([separator, commands, rows]) => [separator + commands.join("-"), ...rows].join("\n"));
  const lines = (line, maxLength) =>
    fc.array(line, { minLength: 1, maxLength, size: "max" }).map((each) => `\n${each.join("\n")}`);
  const steps = fc.array(fc.tuple(fc.constantFrom("", ">", "^<"), fc.constantFrom(0.1, 0.9)), {
    minLength: 4,
    maxLength: 6,
  });
  fc.assert(
    fc.property(
      fc.record({ rules: lines(rule, 8), console: lines(cells(16, ..."  abc"), 16) }),
      steps,
      (game, steps) => {
        const [ours, plain] = [new Automaton(game), new PlainMatcher(game)];
        for (const [pad, roll] of steps) {
          ours.step(padOf(pad), () => roll);
          plain.step(pad, roll);
          expect([`${ours}`, ours.score, ours.over]).toEqual([`${plain}`, plain.score, plain.over]);
        }
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

it("our games have no mistakes, and between them use every command and separator", () => {
  expect(ourGames.flatMap(({ mistakes }) => mistakes)).toEqual([]);
  const openings = ourGames.flatMap(({ game }) => game.rules.match(/^(===|---|\.\.\.).*/gm));
  const used = new Set(
    openings.flatMap((line) => [
      line.slice(0, 3),
      ...line
        .slice(3)
        .split("-")
        .map((command) => command.charAt(0)),
    ]),
  );
  expect([..."ripencsofdk", "===", "---", "..."].filter((each) => !used.has(each))).toEqual([]);
});

it("the tutorial builds the rules of Meteor Alley", () => {
  const blocks = readFileSync("docs/rule-game-tutorial.md", "utf8").match(/(?<=```\n)===[^`]*/g);
  const withoutLines = (text) => parseRules(text).rules.map(({ line: _line, ...rule }) => rule);
  const { game } = ourGames.find(({ name }) => name === "meteor-alley.js");
  expect(withoutLines(blocks.join(""))).toEqual(withoutLines(game.rules));
});

describe.skipIf(lacksShared("rules/traces.json"))("the original engine's traces", () => {
  const traces = () => JSON.parse(readFileSync(join(sharedRoot, "rules/traces.json"), "utf8"));

  it("are all reproduced, step for step", () => {
    expect(traces()).toHaveLength(128);
    for (const { link, game, steps } of traces()) {
      const read = readGame(link ?? JSON.stringify(game));
      const automaton = new Automaton(read.game);
      const ours = steps.map(({ pad, roll }) => {
        automaton.step(padOf(pad), () => roll);
        const { score, over, sounds } = automaton;
        return { pad, roll, grid: `${automaton}`, score, over, sounds: sounds.map(({ name }) => name).sort() };
      });
      expect([read.mistakes, ours]).toEqual([[], steps]);
    }
  });

  it("are printed by exitframe rules, from a link and from a file", () => {
    for (const { link, game = {}, steps } of [traces()[2], traces()[9]]) {
      const { stdout } = cli(
        ["rules", link ?? "game.json", "--steps", "steps.json"],
        scratchFolder({ "game.json": game, "steps.json": steps }),
      );
      expect(stdout.trim().split("\n").map(JSON.parse)).toEqual(steps);
    }
  });
});
