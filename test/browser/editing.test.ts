import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { gallerySite } from "../../tools/site/sites.ts";
import { blocksOf, Reader } from "../docs/guide.ts";
import { cli } from "../support/command.ts";
import { contentsOf } from "../support/editing.ts";
import { scratchFolder } from "../support/files.ts";
import { projectsOf } from "../support/study.ts";
import { axeViolations, describeInChromium, PHONE, useChromium } from "./harness.ts";
import { anotherTab, DESKTOP, press, rewrite, tab, textOf, watched } from "./using-pages.ts";

const blockOf = (text, language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(text)[1];
const keys = async (page, text) => {
  for (const key of text.split(" ")) await page.keyboard.press(key);
};
const set = async (page, label, text) => {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
};

/** Where a point of the stage is in the page. */
async function stageOf(page, stageWidth) {
  const { x, y, width } = await page.locator(".stage").boundingBox();
  return (h, v) => [x + (h * width) / stageWidth, y + (v * width) / stageWidth];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

/** The middle of a cell of the score, which must be scrolled to its start. */
async function cellAt(page, row, frame) {
  return page.locator(".grid").evaluate(
    (grid, [row, frame]) => {
      const label = [...grid.querySelectorAll(".channels b")].find((each) => each.textContent === row);
      const [labels, zoom] = ["--labels", "--frame"].map((name) =>
        Number.parseFloat(grid.style.getPropertyValue(name)),
      );
      return [
        grid.getBoundingClientRect().left + labels + (frame - 0.5) * zoom,
        label.getBoundingClientRect().top + 13,
      ];
    },
    [row, frame],
  );
}

describeInChromium("editing a movie", () => {
  const open = useChromium(gallerySite);

  it("builds Simon from an empty movie by its lesson, to a won round, and keeps it in the browser", async () => {
    const { steps } = (await projectsOf("build-simon")).material.lesson;
    const page = await open("study.html?movie=build-simon", { viewport: { width: 1360, height: 1000 } });
    const score = page.getByRole("application", { name: "Channels and frames" });
    const [under, sprite] = [page.locator(".cell-form"), page.locator(".inspector")];
    const clickCell = async (row, frame) => page.mouse.click(...(await cellAt(page, row, frame)));
    const add = async (channel, frame, label) => {
      await clickCell(channel, frame);
      await page.getByLabel("Member to add").selectOption({ label });
      await press(page, "Add");
    };
    const write = async (form, name, step) => {
      await form.getByLabel("Its name").fill(name);
      await page.keyboard.press("Enter");
      await rewrite(page, /[\s\S]*/, blockOf(steps[step].text, "lingo"));
    };
    const attach = async (form, label) => {
      await form.getByLabel("Behaviour", { exact: true }).selectOption({ label });
      await form.getByRole("button", { name: "Attach" }).click();
    };
    const work = [
      async () => {
        await score.focus();
        await keys(page, "PageUp");
        for (const name of ["start", "play", "repeat", "end"]) {
          await keys(page, "Enter");
          await page.keyboard.insertText(name);
          await keys(page, "Enter Escape ArrowRight");
        }
      },
      async () => {
        const at = await stageOf(page, 500);
        await add("1", 2, "lightA off");
        await page.locator(".score:focus").waitFor();
        await drag(page, at(250, 150), at(100, 150));
        await set(page, "Last frame", "3");
        await add("2", 2, "lightB off");
        const end = await page.locator(".span [data-grip=last]").boundingBox();
        await drag(page, [end.x + 2, end.y + 9], await cellAt(page, "2", 3));
        await add("3", 2, "lightC off");
        await set(page, "X", "400");
        await score.press("Alt+Shift+ArrowRight");
      },
      async () => {
        for (const name of ["rules", "score"]) {
          await press(page, "New member");
          await set(page, "Name", name);
        }
        await page.locator(".lesson + .panel").getByRole("tab", { name: "Score" }).click();
        await add("4", 1, "rules");
        await add("4", 4, "score");
      },
      ...["Start", "Play", "Repeat"].map((name, index) => async () => {
        await clickCell("script", index + 1);
        await write(under, name, index + 3);
      }),
      async () => {
        await clickCell("1", 3);
        await keys(page, "s ArrowDown s ArrowDown s Shift+ArrowUp Shift+ArrowUp");
        await write(sprite, "Light", 6);
      },
      async () => {
        await clickCell("script", 4);
        await attach(under, "Loop On Frame");
        await attach(sprite, "Go To Marker");
        await sprite.getByLabel("Marker to go to").selectOption({ label: "start" });
        expect(await axeViolations(page)).toEqual([]);
      },
    ];
    for (const [index, build] of work.entries()) {
      await page.getByRole("heading", { name: steps[index].title }).waitFor();
      await build();
      await press(page, "Check my version");
      await textOf(page, ".verdict").toContain("That works");
      await press(page, "Next");
    }
    await page.reload();
    await press(page, "Check my version");
    await textOf(page, ".verdict").toContain("That works");
    const at = await stageOf(page, 500);
    await page.getByLabel("Speed").selectOption("4");
    await page.mouse.click(...at(20, 20));
    await textOf(page, ".clock").toContain("frame 3 repeat");
    const [light] = JSON.parse(await page.locator(watched("gPattern")).innerText());
    await page.mouse.click(...at(150 * light - 50, 150));
    await textOf(page, watched("gPattern")).toMatch(new RegExp(`^\\[${light}, \\d\\]$`));

    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const downloaded = scratchFolder({ ...unzipSync(readFileSync(await saved.path())), "in.txt": "100 click 5 5" });
    const run = cli(["run", ".", "--input", "in.txt", "--ms", "2500", "--trace", "trace.txt"], downloaded);
    expect([run.stderr, readFileSync(join(downloaded, "trace.txt"), "utf8")]).toEqual([
      "",
      expect.stringContaining('"marker":"repeat"'),
    ]);
  });

  it("on a phone moves two sprites with a finger, takes dropped files into the cast, and is followed by another tab", async () => {
    const page = await open("study.html?movie=pairs&tab=Cast", { ...PHONE, deviceScaleFactor: 1 });
    await page.getByRole("button", { name: "Pick several" }).tap();
    const { x, y, width, height } = await page.locator(".stage").boundingBox();
    const card = (column, down = 0) => ({ x: x + width * (0.15 + 0.23 * column), y: y + height * 0.24 + down });
    await page.touchscreen.tap(card(0).x, card(0).y);
    const finger = await page.context().newCDPSession(page);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [card(1)] });
    for (const down of [20, 40])
      await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [card(1, down)] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.getByRole("button", { name: "Undo: move 2 sprites" }).waitFor();
    await tab(page, "Cast");
    const dropOn = (selector, file, name) =>
      page.locator(selector).evaluate(
        (target, [base64, name]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
          target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [readFileSync(file, "base64"), name],
      );
    await dropOn(".cards", "LICENSE", "notes.png");
    await textOf(page, ".news").toContain("notes.png is not a picture or a sound");
    await dropOn(".cards", "cast/simon/lighta-sound.wav", "Ping.WAV");
    await page.getByRole("button", { name: "Listen: Ping" }).waitFor();
    await dropOn(".cards", "cast/simon/lighta-on.webp", "Lamp.webp");
    await press(page, "Put on the stage");
    const centre = await page.getByLabel("Registration X").inputValue();
    await dropOn(".chosen", "docs/images/gallery.png", "other.png");
    await expect.poll(() => page.getByLabel("Registration X").inputValue()).not.toBe(centre);
    await press(page, "Delete");
    await textOf(page, ".news").toMatch(/"Lamp" is used in sprite \d+, frame 1/);
    expect(await axeViolations(page)).toEqual([]);
    const other = await anotherTab(page);
    await other.getByRole("button", { name: "Lamp", exact: true }).waitFor();
    await set(page, "Name", "Torch");
    await other.getByRole("button", { name: "Torch", exact: true }).waitFor();
  });

  it("under play follows the guide, writes to the folder, and keeps the moment through a save in another editor", async () => {
    const [commands, diff, fade] = blocksOf("docs/editing.md");
    const reader = new Reader();
    await reader.follow([commands]);
    const address = /http\S+study\.html/.exec(reader.output)[0];
    const root = join(reader.cwd, "game");
    const read = (file) => (existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : "");
    const fileIs = (file) => expect.poll(() => read(file), { timeout: 20_000 });
    const [original, movie] = [contentsOf(root), read("movie.json")];

    const page = await open(address, DESKTOP);
    await tab(page, "Message window");
    await set(page, "Lingo to run", "sendSprite(2, #mouseDown)");
    await press(page, "Pause");
    const clock = await page.locator(".clock").innerText();
    await page.mouse.click(...(await stageOf(page, 480))(40, 28));
    await keys(page, "Shift+ArrowDown Shift+ArrowDown");
    const [taken, put] = diff.text.split("\n").map((line) => line.slice(1));
    await fileIs("movie.json").toBe(movie.replace(taken, put));
    await textOf(page, ".caution").toBe("A script has changed its text.");

    expect(await axeViolations(page)).toEqual([]);
    await keys(page, "Enter");
    await page.locator(".inspector select:focus").waitFor();
    await keys(page, "Escape");
    await page.locator(".picker:focus").waitFor();

    await set(page, "Its name", "Fade");
    await rewrite(page, /[\s\S]*/, fade.text);
    await fileIs(join("..", fade.file)).toBe(fade.text);
    await textOf(page, watched("blend")).toBe("50");
    await set(page, "Fade to (0 to 100)", "200");
    await textOf(page, ".news").toContain("Fade to takes a number from 0 to 100");
    await set(page, "Fade to (0 to 100)", "20");
    await textOf(page, watched("blend")).toBe("20");
    await page.getByRole("combobox", { name: "Sprite" }).selectOption("2");
    await textOf(page, ".caution").toContain("A script has moved this sprite");
    expect(await page.getByLabel("speed", { exact: true }).inputValue()).toBe("2");

    const bounce = read("scripts/bounce.ts");
    writeFileSync(join(root, "scripts/bounce.ts"), bounce.replace("speed += 1", "speed += 5"));
    await textOf(page, watched("speed")).toBe("7");
    expect(await page.locator(".clock").innerText()).toBe(clock);
    while ((await page.getByRole("button", { name: /^Undo/ }).count()) > 0) await keys(page, "Control+z");
    await textOf(page, ".keeping").toContain("saved to the movie's folder");
    const { "scripts/bounce.ts": _, ...untouched } = original;
    expect(contentsOf(root)).toEqual({ ...untouched, "scripts/bounce.ts": expect.stringContaining("+= 5") });

    // The page is told of nothing while the folder cannot be built, so it still has the file as it was.
    writeFileSync(join(root, "movie.json"), `${movie} half typed`);
    await keys(page, "Control+Shift+z");
    await textOf(page, ".news").toContain("movie.json was changed in another editor");
    expect(read("movie.json")).toBe(`${movie} half typed`);

    const { port } = new URL(address);
    const get = async (headers) => (await once(request(address, { headers }).end(), "response"))[0].resume();
    expect((await get({ host: `game.example:${port}` })).statusCode).toBe(403);
    expect((await get({ origin: "http://localhost:1" })).headers).not.toHaveProperty("access-control-allow-origin");
  });
});
