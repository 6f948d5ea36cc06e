import { describe, expect, it } from "vitest";
import { checkScripts } from "../../compiler/index.ts";

const unsupportedIn = (...texts: string[]): string[] =>
  checkScripts(texts.map((text, index) => ({ file: `${index}.ls`, text }))).unsupported.map(({ term }) => term);

describe("check knows that a property is asked of a member", () => {
  it.each([
    ["in a local", "on a\nm = member(1)\nput m.trails\nend"],
    ["in a global that is first 0", "global g\non a\ng = 0\ng = member(1)\nend\non b\nput g.trails\nend"],
    ["in a property", "property p\non beginSprite me\np = sprite(me.spriteNum).member\nput me.p.trails\nend"],
    ["in a parameter", "on a\nb(member(1))\nb(member(2))\nend\non b m\nput m.trails\nend"],
    ["in the parameter of a method", "on a me\nme.b(1, member(1))\nend\non b me, n, m\nput m.trails\nend"],
    ["in a result", "on a\nput b().trails\nend\non b\nreturn member(1)\nend"],
    ["in a loop over members", "on a\nrepeat with m in [member(1), member(2)]\nput m.trails\nend repeat\nend"],
  ])("%s", (_title, text) => expect(unsupportedIn(text)).toEqual(["member.trails"]));
});

describe("check does not take a value for a member", () => {
  it.each([
    ["if it may be a sprite", "on a n\nm = member(1)\nif n then m = sprite(1)\nput m.trails\nend"],
    ["if a message may bring another", "on a\nb(member(1))\ncall(#b, x, sprite(1))\nend\non b m\nput m.trails\nend"],
    ["if it is set from outside", "property p\non a me, o\np = member(1)\no.p = sprite(1)\nput p.trails\nend"],
    ["if it goes round in a circle", "on a\nm = member(1)\nn = m\nm = n\nn = sprite(1)\nput m.trails\nend"],
  ])("%s", (_title, text) => expect(unsupportedIn(text)).toEqual([]));

  it("at the end of a chain of thousands of variables, where it gives up", () => {
    const copies = Array.from({ length: 5000 }, (_, index) => `m${index + 1} = m${index}`).join("\n");
    expect(unsupportedIn(`on a\nm0 = member(1)\n${copies}\nput m5000.trails\nend`)).toEqual([]);
  });
});

it("a list that is passed to a script's own handler is not asked for that handler", () => {
  expect(unsupportedIn("on a me\nitems = [1]\nshuffle(items)\nend\non shuffle me\nend")).toEqual([]);
});
