import { describe, expect, it } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { readGame } from "../../movies/rule-games/reading/read-game.ts";
import { draftOf, readDraft, scriptOf, withSeed } from "../../pages/rule-editor/draft.ts";
import { draftOfText } from "../../pages/rule-editor/draft-of-text.ts";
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
    [{ rules: "===n@-fe1o" }, 1, /If o is a command, put a - before it/],
    [{ rules: "===n2-o" }, 1, /n looks for "2", which is never on the grid/],
    [{ rules: "===\nV\n   v" }, 2, /"V" is never on the grid. Did you mean "v"/],
    [{ rules: "===\nv\n/// Falls\n   V", grid: "v" }, 4, /"V" is read by no rule. Did you mean "v"/],
    [{ rules: "===\n @       @" }, 2, /six columns/],
    [{ rules: "===s\n=i5-s" }, 2, /takes three: ===/],
    [{ rules: "===\n@\u00a0 @" }, 2, /non-breaking/],
    [{ grid: "@\u00a0@" }, 1, /non-breaking/],
    [{ rules: "===\n@  @\n--\n@\n\n   @" }, 3, /takes three: ---/],
    [{ settings: '{ pixel_art: {\n a: "xx" } }' }, 2, /picture for "a" is empty/],
    [{ grid: "\n12345678901234567" }, 2, /16 columns/],
    [{ settings: "{\n  pixelart: {} }" }, 2, /no setting "pixelart" here. Did you mean "pixel_art"/],
    [{ settings: "{ pixel_art_options: { isMirorX: true } }" }, 1, /Did you mean "isMirrorX"/],
    [{ settings: '{ pixel_art: { a: ["", { heu: 1 }] } }' }, 1, /no setting "heu"/],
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

it.each(["{\n  seed: 1, // Mine\n}", "// Top\n{ seed 1 } // End", "{}"])(
  "a download with %j opens as it was",
  (settings) => {
    const { id: _, ...typed } = draft({ title: 'A "`"', rules: "===x\n`${\\", settings });
    expect(draftOfText(`\ufeff${scriptOf(typed).replaceAll("\n", "\r\n")}`)).toMatchObject(typed);
  },
);

it("a script of the author's own keeps its comments", () => {
  const { settings } = draftOfText(
    "// By me\ncgl.init({\n  seed: 2, // Lucky\n  rules: `\n===s`,\n  se: false,\n  title: 'T'\n});",
  );
  expect(settings).toBe("// By me\n{\n  seed: 2, // Lucky\n  se: false,\n}");
});

it.each(["Try this: LINK", "See #3, (LINK), and tell me", "<LINK>", "Look!\nLINK\nBye"])(
  "a link is found in %j",
  (text) => {
    const link = linkTo("https://example.com/", { rules: "===s" });
    for (const each of [link, link.replace("&", "&amp;")])
      expect(readGame(text.replace("LINK", () => each)).game).toEqual({ rules: "===s" });
  },
);

it("no link is made that would be refused", () => {
  expect(() => linkTo("", { rules: "\n".repeat(150_000) })).toThrow(/at most 200000 characters/);
});

it("a long link keeps its game after a #, where no server sees it", () => {
  const game = { rules: `===s\n${Array.from({ length: 2500 }, (_, n) => `/// ${(n * 7919) % 10007}`).join("\n")}` };
  const link = linkTo("https://example.com/rules.html", game);
  expect([link.length > 8000, new URL(link).search, readGame(link).game]).toEqual([true, "", game]);
});
