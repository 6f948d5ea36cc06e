import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { importFrom, sourceOf } from "../../importer/browser.ts";
import { unzipped } from "../../pages/gallery/chosen-files.ts";
import { directorFile, shape } from "../importer/director-file.ts";

const game = directorFile({ links: ["HD:M\x8adchen.cst"] });
const cast = directorFile({ members: [shape("doll")] });

/** A zip whose cast has these bytes for a name, and no flag that says what they are. */
function zipNaming(name: Buffer, system = 0) {
  const standIn = "x".repeat(name.length);
  const zip = Buffer.from(zipSync({ "game.dcr": game, [standIn]: cast }, { os: system }));
  for (const at of [zip.indexOf(standIn), zip.lastIndexOf(standIn)]) name.copy(zip, at);
  return zip;
}

it.each([
  ["Windows", zipNaming(Buffer.from("M\x84dchen.cst", "latin1"))],
  ["a Mac", zipNaming(Buffer.from("Mädchen.cst".normalize("NFD")), 3)],
  ["a classic Mac", zipNaming(Buffer.from("M\x8adchen.cst", "latin1"), 7)],
  ["a program that sets the flag", zipSync({ "game.dcr": game, "Mädchen.cst": cast })],
])("a zip from %s gives a cast its name", async (_, zip) => {
  const files = await unzipped([new File([zip], "GAME.ZIP")]);
  const source = sourceOf(new Map(files.map((file) => [file.name, file])));
  const { data, notes } = await importFrom(source, "game.dcr");
  expect([notes, data.castLibs[0].members[0].name]).toEqual([[], "doll"]);
});
