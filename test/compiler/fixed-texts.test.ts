import { portScripts } from "exitframe/compiler";
import { expect, it } from "vitest";
import { movieNames } from "../../compiler/movie.ts";
import { inStartMovie, sourcesOf } from "../support/lingo.ts";

function parameterOf(text, statements = [], more = {}) {
  const names = movieNames({ cast: [{ name: "level", type: "field", text, ...more }], score: [] });
  const lingo = `${inStartMovie("put half(4)", 'put value(line 2 of field "level")', ...statements)}on half n\nreturn n / 2\nend`;
  return /half\(n: (\w+)/.exec(portScripts(sourcesOf(lingo), { names }).files[0].text)[1];
}

it("a field that nothing changes reaches only what it names", () => {
  expect(parameterOf("[1]\r[#half: 2.5]", ['put "x" into field "score"'])).toBe("number");
  expect(parameterOf("[1]\rhalf(2.5)")).toBe("Value");
});

it.each([
  [['put "half(2.5)" into line 2 of field "LEVEL"'], {}],
  [['sprite(1).member.text = "half(2.5)"'], {}],
  [['member("other").name = "level"'], {}],
  [[], { editable: true }],
])("a field that may change could say anything: %j %j", (statements, more) => {
  expect(parameterOf("[1]\r[2]", statements, more)).toBe("Value");
});
