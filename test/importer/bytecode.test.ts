import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { whySourceDiffers } from "../../compiler/index.ts";
import { printed } from "../support/lingo.ts";
import { assemble } from "./assemble.ts";
import { directorFile, importFiles, script } from "./director-file.ts";

async function decompiled(
  scripts,
  { version = 8, isWide = false, packed = false, source = "", change = (bytes) => bytes } = {},
) {
  const names = [];
  const members = scripts.map((each) => ({
    ...script("", source),
    compiled: change(assemble(each, names, { stride: isWide ? 1 : 8, isWide })),
  }));
  const { data, files, notes } = await importFiles(
    { "a.dir": directorFile({ version, members, names, isWide, packed }) },
    { distrust: whySourceDiffers },
  );
  return { texts: data.cast.map(({ file }) => files.get(file)), notes: notes.map(({ message }) => message) };
}

const call = (name) => `pushArgListNoRet 0; extCall ${name}`;
const walk =
  "peek 0; pushArgList 1; extCall count; pushInt8 1; top: peek 0; peek 2; ltEq; jmpIfZ out; peek 2; peek 1; pushArgList 2; extCall getAt; setLocal 0";
const one = (code, more = {}) => ({ handlers: [{ name: "startMovie", locals: ["i", "j"], code }], ...more });

async function textOf(code, options, more) {
  const { texts } = await decompiled([one(`${code}; done: ret`, more)], options);
  return texts[0]
    .trim()
    .split(/\s*\n\s*/)
    .filter((line) => !/^(on startMovie|end)$/.test(line))
    .join(" | ");
}

describe("bytecode is written as", () => {
  it.each([
    [
      `getLocal 0; jmpIfZ b; ${call("x")}; jmp done; b: getLocal 1; jmpIfZ c; ${call("y")}; jmp done; c: ${call("z")}`,
      "if i then | x() | else if j then | y() | else | z() | end if",
    ],
    [
      "pushInt8 3; setLocal 0; top: getLocal 0; pushInt8 1; gtEq; jmpIfZ done; getLocal 1; jmpIfZ on; jmp next; on: jmp done; next: pushInt8 -1; getLocal 0; add; setLocal 0; endRepeat top",
      "repeat with i = 3 down to 1 | if j then | next repeat | end if | exit repeat | end repeat",
    ],
    [
      "pushZero; setLocal 0; top: getLocal 0; pushInt8 1; ltEq; jmpIfZ done; getLocal 1; jmpIfZ on; jmp again; on: pushInt8 1; getLocal 0; add; setLocal 0; again: endRepeat top",
      "i = 0 | repeat while i <= 1 | if j then | next repeat | end if | i = 1 + i | end repeat",
    ],
    [
      `getLocal 1; ${walk}; ${call("x")}; pushInt8 1; add; endRepeat top; out: pop 3`,
      "repeat with i in j | x() | end repeat",
    ],
    [
      `getLocal 0; peek 0; pushInt8 1; ntEq; jmpIfZ a; peek 0; pushInt8 2; eq; jmpIfZ b; a: pop 1; ret; jmp out; b: ${call("y")}; out: pop 1`,
      "case i of | 1, 2: | exit | otherwise: | y() | end case",
    ],
    ["getMovieProp stage; startTell; pushArgListNoRet 0; tellCall x; endTell", "tell the stage | x() | end tell"],
    ["getLocal 0; getLocal 1; getLocal 0; joinStr; joinPadStr; setLocal 0", "i = i && (j & i)"],
    ["getLocal 0; pushInt8 -1; inv; sub; setLocal 0", "i = i - -(-1)"],
    ["pushCons 1e-23; setLocal 0; pushCons 2; setLocal 0", "i = 1.0e-23 | i = 2.0"],
    ['pushCons "a\\"b"; getObjProp length; setLocal 0', 'i = ("a" & QUOTE & "b").length'],
    ["pushInt8 3; getLocal 0; pushInt8 13; set 6", "sprite(3).locH = i"],
    ["getLocal 0; pushSymb a; pushInt8 1; pushZero; pushArgList 4; objCall setProp", "i.a[1] = 0"],
    [
      "pushInt8 1; pushChunkVarRef 5; pushSymb char; pushInt8 2; pushArgList 3; objCall getPropRef; pushArgListNoRet 1; objCall delete",
      "delete j.char[2]",
    ],
  ])("%s", async (code, text) => expect(await textOf(code)).toBe(text));

  it("the right variable of `put after`, whose index Director 7 stopped multiplying", async () => {
    expect([
      await textOf('pushCons "x"; pushInt8 8; put 37', { version: 6 }),
      await textOf('pushCons "x"; pushInt8 1; put 37', { version: 7 }),
    ]).toEqual(['put "x" after j', 'put "x" after j']);
  });

  it("a global, where Director looked up an undeclared word as the movie played", async () => {
    const asked = (name) => `pushSymb ${name}; pushArgList 1; pushVarRef voidp; objCallV4 1; setLocal 0`;
    expect(await textOf(`${asked("gCount")}; ${asked("j")}`)).toBe("global gCount | i = voidp(gCount) | i = voidp(j)");
  });

  it("a local, where that is declared only further down", async () => {
    expect(await textOf("getGlobal j; setLocal 1", {}, { globals: ["j"] })).toBe("global j | j_local = j");
  });

  it.each([true, false])("the same in a late movie, with the later layout or the earlier (%s)", async (isWide) => {
    expect(await textOf('pushCons "a"; pushCons "b"; joinStr; setLocal 1', { version: 10, isWide, packed: true })).toBe(
      'j = "a" & "b"',
    );
  });
});

