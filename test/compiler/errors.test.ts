import { Player } from "exitframe";
import { checkScripts, compileScripts, portScripts } from "exitframe/compiler";
import { describe, expect, it } from "vitest";
import { codeFrame } from "../../compiler/diagnostics.ts";
import { failureOf, inStartMovie, lingoMovie, printed, ways } from "../support/lingo.ts";

const errorsIn = (text) =>
  compileScripts([{ file: "a.ls", text }])[0].errors.map(({ line, column, message }) => `${line}:${column} ${message}`);

describe("syntax errors", () => {
  it("are all reported, one for each slip", () => {
    const text = `on first
  x = (1 + 2
  if x = then
    put "open
  end if
  repeat with i = 1 to 3
    y = 1 $ 2
end

on second
  if x put 1
  end if
  end repeat
  exit repeat
  case x of
    1: put [1, #a: 2]
  end case
  3 = x
end`;
    expect(errorsIn(text)).toEqual([
      '2:13 Expected ")", but found the end of the line',
      '3:10 Expected a value, but found "then"',
      "4:9 This string has no closing quote",
      '6:3 This "repeat" has no "end repeat"',
      '7:11 The character "$" has no meaning here',
      '11:8 Expected "then", but found "put"',
      '13:3 This "end repeat" closes nothing',
      "14:3 This is not inside a repeat loop",
      '16:18 Expected "," or "]", but found ":"',
      '18:3 Expected a statement, but found "3"',
    ]);
  });

  it("come with a frame that points at the place", () => {
    expect(codeFrame("on a\r\n\tput 1 +\r\nend", { line: 2, column: 9 })).toBe(
      "  1 | on a\n  2 |  put 1 +\n    |         ^",
    );
  });

  it.each([
    ["brackets", `put ${"(".repeat(50_000)}1`, "nested more than 200 deep"],
    ["blocks", "if 1 then\n".repeat(5000), "nested more than 200 deep"],
    ["signs", `put ${"not ".repeat(50_000)}1`, "nested more than 200 deep"],
    ["operators", `put 1${" + 1".repeat(50_000)}`, "chains more than 1000"],
    ["dots", `put x${".y".repeat(50_000)}`, "chains more than 1000"],
  ])("refuse too many %s", (_, statement, message) => {
    expect(errorsIn(inStartMovie(statement)).join()).toContain(message);
  });

  it.each(ways)("leave room for deep and long code to be %s", (way) => {
    const deep = `${"if 1 then\n".repeat(150)}put ${"(".repeat(40)}1${")".repeat(40)}\n${"end if\n".repeat(150)}`;
    expect(printed(inStartMovie(deep, `x = 1\nput x${" + x".repeat(300)}`), way)).toEqual(["1", "301"]);
  });
});

