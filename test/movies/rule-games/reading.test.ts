import fc from "fast-check";
import lzString from "lz-string";
import { describe, expect, it } from "vitest";
import { Automaton } from "../../../movies/rule-games/engine/automaton.ts";
import { parseRules } from "../../../movies/rule-games/engine/rule-text.ts";
import { GameError } from "../../../movies/rule-games/game.ts";
import { pictureOf } from "../../../movies/rule-games/media/pixel-art.ts";
import { linkTo } from "../../../movies/rule-games/reading/link.ts";
import { literalText } from "../../../movies/rule-games/reading/literal.ts";
import { readGame } from "../../../movies/rule-games/reading/read-game.ts";
import { cli } from "../../support/command.ts";
import { scratchFolder } from "../../support/files.ts";
import { ourGames } from "../../support/rule-games.ts";

const [{ game, text }] = ourGames;
const PAGE = "https://example.com/rules.html";
const ruleText = fc.string({
  unit: fc.constantFrom("===", "---", "...", "///", "\n", "\n", "\r", " ", "\t", ..."-,/`\\$({dkrcfso2@>é😀"),
  maxLength: 200,
  size: "max",
});

describe("a game is read the same", () => {
  it.each([
    ["from JSON", JSON.stringify(game, null, 2)],
    ["from a link", linkTo(PAGE, game)],
    [
      "from a link that mail has wrapped and escaped",
      ` ${linkTo(PAGE, game).replaceAll("+", "%2B").replace(/.{70}/g, "$&\r\n")}#top\n`,
    ],
    ["from a script with comments, a BOM and CRLF", `\ufeff// mine\n'use strict';\n${text}`.replaceAll("\n", "\r\n")],
  ])("%s", (_title, source) => {
    expect(readGame(source).game).toEqual(game);
  });

  it("from bare rules, which may mention cgl.init in a comment", () => {
    expect(readGame("/// cgl.init({})\r===s\r{  }").game).toEqual({ rules: "/// cgl.init({})\n===s\n{  }" });
  });

  it("with trailing spaces, or CRLF inside its text", () => {
    const untidy = JSON.parse(JSON.stringify(game).replaceAll("\\n", "   \\r\\n"));
    const summary = (each) => [parseRules(each.rules), `${new Automaton(each)}`, pictureOf("@", each)];
    expect(summary(untidy)).toEqual(summary(game));
  });
});

describe("bad input is refused with its cause", () => {
  const linkOf = (json) => `${PAGE}?v=1&d=${lzString.compressToEncodedURIComponent(json)}`;

  it.each([
    [linkTo(PAGE, game).slice(0, -200), /cut off or damaged/],
    [`${PAGE}?v=1&d=%%%`, /cut off or damaged/],
    [`${PAGE}?v=1`, /holds no game/],
    [linkTo(PAGE, game).replace("v=1", "v=2"), /not of version 1/],
    [linkOf(`"${"a".repeat(3_000_000)}"`), /decompresses to more than/],
    [`${PAGE}?v=1&d=${"A".repeat(20_000)}`, /link may hold at most/],
    [linkOf("[1]"), /one object/],
    ["cgl.init({ title: process.exit(1) })", /never run/],
    [`cgl.init({ rules: \`\${1}\` })`, /never run/],
    ["cgl.init({ get rules() { return 1 } })", /never run/],
    ["cgl.init({ ...other })", /never run/],
    ["cgl.init(game)", /plain object literal/],
    ["cgl.init({}); alert(1)", /must be one call/],
    ["cgl.init({ rules: `\n===\n", /Unterminated template/],
    [`{ "a": ${"[".repeat(50_000)} }`, /cannot be read/],
    ['{ "seed": "one" }', /seed: expected a number/],
    ['{ "pixel_art": { "@": ["\\nx\\n", { "scale": 1e6 }] } }', /picture for "@" .* limit is 64/],
    ["===fu1,9", /at most 8 voices/],
    ["===d\n".repeat(1001), /at most 4000 rules/],
    [`===k${"x".repeat(100_000)}`, /at most 4000 rules/],
    [" ".repeat(200_001), /at most 200000 characters/],
    ["hello", /not a rule game/],
  ])("%#", (source, message) => {
    expect(() => readGame(source)).toThrow(message);
  });

  it("and a mistake in the rules is placed on its line of the file", () => {
    const folder = scratchFolder({
      "game.js": "cgl.init({\n  rules: `\n===r10-x\n===R2-p?\n.\tv\n`,\n});",
      "steps.json": [],
    });
    const { status, stderr } = cli(["rules", "game.js", "--steps", "steps.json"], folder);
    expect([status, ...stderr.trim().split("\n")]).toEqual([
      1,
      expect.stringMatching(/^game\.js:3:8: There is no command "x"/),
      expect.stringMatching(/^game\.js:4:4: .*lower case/),
      expect.stringMatching(/^game\.js:4:7: p takes one direction/),
      expect.stringMatching(/^game\.js:5:2: A tab/),
    ]);
  });
});

it("links and scripts give back the game that they were made from", () => {
  const anyGame = fc.record(
    {
      title: fc.string({ unit: "binary" }),
      rules: ruleText.map((rules) => rules.replaceAll("f", "")),
      seed: fc.integer(),
      pixel_art: fc.dictionary(fc.string(), fc.constant("\nx\n"), { noNullPrototype: true }),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(anyGame, (made) => {
      expect(readGame(linkTo(PAGE, made)).game).toEqual(made);
      expect(readGame(`cgl.init(${literalText(made)})`).game).toEqual(made);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("no rule text or damaged link crashes or hangs the reader, or the game that it gives", () => {
  const link = linkTo(PAGE, game);
  const damaged = fc
    .tuple(fc.nat(link.length), fc.string({ maxLength: 3 }))
    .map(([at, junk]) => link.slice(0, at) + junk + link.slice(at + 1));
  fc.assert(
    fc.property(
      fc.oneof(
        ruleText,
        ruleText.map((rules) => `===${rules}`),
        damaged,
      ),
      (source) => {
        try {
          new Automaton(readGame(source).game).step(15, () => 0);
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
        }
      },
    ),
    { seed: 2, numRuns: 600 },
  );
});
