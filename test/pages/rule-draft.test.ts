import { describe, expect, it } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { draftOf, readDraft, scriptOf, withSeed } from "../../pages/rule-editor/draft.ts";
import { ourGames } from "../support/rule-games.ts";

const draft = (changes) => ({ id: "a", title: "T", rules: "===s", grid: " @", settings: "{}", ...changes });
const faultsOf = (reading) => Object.values(reading.faults).flat();

describe("a draft", () => {
  it.each([
    [{ rules: "===s\n==n@-o" }, 2, /takes three: ===/],
    [{ rules: "===s\n--r2\n@" }, 2, /takes three: ---/],
    [{ rules: "===s\n==\n@" }, 2, /takes three: ===/],
    [{ rules: "===n@o" }, 1, /n looks for "o", which is never on the grid/],
    [{ rules: "===n@o", grid: "@o" }, 1, /does nothing/],
    [{ rules: " ===n@-o" }, 1, /Take out the space before ===/],
    [{ rules: "===s\n@\n ===n@-o" }, 3, /Take out the space/],
    [{ rules: "===\n@\n\n\n   @" }, 5, /three rows/],
    [{ rules: "===\n @  @ @" }, 2, /six columns/],
    [{ rules: "===s\n// Falling" }, 2, /A comment starts with/],
    [{ rules: "@  @\n===s" }, 1, /no === has opened/],
    [{ grid: "\n12345678901234567" }, 2, /16 columns/],
    [{ settings: "{\n  pixelart: {} }" }, 2, /no setting "pixelart" here. Did you mean "pixel_art"/],
    [{ settings: "{ pixel_art_options: { isMirorX: true } }" }, 1, /Did you mean "isMirrorX"/],
    [{ settings: '{ pixel_art: { a: ["x", { heu: 1 }] } }' }, 1, /no setting "heu"/],
  ])("with %j warns, and still plays", (changes, line, message) => {
    const reading = readDraft(draft(changes));
    expect(faultsOf(reading)).toMatchObject([{ line, severity: "warning", message: expect.stringMatching(message) }]);
    expect(reading.game).toBeDefined();
  });

  it.each(ourGames)("of $name has no warning, and downloads as the same game", ({ game }) => {
    const reading = readDraft(draftOf(game));
    expect(faultsOf(reading)).toEqual([]);
    expect(readGame(scriptOf(draftOf(game))).game).toEqual(game);
  });

  it("with a slip in its settings still has its rules checked, and downloads whole", () => {
    const slipped = draft({ rules: "===x", settings: "{\n  seed: 1 // Mine\n  se: false }" });
    expect(readDraft(slipped).faults).toMatchObject({ rules: [{ line: 1 }], settings: [{ line: 3 }] });
    expect(readGame(scriptOf(slipped).replace("seed: 1", "seed: 1,")).game).toEqual({
      title: "T",
      rules: "\n===x",
      console: "\n @",
      seed: 1,
      se: false,
    });
    expect(scriptOf(slipped)).toContain("// Mine");
  });

  it.each([
    ["{ seed: -12, /* Nice */ dev: true } // End", "{ seed: 5, /* Nice */ dev: true } // End"],
    [
      "// {\n{\n  // Mine\n  pixel_art_options: { seed: 2 },\n}",
      "// {\n{\n  seed: 5,\n  // Mine\n  pixel_art_options: { seed: 2 },\n}",
    ],
  ])("takes a new seed, and keeps the comments of %j", (before, after) => {
    expect(withSeed(before, 5)).toBe(after);
    expect(readGame(scriptOf(draft({ settings: after }))).game.seed).toBe(5);
  });
});

it("a long link keeps its game after a #, where no server sees it", () => {
  const game = { rules: `===s\n${Array.from({ length: 2500 }, (_, n) => `/// ${(n * 7919) % 10007}`).join("\n")}` };
  const link = linkTo("https://example.com/rules.html", game);
  expect([link.length > 8000, new URL(link).search, readGame(link).game]).toEqual([true, "", game]);
});
