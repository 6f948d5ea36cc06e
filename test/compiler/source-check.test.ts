import { whySourceDiffers } from "exitframe/compiler";
import { expect, it } from "vitest";
import { inStartMovie, printed, ways } from "../support/lingo.ts";

const handler = (body) => `on act me, a\n${body}\nend`;

it.each([
  ["set X to TRUE -- yes\nput RETURN into y", "x = 1\ny = RETURN"],
  ["add a 7", "a.add(7)"],
  ["set the locH of sprite 1 to a[2]", "sprite(1).locH = getAt(a, 2)"],
  ["if a then\nb\nelse if c then\nd\nend if", "if a then\nb()\nelse\nif c then\nd()\nend if\nend if"],
  ["repeat with i = 1 to 4\nb\nend repeat", "i = 1\nrepeat while i <= 4\nb()\ni = 1 + i\nend repeat"],
  [
    "repeat while a\nif b then\nc\nelse\nd\nend if\nend repeat",
    "repeat while a\nif b then\nc()\nnext repeat\nend if\nd()\nend repeat",
  ],
  ["repeat with i = 1 to a b\nend repeat", "repeat with i = 1 to a\nend repeat"],
])("trusts %j, which Director compiled as %j", (source, decompiled) => {
  expect(whySourceDiffers(handler(source), handler(decompiled))).toBeUndefined();
});

it.each([
  ["x = 2", "x = 3", "line 2 means `x = 2`, but its bytecode means `x = 3`"],
  ["x = 2", "x = 2.0", "line 2 means"],
  ["x = 2", "global x\nx = 2", "line 2 means"],
  ["x = 2", "x = 2\nbeep", "nothing more"],
  ["x = (", "x = 2", "line 2 is not valid Lingo"],
  ["x = 2", "x = 2\nend\non other", "only the bytecode has the handler other"],
])("says why %j cannot stand for %j", (source, decompiled, why) => {
  expect(whySourceDiffers(handler(source), handler(decompiled))).toContain(why);
});

it("keeps the source when the decompilation cannot be read", () => {
  expect(whySourceDiffers(handler("x = 2"), handler("x = ("))).toBeUndefined();
});

it.each(ways)("before Director 7 a dot is part of a name, when %s", (way) => {
  const text = `${inStartMovie("set top.score = 4", "log.twice top.score")}on log.twice n\nput n * 2\nend`;
  expect(printed(text, way, { data: { directorVersion: 6 } })).toEqual(["8"]);
});
