import { readdirSync, readFileSync } from "node:fs";
import { Player, ScriptError } from "exitframe";
import { compileScripts, instantiate, portScripts } from "exitframe/compiler";
import fc from "fast-check";
import { expect, it } from "vitest";
import { lingoMovie, typeErrorsIn } from "../support/lingo.ts";
import { randomProgram } from "../support/random-lingo.ts";

const count = Number(process.env.PROGRAMS ?? 50);
const first = Number(process.env.FIRST_PROGRAM ?? 0);
const seeds = Array.from({ length: count }, (_, index) => (first + index) * 7919 + 11);
const dataFor = (seed) => (seed % 3 === 0 ? {} : { directorVersion: 8 });

/** A program in which every third literal is of unknown type. */
function disguised(seed) {
  let literals = seed;
  return randomProgram(seed, (literal) => (literals++ % 3 === 0 ? `getAt(value([${literal}]), 1)` : literal));
}

/** An imported movie goes on after an error, and reads through VOID. What an error says may differ. */
function outcome(text, way, seed) {
  const lines = [];
  const options = { onPut: (line) => lines.push(line), onScriptError: () => lines.push("failed"), onWarning() {} };
  try {
    new Player(lingoMovie(text, way, dataFor(seed)), options).advance(2000);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    lines.push("stopped");
  }
  return lines;
}

it("a generated program prints the same when run, when ported, and when nothing is known of its types", () => {
  let lines = 0;
  for (const seed of seeds) {
    const program = randomProgram(seed);
    const untyped = outcome(
      randomProgram(seed, (literal) => `same(${literal})`),
      "run",
      seed,
    );
    expect(outcome(program, "run", seed), `seed ${seed}, run`).toEqual(untyped);
    expect(outcome(program, "ported", seed), `seed ${seed}, ported`).toEqual(untyped);
    lines += untyped.length;
  }
  expect(lines).toBeGreaterThan(count * 4);
});

it("a port that has learned from a run prints what that run did, however little can be proved of its values", () => {
  for (const seed of seeds) {
    const program = disguised(seed);
    expect(outcome(program, "learned", seed), `seed ${seed}`).toEqual(outcome(program, "run", seed));
  }
});

it("generated programs port to strict TypeScript, with and without learning", () => {
  expect(
    typeErrorsIn(
      seeds.map((seed) => randomProgram(seed)),
      { directorVersion: 8 },
    ),
  ).toEqual([]);
  expect(typeErrorsIn(seeds.map(disguised), {}, "learned")).toEqual([]);
});

it("mutated source never crashes the compiler, and always gives JavaScript that loads", () => {
  const folder = new URL("language/", import.meta.url);
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const words =
    '\n|end|end if|else|if|then|on x|repeat|case|of|the|me|(|)|[|]|"|\\|:|.|,|=|#|--|to|put|exit repeat|tell|\0|¬'.split(
      "|",
    );
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...words.map((word) => ` ${word} `)));
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.array(edit, { minLength: 1, maxLength: 12 }),
    (original, edits) => {
      const text = edits.reduce(
        (now, [at, cut, added]) => now.slice(0, at % now.length) + added + now.slice((at % now.length) + cut),
        original,
      );
      const sources = [{ file: "x.ls", text }];
      const [compiled] = compileScripts(sources);
      expect(instantiate(compiled)).toBeTypeOf("function");
      expect(portScripts(sources).report.errors).toEqual(compiled.errors);
    },
  );
  fc.assert(property, { seed: 3, numRuns: count * 3 });
});
