import { resolve } from "node:path";
import { loadMovie } from "exitframe/node";
import fc from "fast-check";
import { expect, it } from "vitest";
import { simonInput } from "../support/random-input.ts";
import { start } from "../support/stage-set.ts";
import { describeInChromium, listenToSpeakers, PHONE, useChromium } from "./harness.ts";

const nextFrames = (page, count = 10) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

describeInChromium("a mounted movie", () => {
  const openSite = useChromium(() => ({
    pages: [{ file: "index.html", title: "Host", entry: "test/browser/embedding-page.ts" }],
    movies: [{ name: "simon", title: "Simon", path: resolve("movies/simon") }],
  }));
  const open = async (options) => {
    const page = await openSite("", options);
    await page.locator("input").waitFor();
    return page;
  };

  it("gives the same trace as Node for the same seed and input", async () => {
    const simon = await loadMovie("movies/simon");
    const page = await open();
    for (const inputs of fc.sample(simonInput, { seed: 3, numRuns: 6 })) {
      const inNode = start(simon, { seed: 77, inputs });
      inNode.player.advance(60_000);
      const inPage = await page.evaluate((inputs) => {
        const [player, trace] = [new exitframe.Player(movie, { seed: 77, inputs }), []];
        player.observe((event) => trace.push(event));
        player.advance(60_000);
        return JSON.stringify(trace);
      }, inputs);
      expect(inPage).toBe(JSON.stringify(inNode.trace));
    }
  });

  it("shares nothing with another on the page, and leaves typing elsewhere alone", async () => {
    const page = await open();
    // Two that share their saves would share Simon's mute.
    await page.evaluate(() => {
      window.stages = ["one", "two"].map((storageName) => mount(host(), movie, { storageName }));
    });
    await page.locator("input").pressSequentially("1 m");
    await page.getByRole("button", { name: "Start" }).last().click();
    await page.keyboard.press("m");
    // On a busy machine the first light may be over already, so the marker is not pinned down.
    const state = () =>
      page.evaluate(() =>
        stages.map(({ player }) => [
          player.marker === "start",
          player.globals.get("pattern")?.count,
          player.run(() => exitframe.the.soundEnabled),
        ]),
      );
    await expect.poll(state).toEqual([
      [true, undefined, true],
      [false, 1, false],
    ]);
    expect(await page.locator("input").inputValue()).toBe("1 m");
  });

  it("leaves no listener, timer, sound or player behind after 200 mounts", async () => {
    const page = await open({
      before: (page) =>
        page.addInitScript(() => {
          window.timers = new Set();
          for (const [set, clear] of [
            ["setTimeout", "clearTimeout"],
            ["setInterval", "clearInterval"],
            ["requestAnimationFrame", "cancelAnimationFrame"],
          ]) {
            const [realSet, realClear] = [window[set], window[clear]];
            window[set] = (callback, ...rest) => {
              const id = realSet(
                (...args) => [set === "setInterval" || timers.delete(set + id), callback(...args)],
                ...rest,
              );
              timers.add(set + id);
              return id;
            };
            window[clear] = (id) => [timers.delete(set + id), realClear(id)];
          }
        }),
    });
    const session = await page.context().newCDPSession(page);
    const listeners = () =>
      Promise.all(
        ["window", "document"].map(async (expression) => {
          const { result } = await session.send("Runtime.evaluate", { expression });
          return (await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId })).listeners.length;
        }),
      );
    await page.mouse.click(500, 500);
    const before = await listeners();
    const mostSounds = await page.evaluate(async () => {
      const container = host("width:100px");
      let most = 0;
      window.players = [];
      for (let count = 0; count < 200; count++) {
        const stage = mount(container, movie);
        container.firstChild.dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space" }));
        stage.player.advance(900);
        // The tone must not be over before it has loaded.
        stage.speed = 0;
        // Some are destroyed at once, and some while a tone is sounding.
        while (count % 40 === 0 && !Howler._howls.some((howl) => howl.playing()))
          await new Promise((done) => setTimeout(done, 10));
        most = Math.max(most, Howler._howls.filter((howl) => howl.playing()).length);
        players.push(new WeakRef(stage.player));
        stage.destroy();
      }
      return most;
    });
    expect(mostSounds).toBe(1);
    const left = async () => {
      await session.send("HeapProfiler.collectGarbage");
      return page.evaluate(() => [
        timers.size,
        Howler._howls.length,
        document.querySelectorAll("canvas").length,
        players.filter((player) => player.deref()).length,
      ]);
    };
    await expect.poll(left, { timeout: 10_000 }).toEqual([0, 0, 0, 0]);
    expect(await listeners()).toEqual(before);
  });

  it("draws nothing while nothing changes, and stops its clock in a hidden tab", async () => {
    const page = await open();
    await page.evaluate(() => Object.assign(window, { stage: mount(host(), movie), draws: 0 }) && 0);
    await nextFrames(page);
    await page.evaluate(() => {
      CanvasRenderingContext2D.prototype.drawImage = () => window.draws++;
    });
    await nextFrames(page, 30);
    expect(await page.evaluate(() => draws)).toBe(0);
    const setHidden = (value) =>
      page.evaluate(async (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        await new Promise(requestAnimationFrame);
        return stage.player.time;
      }, value);
    const hiddenAt = await setHidden(true);
    await page.waitForTimeout(400);
    expect(await setHidden(false)).toBe(hiddenAt);
  });

  /** Mounts Simon at the top of a long page, with `frameScript` as its first frame's, and records its input. */
  async function openLong(options = {}, frameScript = "exitFrame() { go(the.frame) }") {
    const page = await open(options);
    await page.evaluate(`{
      const { Behavior, go, the } = exitframe;
      const scripts = new Map([...movie.scripts, ["scripts/start.ts", class extends Behavior { ${frameScript} }]]);
      window.stage = mount(host(), { ...movie, scripts }, { record: true });
      host("height:4000px");
      stage.focus();
    }`);
    const inputs = () =>
      page.evaluate(() =>
        stage.player.recording.inputs.flatMap(({ kind, key }) =>
          kind === "move" ? [] : `${kind} ${key ?? ""}`.trim(),
        ),
      );
    return { page, inputs };
  }

  it("lets Page Down scroll, takes no shortcut as a digit, and takes AZERTY's digit row", async () => {
    const { page, inputs } = await openLong();
    await page.evaluate(() => {
      const press = (init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
      press({ key: "1", code: "Digit1", ctrlKey: true });
      press({ key: "2", code: "Digit2", altKey: true });
      press({ key: '"', code: "Digit3" });
      press({ key: "$", code: "Digit4", shiftKey: true });
    });
    expect(await inputs()).toEqual(["keydown 3", "keydown $"]);
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => scrollY > 300);
  });

  it.each([
    ["scrolls the page", "", true],
    ["goes to a movie that follows the mouse", "the.mouseV;", false],
  ])("has a swipe that %s", async (_, statement, scrolls) => {
    const { page, inputs } = await openLong(PHONE, `exitFrame() { ${statement} go(the.frame) }`);
    await page.evaluate(() => stage.player.advance(100));
    const session = await page.context().newCDPSession(page);
    const touch = (type, y?) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 20, y }] : [] });
    await touch("touchStart", 250);
    for (const y of [220, 180, 140, 100]) await touch("touchMove", y);
    await touch("touchEnd");
    await expect.poll(inputs).toEqual(["down", scrolls ? "cancel" : "up"]);
    expect(await page.evaluate(() => scrollY > 0)).toBe(scrolls);
  });

  it("hears of both mouse buttons in either order, and never leaves the right one down", async () => {
    const { page, inputs } = await openLong({}, "exitFrame() { go(the.frame) } rightMouseDown() {}");
    const right = { button: "right" };
    await page.mouse.move(20, 200);
    for (const step of [
      ["down"],
      ["down", right],
      ["up"],
      ["up", right],
      ["down", right],
      ["down"],
      ["up", right],
      ["up"],
    ])
      await page.mouse[step[0]](step[1]);
    await page.mouse.down(right);
    await page.mouse.move(700, 200);
    await page.mouse.up(right);
    expect((await inputs()).join(" ")).toMatch(
      /^down rightdown up rightup rightdown down rightup up rightdown rightup/,
    );
    expect(await page.evaluate(() => stage.player.mouse.rightDown)).toBe(false);
  });

  it("does not play a sound that arrives after it should have ended", async () => {
    const held = [];
    const before = (page) => Promise.all([listenToSpeakers(page), page.route("**/*.wav", (route) => held.push(route))]);
    const { page } = await openLong(
      { before },
      'exitFrame() { go(the.frame) } keyDown() { exitframe.puppetSound("lightA sound") }',
    );
    await page.keyboard.press("a");
    await expect.poll(() => held.length).toBe(await page.evaluate(() => Howler._howls.length));
    await page.evaluate(() => stage.player.advance(2000));
    await page.route("**/*.wav", (route) => route.continue());
    for (const route of held) await route.continue();
    await page.waitForFunction(() => Howler._howls.every((howl) => howl.state() === "loaded"));
    await nextFrames(page);
    expect(await page.evaluate(() => heard.length)).toBe(0);
    await page.keyboard.press("a");
    await page.waitForFunction(() => heard.length === 1);
  });

  it("fits inside a container that is wider than it is", async () => {
    const page = await open();
    await page.evaluate(() => mount(host("width:800px;height:180px"), movie) && 0);
    const { width, height } = await page.locator("canvas").boundingBox();
    expect([width, height]).toEqual([expect.closeTo(200, -0.5), expect.closeTo(180, -0.5)]);
  });

  it("stops on a script error with a panel, where the movie's text stays text", async () => {
    const page = await open();
    await page.evaluate(() => {
      class Broken extends exitframe.Behavior {
        exitFrame() {
          exitframe.go("<b>plya</b>");
        }
      }
      mount(host(), { ...movie, scripts: new Map([...movie.scripts, ["scripts/start.ts", Broken]]) });
    });
    expect(await page.getByRole("alert").innerText()).toMatch(
      /no marker named "<b>plya<\/b>"[\s\S]*in exitFrame of "Start"/,
    );
  });
});
