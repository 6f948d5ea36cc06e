import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { field, script } from "../importer/director-file.ts";
import { useOldSite } from "../support/old-site.ts";
import { labelIn, showing, shows } from "../support/showing.ts";
import { axeViolations, describeInChromium, PHONE, useChromium } from "./harness.ts";

const PLAYER = '<exitframe-player src="game.dcr" controls="inside"></exitframe-player>';
const KEYS = "keyPressed(123) & keyPressed(124) & keyPressed(125) & keyPressed(126) & keyPressed(SPACE)";
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

describeInChromium("the visitor's player", () => {
  const open = useChromium();
  const publish = useOldSite();

  it("pauses, mutes, fills the screen, scales and restarts, and hides the errors that a movie goes on after", async () => {
    const counts = "global gClicks\ron mouseUp\rgClicks = gClicks + 1\rnoSuchHandler()\rend";
    const page = await open(
      publish("controls", PLAYER, { "game.dcr": showing('"Clicks" && value("gClicks")', counts) }),
    );
    const stage = (name) => page.evaluate((name) => document.querySelector("exitframe-player").stage[name], name);
    await page.locator("canvas").click({ force: true });
    await shows(page).toBe("Clicks 1");
    expect(await page.getByText("noSuchHandler").count()).toBe(0);
    await press(page, "Pause");
    expect(await stage("paused")).toBe(true);
    await press(page, "Continue");
    expect(await stage("paused")).toBe(false);
    await press(page, "Full screen");
    await expect.poll(async () => (await page.locator("canvas").boundingBox()).height).toBeGreaterThan(500);
    await press(page, "Leave full screen");
    await press(page, "Mute");
    await press(page, "Menu");
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel("Sharp").check();
    await press(page, "Restart");
    await shows(page).toBe("Clicks ");
    await page.reload();
    await shows(page).toBe("Clicks ");
    expect([await stage("muted"), await stage("scaling")]).toEqual([true, "sharp"]);
  });

  it("exports saves, clears them, and imports them again, but not a damaged file", async () => {
    const game = showing('"Saved" && getPref("n")', 'on mouseUp\rsetPref("n", "é")\rend');
    const page = await open(publish("saves", PLAYER, { "game.dcr": game }));
    await page.locator("canvas").click({ force: true });
    await shows(page).toMatch(/^Saved \S/);
    const saved = await labelIn(page).inputValue();
    await press(page, "Menu");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export saves")]);
    const exported = readFileSync(await download.path());
    await press(page, "Clear saves");
    await press(page, "Clear");
    await press(page, "Back to the game");
    await shows(page).toBe("Saved ");
    await press(page, "Menu");
    async function bring(buffer) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import saves")]);
      await chooser.setFiles({ name: "a.json", mimeType: "", buffer });
    }
    await bring(exported.subarray(0, 50));
    await page.getByText("not a file of exported saves").waitFor();
    // As Notepad saves it.
    await bring(Buffer.from(`\ufeff${String(exported).replaceAll("\n", "\r\n")}`));
    await page.getByText("The saves are imported").waitFor();
    await page.reload();
    await shows(page).toBe(saved);
  });

  it("has a pad of the keys that the scripts test for, and hovers before a tap", async () => {
    const hovers = `global gSeen, gTapped
      on enterFrame\rgSeen = the mouseH > 20\rend
      on mouseDown\rgTapped = gSeen\rend`;
    const page = await open(
      publish("touch", PLAYER, { "game.dcr": showing(`${KEYS} && value("gTapped")`, hovers) }),
      PHONE,
    );
    await shows(page).toBe("00000 ");
    const session = await page.context().newCDPSession(page);
    const middleOf = async (name, id) => {
      const { x, y, width, height } = await page.getByRole("button", { name: `${name} key` }).boundingBox();
      return { x: x + width / 2, y: y + height / 2, id };
    };
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middleOf("left", 0), await middleOf("space", 1));
    await shows(page).toBe("10001 ");
    await touch("touchMove", await middleOf("up", 0), await middleOf("space", 1));
    await shows(page).toBe("00011 ");
    await touch("touchEnd");
    await shows(page).toBe("00000 ");
    await page.locator("canvas").tap({ force: true });
    await shows(page).toBe("00000 1");
    expect(await axeViolations(page)).toEqual([]);
  });

  it("gives a phone's keyboard to a field that is tapped, and for its button", async () => {
    const main = script("main", 'on exitFrame\rmember("label").editable = TRUE\rgo the frame\rend');
    const game = showing("", "", { members: [field("label", ""), main] });
    const page = await open(publish("typing", PLAYER, { "game.dcr": game }), PHONE);
    await expect.poll(() => labelIn(page).isEditable()).toBe(true);
    await labelIn(page).tap({ position: { x: 50, y: 5 } });
    // A tap hovers first, and a press that came after the typing would move the caret.
    await page.waitForFunction(() =>
      document.querySelector("exitframe-player").stage.player.recording.inputs.some(({ kind }) => kind === "up"),
    );
    // Such a keyboard gives text to the box that has the focus, and no keys.
    await page.keyboard.insertText("Ann");
    await shows(page).toBe("Ann");
    await page.getByRole("button", { name: "Keyboard" }).tap();
    await page.keyboard.insertText("a");
    await shows(page).toBe("Anna");
  });

  it("takes a gamepad's stick and buttons as those keys, and its trigger as the mouse", async () => {
    const before = (page) =>
      page.addInitScript(() => {
        window.pad = { axes: [0, 0, 0, 0], buttons: [] };
        navigator.getGamepads = () => [null, pad];
      });
    const page = await open(publish("gamepad", PLAYER, { "game.dcr": showing(`${KEYS} && the mouseDown`) }), {
      before,
    });
    await shows(page).toBe("00000 0");
    await page.evaluate(() =>
      Object.assign(pad, { axes: [1, 0, 0, 0], buttons: { 0: { pressed: true }, 7: { pressed: true } } }),
    );
    await shows(page).toBe("01001 1");
    await page.evaluate(() => Object.assign(pad, { axes: [], buttons: [] }));
    await shows(page).toBe("00000 0");
  });
});
