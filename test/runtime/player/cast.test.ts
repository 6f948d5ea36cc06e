import fc from "fast-check";
import { expect, it } from "vitest";
import { Cast } from "../../../runtime/player/member/cast.ts";
import { layOutText } from "../../../runtime/player/text/layout.ts";
import { movieOf } from "../../support/stage-set.ts";

const emptyLibrary = () => new Cast(movieOf()).library(1).load([], new Map());
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 200 });

it("finds the first member of a name, the first empty slot and the last member, after any changes", () => {
  const change = fc.record({
    number: fc.integer({ min: 1, max: 6 }),
    type: fc.constantFrom("empty", "field", "shape"),
    name: fc.constantFrom(undefined, "a", "A", "b"),
  });
  holds(fc.array(change, { minLength: 5, maxLength: 30 }), (changes) => {
    const library = emptyLibrary();
    for (const { number, ...data } of changes) {
      library.slot(number).replace(data);
      const { members } = library;
      const numbers = members.map((member) => member.number);
      for (const name of "ab")
        expect(library.named(name)).toBe(members.find((each) => each.name.toLowerCase() === name));
      expect(library.firstEmpty).toBe([1, 2, 3, 4, 5, 6, 7].find((each) => !numbers.includes(each)));
      expect(library.last).toBe(Math.max(0, ...numbers));
    }
  });
});

it("lays out a text that grows or changes as it would lay it out afresh", () => {
  const words = fc.string({ unit: fc.constantFrom("a", "Wide", " ", "\t", "\r", "\n"), maxLength: 12 });
  const style = fc.record(
    { alignment: fc.constantFrom("full", "center"), topSpacing: fc.nat(3), margin: fc.nat(3), scrollTop: fc.nat(9) },
    { requiredKeys: [] },
  );
  const edit = fc.oneof({ arbitrary: words, weight: 5 }, style, fc.record({ text: words }));
  holds(fc.array(edit, { minLength: 5 }), (edits) => {
    const library = emptyLibrary();
    const field = library.slot(1);
    field.replace({ type: "field", text: "", width: 60 });
    for (const each of edits) {
      const from = field.data;
      field.replace({ ...from, ...(typeof each === "string" ? { text: from.text + each } : each) });
      // It is told of some additions, and has to find the others.
      if (each.length % 2 === 1) field.addition = { from, text: each, to: field.data };
      if (each.length % 3 === 1) continue;
      expect(field.layout).toEqual(layOutText(field.data, library.findFont));
    }
  });
});
