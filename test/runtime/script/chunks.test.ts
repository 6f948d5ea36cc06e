import { chunkCount, item, line, Player, the, word } from "exitframe";
import fc from "fast-check";
import { expect, it } from "vitest";
import { inStartMovie, lingoMovie, printed, ways } from "../../support/lingo.ts";

const readers = { word, item, line };
const splitters = {
  word: (text) => text.split(/\s+/).filter(Boolean),
  item: (text) => text.split(the.itemDelimiter),
  line: (text) => text.split(/\r\n|\r|\n/),
};

it("reads the chunks of long texts as splitting them would, in any order and as the delimiter changes", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab ,;\r\n"), minLength: 90, maxLength: 500, size: "max" });
  const read = fc.record({
    which: fc.nat(),
    kind: fc.constantFrom("word", "item", "line"),
    delimiter: fc.constantFrom(",", ";"),
    position: fc.oneof(fc.integer({ min: 1, max: 140 }), fc.constantFrom(-1, 32, 33, 65)),
    counts: fc.boolean(),
  });
  const player = new Player(lingoMovie(""));
  const agrees = (texts, reads) => {
    for (const { which, kind, delimiter, position, counts } of reads) {
      const source = texts[which % texts.length];
      the.itemDelimiter = delimiter;
      const chunks = splitters[kind](source);
      if (counts) expect(chunkCount(source, kind)).toBe(chunks.length);
      expect(readers[kind](source, position)).toBe(chunks.at(position < 0 ? -1 : position - 1) ?? "");
    }
  };
  const [texts, reads] = [fc.array(text, { minLength: 1, maxLength: 4 }), fc.array(read, { minLength: 40 })];
  player.run(() => fc.assert(fc.property(texts, reads, agrees), { seed: 1, numRuns: 50 }));
});

it.each(ways)("reading a long text line by line is not taken for an endless loop when %s", (way) => {
  const text = inStartMovie(
    's = "a line of some length" & RETURN',
    "repeat with n = 1 to 14\ns = s & s\nend repeat",
    "total = 0",
    "repeat with n = 1 to the number of lines in s\ntotal = total + length(line n of s)\nend repeat",
    "put total",
  );
  expect(printed(text, way)).toEqual([String(21 * 2 ** 14)]);
});
