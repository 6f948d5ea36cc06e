import { describe, expect, it } from "vitest";
import { typeErrorsIn, ways } from "../../support/lingo.ts";
import { commented, examplesIn, playExample } from "./example-movie.ts";

const examples = examplesIn(new URL(".", import.meta.url));

describe.each(ways)("when %s", (way) => {
  it.each(examples)("$name prints what its comments expect", ({ text }) => {
    expect(commented(text, "expect")).not.toEqual([]);
    expect(playExample(text, way)).toEqual(commented(text, "expect"));
  });
});

it("ports every example to strict TypeScript", () => {
  expect(typeErrorsIn(examples.map(({ text }) => text))).toEqual([]);
});
