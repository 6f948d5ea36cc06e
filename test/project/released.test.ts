/**
 * `released/` holds what version 0.1.0 itself wrote. Never edit or regenerate it: add the next version's beside it.
 * `exports.json` has the names that its docs show or its ports import. The rest may change.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Player, parseRecording } from "exitframe";
import { loadMovie } from "exitframe/node";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { projectRoot } from "../support/files.ts";
import releasedExports from "./released/exports.json" with { type: "json" };
import releasedTexts from "./released/texts.json" with { type: "json" };

const released = (name) => join(projectRoot, "test/project/released", name);

/** Each text that a movie shows as it plays an input file, led by its time. */
async function textsOf(movie, input) {
  const recording = parseRecording(readFileSync(released(input), "utf8"));
  const player = new Player(await loadMovie(movie), recording);
  const texts = [];
  player.observe(({ kind, t, member, text }) => kind === "text" && texts.push(`${t} ${member}: ${text}`));
  player.advance(recording.inputs.at(-1).t + 1);
  return texts;
}

describe("the released version", () => {
  it("has lost no entry point, and no name that its docs show or its ports import", () => {
    expect(Object.keys(manifest.exports)).toEqual(expect.arrayContaining(Object.keys(releasedExports)));
    const entries = Object.entries(releasedExports).filter(([, { values }]) => values.length > 0);
    const sourceOf = (entry) => join(projectRoot, manifest.exports[entry].types.replace(/dist\/(.*)\.d\.ts$/, "$1.ts"));
    const program = ts.createProgram(
      entries.map(([entry]) => sourceOf(entry)),
      { module: ts.ModuleKind.Preserve, noLib: true, types: [] },
    );
    const checker = program.getTypeChecker();
    const isValue = (symbol) =>
      !symbol.declarations.some(ts.isTypeOnlyExportDeclaration) &&
      (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).flags & ts.SymbolFlags.Value;
    const lost = entries.flatMap(([entry, { values, types }]) => {
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry))));
      const notIn = (found) => (name) => !found.some((symbol) => symbol.name === name);
      return [...values.filter(notIn(symbols.filter(isValue))), ...types.filter(notIn(symbols))].map(
        (name) => `${name} of ${entry}`,
      );
    });
    expect(lost).toEqual([]);
  });

  it.each([
    ["a new movie", "new", "new.txt"],
    ["a movie in Lingo, with a recording", "simon-lingo", "simon.txt"],
    ["an imported folder", "imported", "imported.txt"],
    ["the port of an import", "imported-port", "imported.txt"],
    ["a port", "port", "pairs.txt"],
  ])("wrote %s that plays as it did", async (_, folder, input) => {
    expect(await textsOf(released(folder), input)).toEqual(releasedTexts[folder]);
  });

  it.each([
    ["simon", "simon.txt", "simon-lingo", /(Round|Score:) \d+$/],
    ["simon-lingo", "simon.txt", "simon-lingo", /(Round|Score:) \d+$/],
    ["handheld-simon", "handheld.txt", "handheld-simon", /status: .*/],
  ])("saved a recording that today's %s plays to the same result", async (movie, input, name, result) => {
    const results = (texts) => texts.flatMap((text) => result.exec(text)?.[0] ?? []);
    expect(results(await textsOf(join(projectRoot, "movies", movie), input))).toEqual(results(releasedTexts[name]));
  });
});
