import { describe, expect, test } from "vitest";
import { CharacterSet } from "../../importer/container/character-set.ts";
import { scriptsOfCast } from "../../importer/container/decompiled.ts";
import { scriptText } from "../../importer/members/script-text.ts";
import { ascii, directorFile, field, imported, importFiles, script } from "./director-file.ts";

const bytes = (text: string) => Uint8Array.from(ascii(text));

describe("a cast finds its decompiled scripts", () => {
  const cast = (name: string, label: string) => ({ name, scripts: [label] });

  test("when a linked cast has given it another name", () => {
    const entries = [
      { name: "Internal", owner: 1024 },
      { name: "Scores", owner: 1024 },
    ];
    expect(scriptsOfCast([cast("Scores", "own"), cast("Scores", "own")], entries, 1024)).toEqual(["own"]);
  });

  test("when two casts share a name, and another has no scripts", () => {
    const entries = [
      { name: "art", owner: 1 },
      { name: "code", owner: 2 },
      { name: "code", owner: 3 },
    ];
    expect(scriptsOfCast([cast("code", "first"), cast("code", "second")], entries, 3)).toEqual(["second"]);
  });
});

describe("a script with both source and bytecode", () => {
  const slot = {
    record: { sourceText: "put 1", scriptId: 1 },
    file: { decompiled: () => ({ lingo: "put 2", bytecode: "" }), decodeRaw: String, config: { version: 8 } },
  };

  test("keeps its source when that is trusted", () => {
    expect(scriptText(slot, () => undefined)).toEqual({ text: "put 1\n" });
  });

  test("is decompiled when it is not, and the source is not lost", () => {
    expect(scriptText(slot, () => "edited")).toEqual({
      text: "put 2\n",
      distrusted: { source: "put 1\n", reason: "edited" },
    });
  });
});

describe("character sets", () => {
  const japanese = new CharacterSet({ isUnicode: false, platform: "windows", fonts: [bytes("\x82\x6c\x82\x72")] });

  test("Lingo and names are in the Mac's on Windows too, while a field is in its platform's", async () => {
    const { data, files } = await imported({
      platform: "win",
      members: [script("\xaf", "put \xc2\r1"), field("f", "\xd8")],
    });
    expect([data.cast[0].name, files.get(data.cast[0].file), data.cast[1].text]).toEqual(["Ø", "put ¬\n1\n", "Ø"]);
  });

  test("the file's font map says what Windows showed for each byte", () => {
    const characters = new CharacterSet({
      isUnicode: false,
      platform: "windows",
      fontMap: "Mac: => Win: 194=>172 197=>189",
    });
    expect(characters.decode(bytes("\xc2\xc5"))).toBe("¬½");
  });

  test("a file whose fonts have Japanese names is Japanese", () => {
    expect(japanese.decode(bytes("\x83\x80\x81\x5b"))).toBe("ムー");
  });

  test("English in a Japanese file keeps its apostrophes, and a Western script its line breaks", () => {
    const text = bytes("we\x92re");
    expect([japanese.forText(text)(text), japanese.decode(bytes("put \xc2\r1"))]).toEqual(["we’re", "put ¬\r1"]);
  });

  test("the user's encoding overrules the file", async () => {
    const { data } = await importFiles(
      { "a.dir": directorFile({ members: [field("\xc4\xe0", "\xc4\xe0")] }) },
      { encoding: "windows-1251" },
    );
    expect(data.cast[0]).toMatchObject({ name: "Да", text: "Да" });
  });
});
