import { Player } from "exitframe";
import { loadMovie } from "exitframe/node";
import { expect, it, onTestFinished } from "vitest";
import { parseRecording } from "../../runtime/player/input/recording.ts";
import { serveSite } from "../../tools/node/chromium.ts";
import { scratchFolder } from "../support/files.ts";
import { lacksFfmpeg, movieAround, testSwf, testVideo } from "../support/media.ts";
import { describeInChromium, useChromium } from "./harness.ts";

const PATIENCE = { timeout: 60_000 };
const [RED, BLUE, YELLOW, GREEN] = ["100", "001", "110", "010"];

describeInChromium("Flash and video in a page", () => {
  const open = useChromium();

  async function play(files) {
    const path = scratchFolder(files);
    const pages = [{ file: "index.html", title: "", entry: "test/browser/recording-page.ts" }];
    const site = await serveSite({ pages, movies: [{ name: "", title: "", path }] });
    onTestFinished(site.close);
    const page = await open(site.address);
    await page.waitForFunction(() => window.stage);
    const puts = () => page.evaluate(() => trace.flatMap(({ kind, text }) => (kind === "put" ? text : [])));
    const colorAt = (x, y) =>
      page.evaluate(
        ([x, y]) =>
          [...document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data]
            .slice(0, 3)
            .map((level) => level >> 7)
            .join(""),
        [x, y],
      );
    return {
      page,
      path,
      puts,
      shows: (x, y, color) => expect.poll(() => colorAt(x, y), PATIENCE).toBe(color),
      /** Runs Lingo, and gives the last thing that has been put. */
      lingo: (text) =>
        page.evaluate((text) => {
          stage.player.input({ kind: "command", text });
          return trace.findLast(({ kind }) => kind === "put")?.text;
        }, text),
    };
  }

  const behavior = `on spaced\n put "spaced"\nend\non pressed me, number, words\n put "pressed", number, words\nend\non getURL me, address\n put "asked for", address\nend`;

  it("a Flash movie is drawn, is steered by Lingo, tells Lingo, replays, and reaches nothing else", async () => {
    const addresses = ['lingo: put "from Flash", 1 + 1', "page.html"];
    const swf = testSwf({ version: 8, addresses, outside: "http://localhost/outside" });
    const { page, path, puts, shows, lingo } = await play(movieAround({ type: "flash", file: "a.swf" }, swf, behavior));
    const requests = [];
    await page.context().route(/outside/, (route) => {
      requests.push(route.request().url());
      return route.abort();
    });
    await shows(10, 10, RED);
    await shows(50, 10, YELLOW);
    await expect.poll(() => lingo("put sprite(1).frame, sprite(1).playing"), PATIENCE).toBe("5 0");
    expect(await lingo('put sprite(1).getVariable("greeting"), sprite(1).getVariable("none")')).toBe('"hello" <Void>');
    expect(
      await lingo('sprite(1).setVariable("/:lives", 3)\nput sprite(1).getVariable("_root.lives", false) + 1'),
    ).toBe("4");
    expect(
      await lingo('root = sprite(1).getVariable("_level0", false)\nput root.greeting, root.getBytesTotal() > 0'),
    ).toBe('"hello" 1');

    await page.mouse.click(10, 10);
    await expect.poll(puts, PATIENCE).toContain('"pressed" 7 "é?"');
    await page.keyboard.press("Space");
    await expect.poll(puts, PATIENCE).toContain('"spaced"');
    expect(await lingo('sprite(1).goToFrame("late")\nput sprite(1).frame')).toBe("8");
    await shows(50, 10, BLUE);
    await expect.poll(puts, PATIENCE).toEqual(expect.arrayContaining(['"from Flash" 2', '"asked for" "page.html"']));
    const hits = [10, 50, 90].map((x) => `sprite(1).hitTest(point(${x}, 10))`);
    expect(await lingo(`put ${hits}`)).toBe("#button #normal #background");
    await lingo("sprite(1).ink = 36");
    await shows(90, 10, GREEN);

    expect(await lingo('sprite(1).goToFrame("hostile")\nput sprite(1).getVariable("tried")')).toBe('"all"');
    await expect.poll(puts, PATIENCE).toContain('"asked for" "http://localhost/outside"');
    await lingo("sprite(1).stop()\nsprite(1).rewind()");
    await shows(50, 10, GREEN);
    expect([requests, await page.evaluate(() => window.wasReached), page.context().pages().length]).toEqual([
      [],
      undefined,
      1,
    ]);

    const run = await page.evaluate(() => ({
      time: stage.player.time,
      trace: [...trace],
      text: recording(),
      warnings,
    }));
    const replayed = [];
    const player = new Player(await loadMovie(path), parseRecording(run.text));
    player.observe((event) => event.kind !== "message" && replayed.push(event));
    player.advance(run.time);
    expect(replayed).toEqual(run.trace);
    expect(run.warnings).toEqual([]);

    // A rewound run comes back to the same picture.
    await page.evaluate(() => {
      const { recording, firstMovie } = stage.player;
      const end = recording.inputs.findIndex(({ text }) => text?.includes("hostile"));
      const rewound = new stage.player.constructor(firstMovie, {
        ...recording,
        inputs: recording.inputs.slice(0, end),
      });
      rewound.advance(recording.inputs[end].t);
      stage.player = rewound;
    });
    await shows(50, 10, BLUE);

    // The Flash movie that had the keys is gone, and another takes them.
    await page.evaluate(() => {
      stage.restart();
      trace.length = 0;
      stage.player.observe((event) => trace.push(event));
    });
    await expect.poll(() => lingo("put sprite(1).frame, sprite(1).playing"), PATIENCE).toBe("5 0");
    await shows(50, 10, YELLOW);
    await page.mouse.click(10, 10);
    await page.keyboard.press("Space");
    await expect.poll(puts, PATIENCE).toContain('"spaced"');
  });

  it("a Flash 4 movie waits when it is paused at the start, and gives its variables in any letter case", async () => {
    const member = { type: "flash", file: "a.swf", pausedAtStart: true };
    const { page, shows, lingo } = await play(
      movieAround(member, testSwf({ version: 4 }), "", { size: [50, 20], loc: [50, 20] }),
    );
    await shows(55, 25, RED);
    await shows(10, 10, GREEN);
    expect(await lingo('put sprite(1).frame, sprite(1).playing, sprite(1).getVariable("GREETING")')).toBe(
      '1 0 "hello"',
    );
    await lingo("sprite(1).play()");
    await expect.poll(() => lingo("put sprite(1).frame, sprite(1).playing"), PATIENCE).toBe("5 0");
    await page.evaluate(() => stage.destroy());
    expect(page.frames()).toHaveLength(1);
  });

  it("a Flash movie that is off the stage is not drawn, still answers hitTest, and comes back whole", async () => {
    const { page, shows, lingo } = await play(movieAround({ type: "flash", file: "a.swf" }, testSwf({ version: 8 })));
    const drawnWidth = () =>
      page
        .frames()[1]
        .locator("canvas")
        .last()
        .evaluate((canvas) => canvas.width);
    await shows(50, 10, YELLOW);
    await lingo('sprite(1).locV = sprite(1).locV + 1000\nsprite(1).goToFrame("late")');
    await expect.poll(drawnWidth, PATIENCE).toBe(0);
    const hits = [10, 50, 90].map((x) => `sprite(1).hitTest(point(${x}, 1010))`);
    expect(await lingo(`put ${hits}`)).toBe("#button #normal #background");
    await lingo("sprite(1).locV = sprite(1).locV - 1000");
    await shows(10, 10, RED);
    await shows(50, 10, BLUE);
  });

  it.skipIf(lacksFfmpeg)("a video shows the picture of its movieTime, and is heard after a press", async () => {
    const { page, shows, lingo } = await play(
      movieAround({ type: "video", file: "a.webm", pausedAtStart: true }, testVideo("webm")),
    );
    await shows(10, 10, RED);
    await shows(50, 10, GREEN);
    await lingo("sprite(1).movieTime = 90");
    await shows(10, 10, BLUE);
    await page.evaluate(() => {
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        window.heard = [this.muted, this.volume];
        return play.call(this);
      };
    });
    await page.mouse.click(90, 30);
    await lingo("member(1).loop = true\nsprite(1).volume = 51\nsprite(1).movieRate = 1");
    await shows(10, 10, RED);
    await expect.poll(() => page.evaluate(() => window.heard), PATIENCE).toEqual([false, 0.2]);
  });
});
