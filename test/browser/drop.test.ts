import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { bitmap, directorFile, field, script, sprite8 } from "../importer/director-file.ts";
import { scratchFolder } from "../support/files.ts";
import { axeViolations, describeInChromium, useChromium } from "./harness.ts";

const main = 'global gWord\ron exitFrame\rgo the frame\rend\ron mouseUp\rgWord = "Arrived"\rgo to movie "next"\rend';
const next = 'global gWord\ron exitFrame\rput gWord into field "label"\rgo the frame\rend';
const game = {
  "game.dcr": directorFile({
    packed: true,
    members: [field("label", "Click me"), script("main", main), bitmap("dots", [3, 2], 8, 4, [0xfd, 5, 0xfd, 35])],
    links: ["Art.cst", "Lost.cst"],
    frames: [{ 288: sprite8(1, 0, 5, 6), 336: sprite8(3, 0, 50, 50) }],
  }),
  "ART.CCT": directorFile({ members: [script("library", "on unused\rend")] }),
  "next.dcr": directorFile({
    members: [field("label", ""), script("main", next)],
    frames: [{ 288: sprite8(1, 0, 5, 6) }],
  }),
};

describeInChromium("Director files dropped on the gallery", () => {
  const open = useChromium(gallerySite);

  async function drop(files, prepare?) {
    const page = await open();
    await page.getByText("Choose files").waitFor();
    await prepare?.(page);
    const dataTransfer = await page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of entries) transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
    );
    await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
    return page;
  }

  it("play in the study page, with their casts and the movies that they go to", async () => {
    const page = await drop(game);
    const label = page.getByRole("textbox", { name: "label" });
    expect(await label.inputValue()).toBe("Click me");
    await page.getByText('links the cast "Lost').waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page
      .locator("canvas")
      .first()
      .click({ force: true, position: { x: 8, y: 8 } });
    await expect.poll(() => label.inputValue(), { timeout: 10_000 }).toBe("Arrived");
  });

  it("download as the port that the command writes", async () => {
    const page = await drop(game);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download the port" }).click(),
    ]);
    const texts = (files) =>
      Object.fromEntries(files.map(([path, each]) => [path, typeof each === "string" ? each : strFromU8(each, true)]));
    const written = await portMovie(join(scratchFolder(game), "game.dcr"));
    expect(texts(Object.entries(unzipSync(readFileSync(await download.path()))))).toEqual(texts([...written.files]));
  });

  it("play from a zip, and from a folder", async () => {
    const inFolder = Object.fromEntries(Object.entries(game).map(([name, bytes]) => [`My game/${name}`, bytes]));
    const zipped = await drop({ "game.zip": zipSync({ ...inFolder, "__MACOSX/._a.dcr": new Uint8Array(9) }) });
    await expect
      .poll(() => zipped.getByRole("textbox", { name: "label", exact: true }).inputValue(), { timeout: 20_000 })
      .toBe("Click me");

    const page = await open();
    await page.getByText("Choose a folder").waitFor();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(scratchFolder(inFolder), "My game")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 9, y: 9, data });
    await expect
      .poll(() => page.getByRole("textbox", { name: "label", exact: true }).inputValue(), { timeout: 20_000 })
      .toBe("Click me");
    await page.getByRole("tab", { name: "Scripts" }).click();
    expect(await page.locator("optgroup").count()).toBe(3);
  });

  it("leave private files out of the port, and take what the movie may want only when told to", async () => {
    const reader = directorFile({ members: [script("main", 'on win n\rgetNetText("key" & n & ".txt")\rend')] });
    const files = { "a.dcr": reader, "key.txt": Uint8Array.of(65) };
    await (await drop(files)).locator("p:has-text('were left behind') + ul", { hasText: "key.txt" }).waitFor();
    const page = await drop(files, (page) => page.getByLabel("Also take").check());
    await page.locator("p:has-text('are in the port') + ul", { hasText: "key.txt" }).waitFor();
  });

  it.each([
    ["cut.dcr", game["next.dcr"].subarray(0, 300), /^cut.dcr is cut off/],
    ["cut.zip", zipSync(game).subarray(0, 300), /^cut.zip is damaged/],
    ["empty.zip", zipSync({}), /^There are no files/],
  ])("are refused with the cause, and the gallery stays: %s", async (name, bytes, cause) => {
    const page = await drop({ [name]: bytes });
    expect(await page.getByRole("alert").innerText()).toMatch(cause);
  });
});