describe("the same script", () => {
  const clean =
    'global gX\non startMovie\n  -- note\n  gX = [#a: 1]\n  if gX.a = 1 then put "yes" && \\\n    gX.count\nend\n';
  it.each([
    ["CR", clean.replaceAll("\n", "\r")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["a BOM", `\uFEFF${clean}`],
    ["tabs and trailing spaces", clean.replaceAll("  ", "\t").replaceAll("\n", " \n")],
    ["no last line end", clean.trimEnd()],
  ])("saved with %s has the same port", (_, text) => {
    const port = (each) => portScripts([{ file: "a.ls", text: each }]).files;
    expect(port(text)).toEqual(port(clean));
  });

  it.each(ways)("in capitals prints the same when %s", (way) => {
    expect(printed(clean.toUpperCase().replace("YES", "yes"), way)).toEqual(['"yes 1"']);
  });
});

describe("an error as the movie runs", () => {
  it("gives the line of each handler that led to it", () => {
    const { message, places } = failureOf(
      `${inStartMovie("x = 1", "  inner [1]")}on inner things\n  if 0 then\n  else if things[5] then\n  end if\nend`,
    );
    expect(message).toBe("Index out of range: there is no item 5 in a list of 1");
    expect(places).toEqual([
      { file: "main.ls", handler: "inner", line: 7, column: 8 },
      { file: "main.ls", handler: "startMovie", line: 3, column: 3 },
    ]);
  });

  it.each([
    ["put 1 / 0", "Cannot divide by zero"],
    ['put "a" + 1', 'Expected a number, but found "a"'],
    ["put getProp([#a: 1], #b)", "Property not found: #b"],
    ["nowhere 1", 'Handler not defined: "nowhere"'],
    ["put getaProp([:], #a).nowhere()", 'Handler not defined: "nowhere" for VOID'],
    ["put the scoreSelection", "the scoreSelection is not supported"],
    ['do "put 1 +"', "Expected a value"],
  ])("of `%s` says why, run or ported", (statement, message) => {
    for (const way of ways) expect(failureOf(inStartMovie(statement), way).message).toContain(message);
  });

  it.each([
    ["an endless loop", "repeat while TRUE\nend repeat", /endless loop/],
    ["runaway recursion", "startMovie", /too deeply/],
    ["a doubling string", 's = "x"\nrepeat while TRUE\ns = s & s\nend repeat', /string cannot hold over 50000000/],
    ["a huge list", "x = []\nx[2000000000] = 1", /list cannot hold over 10000000/],
    ["a huge item", 'put "x" into item 2000000000 of s', /string cannot hold/],
    ["a list inside itself", "x = []\nx.add(x)\nput x", /contains itself/],
  ])("ends %s, with its line", (_, statements, message) => {
    const error = failureOf(inStartMovie(statements));
    expect(error.message).toMatch(message);
    expect(error.places[0].line).toBeGreaterThan(1);
  });

  it.each([
    ["slow turns", 'repeat while TRUE\nput "x" after s\nn = s.word.count\nend repeat'],
    ["no loop at all", "split 100"],
    ["a loop that is always left by return", "repeat while TRUE\nearly\nend repeat"],
    ["a loop inside value", 'put value("split(100)")'],
  ])("ends a script that is endless with %s", (_, statements) => {
    const split = "on split n\nif n then return split(n - 1) + split(n - 1)\nend\n";
    const early = "on early\nrepeat with n = 1 to 999\nif n = 250 then return\nend repeat\nend";
    const player = new Player(lingoMovie(inStartMovie(statements) + split + early));
    player.valueState.mostTurns = 5_000_000;
    expect(() => player.advance(0)).toThrow(/endless loop/);
  });
});

describe.each(ways)("when %s, a script's text stays text", (way) => {
  it.each(["`", "$\u007b1}", "\\", "'", "*/", "\u2028", "</script>", "$"])(
    "with %j in a string and a comment",
    (odd) => {
      const text = `-- ${odd} a\non startMovie -- ${odd} put(0)\nx = 1\nput "${odd}", x & "${odd}" & "{" & x\nend`;
      expect(printed(text, way)).toEqual([`"${odd}" "1${odd}{1"`]);
    },
  );

  it("with JavaScript's own names as variables, properties and keys", () => {
    const names = ["constructor", "__proto__", "prototype", "globalThis", "Math", "eval", "arguments", "game", "plus"];
    const body = names.map((name) => `${name} = [#${name}: sqrt(4.0)]\nput ${name}.${name} + 1`);
    const expected = names.map(() => "3.0000");
    expect(printed(inStartMovie(...body), way)).toEqual(expected);
    for (const scope of ["property", "global"])
      expect(printed(`${scope} ${names}\n${inStartMovie(...body)}`, way)).toEqual(expected);
  });

  it.each(["[]", '"a"', "sprite(1)", "point(1, 1)", 'script("main")', "#a"])(
    "and %s has no internals to reach",
    (target) => {
      for (const reach of [".constructor", ".__proto__", ".parts", ".constructor()", ".__defineGetter__(1)"]) {
        expect(failureOf(inStartMovie(`put (${target})${reach}`), way).message).toMatch(
          /no property|not defined|not supported/,
        );
        expect(
          printed(inStartMovie(`put value(${JSON.stringify(target + reach).replaceAll('\\"', '" & QUOTE & "')})`), way),
        ).toEqual(["<Void>"]);
      }
      expect(printed(inStartMovie('put value("process"), process', 'do "put globalThis"'), way)).toEqual([
        "<Void> <Void>",
        "<Void>",
      ]);
    },
  );
});

it("without the compiler, value reads a literal, and says what it lacks for anything else", () => {
  const lines = [];
  const movie = lingoMovie(inStartMovie('put value("[1, #a]")', 'put value("1 + 2")'), "ported");
  const player = new Player({ ...movie, lingo: undefined }, { onPut: (line) => lines.push(line.slice(3)) });
  expect(() => player.advance(0)).toThrow("value needs the Lingo compiler");
  expect(lines).toEqual(["[1, #a]"]);
});

it("check names a setting that is only remembered, if it could change a game", () => {
  const text = "on startMovie\n(the stage).drawRect = rect(0, 0, 9, 9)\nthe idleLoadMode = 1\nend";
  const { remembered } = checkScripts([{ file: "main.ls", text }]);
  expect(remembered).toMatchObject([{ term: expect.stringContaining("drawRect"), places: [{ line: 2 }] }]);
});
