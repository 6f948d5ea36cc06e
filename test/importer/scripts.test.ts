import { describe, expect, test } from "vitest";
import { CharacterSet } from "../../importer/container/character-set.ts";
import { ascii, directorFile, field, imported, importFiles, script } from "./director-file.ts";

const bytes = (text: string) => Uint8Array.from(ascii(text));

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

  test("without a font map, the letters that only Windows has are where the standard one puts them", () => {
    expect(new CharacterSet({ isUnicode: false, platform: "windows" }).decode(bytes("\xf9\xfd\x8e\xd0"))).toBe("š½é–");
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
