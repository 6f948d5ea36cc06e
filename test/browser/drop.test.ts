import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { portMovie } from "../../tools/lingo/port-movie.ts";
import { filesUnder } from "../../tools/lingo/sources.ts";
import { gallerySite } from "../../tools/site/sites.ts";
import { bitmap, directorFile, field, script, sprite8 } from "../importer/director-file.ts";
import { scratchFolder } from "../support/files.ts";
import { labelIn, showing, shows } from "../support/showing.ts";
import { axeViolations, describeInChromium, useChromium } from "./harness.ts";
import { press, rewrite, tab, textOf } from "./using-pages.ts";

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

  const drop = async (files) => dropOn(await open(), files);

  async function dropOn(page, files) {
    await page.getByText("Choose files").waitFor();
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

  const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

  it("play at full size, with their casts and the movies that they go to, and can be studied", async () => {
    const page = await drop(game);
    await shows(page).toBe("Click me");
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(600);
    expect(await axeViolations(page)).toEqual([]);
    await page.locator("canvas").click({ force: true });
    await shows(page).toBe("Arrived");
    await follow(page, "Study");
    await page.getByText('links the cast "Lost').waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  it("stay on a shelf, each with its own saves, until they are removed", async () => {
    const counting = (word) => ({
      "game.dcr": showing(`"${word}" & getPref("n")`, 'on mouseUp\rsetPref("n", getPref("n") & "+")\rend'),
    });
    const page = await drop(counting("One"));
    await shows(page).toBe("One");
    await page.locator("canvas").click({ force: true });
    await shows(page).toBe("One+");
    await page.waitForTimeout(400);
    await follow(page, "Gallery");
    await dropOn(page, counting("Two"));
    await shows(page).toBe("Two");
    await follow(page, "Gallery");
    const cards = page.locator("#shelf li");
    await expect.poll(() => cards.count()).toBe(2);
    expect(await cards.last().locator("img").getAttribute("src")).toMatch(/^data:image/);
    expect(await cards.last().innerText()).toMatch(/\d kB/);
    expect(await axeViolations(page)).toEqual([]);
    await cards.last().getByRole("button", { name: "Remove" }).click();
    await page.getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => cards.count()).toBe(2);
    await cards.first().getByRole("button", { name: "Remove" }).click();
    await expect.poll(() => cards.count()).toBe(1);
    await follow(page, "Play game");
    await shows(page).toBe("One+");
  });

  it("offer a choice among several games, take parameters, and say why a movie ended at once", async () => {
    const locked = 'on startMovie\rif externalParamValue("sw2") <> "a=b" then halt\rend';
    const page = await drop({ "another.dcr": showing('"No"'), "start.dcr": showing('"Open"', locked) });
    const choices = page.getByRole("group", { name: "several movies" }).getByRole("button");
    await choices.first().waitFor();
    expect(await choices.allInnerTexts()).toEqual([
      expect.stringMatching(/^start.dcr\s+Most likely/),
      expect.stringMatching(/^another.dcr/),
    ]);
    await page.keyboard.press("Enter");
    await page.getByText(/ended as soon as it began.*halt or quit.*not given: sw2/).waitFor();
    await page.getByRole("button", { name: "Parameters" }).click();
    await page.getByLabel("name=value").fill(' SW2 = "a=b"\n');
    await page.getByRole("button", { name: "Restart with these" }).click();
    await shows(page).toBe("Open");
    await page.reload();
    await shows(page).toBe("Open");
  });

  it("include the one that the released version kept", async () => {
    const folder = "test/project/released/imported";
    const files = filesUnder(folder).map((path) => [path, [...readFileSync(join(folder, path))]]);
    const page = await open("licenses.md", {
      before: (page) => page.route("**/*.md", (route) => route.fulfill({ contentType: "text/html" })),
    });
    await page.evaluate(async (files) => {
      const contentOf = (path, bytes) => (path.endsWith(".png") ? bytes : new TextDecoder().decode(bytes));
      const kept = new Map(files.map(([path, bytes]) => [path, contentOf(path, Uint8Array.from(bytes))]));
      const request = indexedDB.open("keyval-store");
      request.onupgradeneeded = () =>
        request.result.createObjectStore("keyval").put({ version: 1, files: kept }, "exitframe:dropped");
      await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    }, files);
    await page.goto(new URL("study.html?movie=dropped", page.url()).href);
    await page.getByRole("button", { name: "Download the port" }).waitFor();
    await page.goto(new URL("./", page.url()).href);
    await page.locator("#shelf").getByRole("link", { name: /^Play/ }).click();
    await labelIn(page).waitFor({ state: "attached" });
    await page.locator("canvas").click({ force: true });
    await shows(page).toBe("Clicks: 1");
  });

  it("download as the port that the command writes, and then with edits, unless one has an error", async () => {
    const page = await drop(game);
    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download the port")]);
    const texts = (files) =>
      Object.fromEntries(files.map(([path, each]) => [path, typeof each === "string" ? each : strFromU8(each, true)]));
    const written = await portMovie(join(scratchFolder(game), "game.dcr"));
    expect(texts(Object.entries(unzipSync(readFileSync(await download.path()))))).toEqual(texts([...written.files]));

    await tab(page, "Score");
    await page.locator(".score").press("PageUp");
    await page.getByLabel("Marker", { exact: true }).fill("mine");
    await tab(page, "Scripts");
    await page.getByLabel("Script", { exact: true }).selectOption({ label: "main, in next" });
    await rewrite(page, "put gWord", 'put ("Edited"');
    await tab(page, "Import");
    await press(page, "Download the port");
    await textOf(page, ".import-panel [role=alert]").toMatch(/Line \d of main, in next has an error/);
    await tab(page, "Scripts");
    await rewrite(page, '("Edited"', '"Edited"');
    await tab(page, "Import");
    const [edited] = await Promise.all([page.waitForEvent("download"), press(page, "Download the port")]);
    const port = texts(Object.entries(unzipSync(readFileSync(await edited.path()))));
    expect(JSON.parse(port["movie.json"]).markers).toEqual({ mine: 1 });
    expect(Object.keys(port).filter((path) => port[path].includes('"Edited"'))).toEqual([
      expect.stringMatching(/next.*\.ts$/),
    ]);
  });

  it("play from a zip, and from a folder", async () => {
    const inFolder = Object.fromEntries(Object.entries(game).map(([name, bytes]) => [`My game/${name}`, bytes]));
    const zipped = await drop({ "game.zip": zipSync({ ...inFolder, "__MACOSX/._a.dcr": new Uint8Array(9) }) });
    await shows(zipped).toBe("Click me");

    const page = await open();
    await page.getByText("Choose a folder").waitFor();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [join(scratchFolder(inFolder), "My game")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 9, y: 9, data });
    await shows(page).toBe("Click me");
    await follow(page, "Study");
    await page.getByRole("tab", { name: "Scripts" }).click();
    expect(await page.locator("optgroup").count()).toBe(3);
  });

  it("leave private files out of the port, and take what the movie may want only when told to", async () => {
    const reader = directorFile({ members: [script("main", 'on win n\rgetNetText("key" & n & ".txt")\rend')] });
    const files = { "a.dcr": reader, "key.txt": Uint8Array.of(65) };
    const page = await drop(files);
    await follow(page, "Study");
    await page.locator("p:has-text('were left behind') + ul", { hasText: "key.txt" }).waitFor();
    await follow(page, "Gallery");
    await page.getByLabel("Also take").check();
    await dropOn(page, files);
    await follow(page, "Study");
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
