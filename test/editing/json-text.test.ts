import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, it } from "vitest";
import { withChanges } from "../../editing/files/json-text.ts";
import { withLineEndsOf } from "../../editing/files/line-ends.ts";

const set = (path, value) => [{ path, value }];
const remove = (...paths) => paths.map((path) => ({ path }));
const insert = (path, value) => [{ path, value, inserts: true }];

it.each([
  ["one number of a pair", '{ "loc": [ 1.0,  2 ] }', set([], { loc: [1, 5] }), '{ "loc": [ 1.0,  5 ] }'],
  ["a field into a line", '{"a": 1}', set(["b"], { c: [1, 2] }), '{"a": 1, "b": {"c": [1, 2]}}'],
  ["a field with spaced braces", '{ "a": 1 }', set(["b"], { c: "{" }), '{ "a": 1, "b": { "c": "{" } }'],
  ["a field into a minified file", '{"a":1}', set(["b"], [1, 2]), '{"a":1,"b":[1,2]}'],
  ["a field after a comment", '{\r\n\t"a": 1 // One\r\n}', set(["b"], 2), '{\r\n\t"a": 1, // One\r\n\t"b": 2\r\n}'],
  ["an item where commas trail", "[\n  1,\n]", insert([1], 2), "[\n  1,\n  2,\n]"],
  [
    "an item above another's comment",
    "[\n  1,\n  // Three\n  3\n]",
    insert([1], 2),
    "[\n  1,\n  2,\n  // Three\n  3\n]",
  ],
  [
    "a first item",
    '{\n  "s": [],\n  "t": [1]\n}',
    insert(["s", 0], { a: 1 }),
    '{\n  "s": [\n    { "a": 1 }\n  ],\n  "t": [1]\n}',
  ],
  [
    "an item as JSON.stringify would",
    '[\n  {\n    "a": 1\n  }\n]',
    insert([1], { a: [2] }),
    JSON.stringify([{ a: 1 }, { a: [2] }], null, 2),
  ],
  ["the last line away", "[\r\n  1, // One\r\n  2\r\n]", remove([1]), "[\r\n  1 // One\r\n]"],
  ["an item away, but not its comment", "[\n  1, // One\n  2\n]", remove([0]), "[\n  // One\n  2\n]"],
  ["items away from a line", "[1, 2, 3, 4]", remove([0], [2], [3]), "[2]"],
  ["a key in its place", '{ "a": 1, /* A */ "b": 2 }', set([], { z: 1, b: 2 }), '{ "z": 1, /* A */ "b": 2 }'],
  ["the field that counts, of two", '{ "a": 1, "a": 2 }', set(["a"], 3), '{ "a": 1, "a": 3 }'],
])("writes %s", (_, text, changes, expected) => {
  expect(withChanges(text, changes)).toBe(expected);
});

it("gives the wanted value in any layout, and keeps the comments of a list", () => {
  const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " /* c, ] */ ", " // c,\n", "\n// c\n  ", "\r");
  const value = fc.oneof(fc.nat(9), fc.constant([1, 2]), fc.constant({ a: "/*,", b: [] }));
  const item = fc.record({
    value,
    before: gap,
    after: gap,
    goes: fc.boolean(),
    added: fc.array(value, { maxLength: 2 }),
  });
  const property = fc.property(
    fc.array(item, { maxLength: 4 }),
    gap,
    fc.boolean(),
    fc.array(value, { maxLength: 2 }),
    (items, end, trails, appended) => {
      const texts = items.map(({ value, before, after }) => before + JSON.stringify(value) + after);
      const text = `[${texts.join(",")}${trails && items.length > 0 ? "," : ""}${end}]`;
      const changes = [
        ...items.flatMap(({ goes, added }, at) => [
          ...added.flatMap((each) => insert([at], each)),
          ...(goes ? remove([at]) : []),
        ]),
        ...appended.flatMap((each) => insert([items.length], each)),
      ];
      const [result, errors] = [withChanges(text, changes), []];
      const wanted = [...items.flatMap(({ value, goes, added }) => (goes ? added : [...added, value])), ...appended];
      expect([parse(result, errors, { allowTrailingComma: trails }), errors], result).toEqual([wanted, []]);
      expect(result.match(/[*/] c/g)).toEqual(text.match(/[*/] c/g));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it("gives a script's old lines their own line ends, and new lines the first's", () => {
  expect(withLineEndsOf("a\r\nb\nc\r\nd", "a\nnew\nb\nc\nd")).toBe("a\r\nnew\r\nb\nc\r\nd");
  expect(withLineEndsOf("a\rb\r", "a\n\nb\n")).toBe("a\r\rb\r");
});