it("a property or a global hides a parameter, in a movie from Director", () => {
  const text = "global g\non startMovie\ng = 1\nshow 2\nend\non show g\nput g\nend";
  expect([
    printed(text, "run", { data: { directorVersion: 7 } }),
    printed(text, "ported", { data: { directorVersion: 7 } }),
  ]).toEqual([["1"], ["1"]]);
});

describe("what cannot be read", () => {
  const handlers = [
    { name: "good", code: `${call("x")}; ret` },
    { name: "bad", code: "62; ret" },
  ];

  it("costs only its handler, which is reported and stops a movie that calls it", async () => {
    const { texts, notes } = await decompiled([{ handlers }]);
    expect(texts[0]).toMatch(/on good\n {2}x\(\)\nend\n\non bad\n.*\n {2}thisCouldNotBeDecompiled\(\)/);
    expect(notes).toEqual([expect.stringContaining('"bad", which has the unknown instruction 62')]);
  });

  it("costs only its script, whatever the damage", async () => {
    const sound = one(
      `getLocal 1; ${walk}; getLocal 0; jmpIfZ b; pushCons "a"; setLocal 0; b: pushInt8 1; add; endRepeat top; out: pop 3; ret`,
    );
    const damage = fc.array(fc.tuple(fc.integer({ min: 38, max: 220 }), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(damage, async (changes) => {
      let isFirst = true;
      const change = (bytes) => {
        for (const [at, value] of isFirst ? changes : []) bytes[at] = value;
        isFirst = false;
        return bytes;
      };
      expect((await decompiled([sound, one(`${call("x")}; ret`)], { change })).texts[1]).toBe(
        "on startMovie\n  x()\nend\n",
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

it.each([
  ["on startMovie -- mine\r  x\rend", "on startMovie -- mine\n  x\nend\n", 0],
  ["on startMovie\r  y\rend", "on startMovie\n  x()\nend\n", 1],
])("a script's source is kept only if it means what its bytecode does: %j", async (source, text, noted) => {
  const { texts, notes } = await decompiled([one(`${call("x")}; ret`)], { source });
  expect([texts[0], notes.length]).toEqual([text, noted]);
});
