import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { encode } from "fast-png";
import { expect, it, onTestFinished } from "vitest";
import { serveSite } from "../../tools/node/chromium.ts";
import { movieSite } from "../../tools/site/sites.ts";
import { cli } from "../support/command.ts";
import { scratchFolder } from "../support/files.ts";
import { axeViolations, describeInChromium, useChromium } from "./harness.ts";

const movieWith = (file, text, more = {}) =>
  scratchFolder({
    "movie.json": {
      format: 1,
      stage: { width: 320, height: 240 },
      cast: [
        { name: "label", type: "field", text: "Waiting", width: 200 },
        { name: "Main", type: "movieScript", file },
      ],
      score: [{ channel: 1, frames: [1, 1], member: "label", loc: [12, 34] }],
      ...more,
    },
    [file]: text,
  });

describeInChromium("a built movie", () => {
  const open = useChromium();
  async function serve(folder, options = {}, buildOptions = {}) {
    const { address, close } = await serveSite(await movieSite(folder, options), buildOptions);
    onTestFinished(close);
    return address;
  }

  it.each([
    [
      "main.ts",
      `import { MovieScript, member, put, sprite, the } from "exitframe";
      export class Main extends MovieScript {
        startMovie(): void {
          for (const side of ["Right", "Bottom"]) put(the["stage" + side]);
          for (const axis of "HV") put(sprite(1)["loc" + axis]);
          put(member("label")[["char", "Pos", "To", "Loc"].join("")](1).locH);
          put(member("label")[["line", "Count"].join("")]);
        }
      }`,
    ],
    [
      "main.ls",
      `on startMovie
        repeat with side in ["Right", "Bottom"]
          put value("the stage" & side)
        end repeat
        repeat with axis in ["H", "V"]
          do "put sprite(1).loc" & axis
        end repeat
        put value("member(1).charPos" & "ToLoc(1).locH")
        put value("the line" & "Count of member 1")
      end`,
    ],
  ])("reaches terms by computed names in %s, as run does", async (file, text) => {
    const folder = movieWith(file, text);
    const printed = [];
    const before = (page) => page.on("console", (message) => printed.push(`${message.text()}\n`));
    await open(await serve(folder), { before });
    const { stdout } = cli(["run", folder]);
    expect(stdout).toBe("-- 320\n-- 240\n-- 12\n-- 34\n-- 0\n-- 1\n");
    await expect.poll(() => printed.join(""), { timeout: 20_000 }).toBe(stdout);
  });

  it("has every kind of member that run has, whatever is in its cast, and making one changes none", async () => {
    const folder = movieWith(
      "main.ts",
      `import { Member, MovieScript, newMember, puppetTransition, put } from "exitframe";
      const terms = () => Object.getOwnPropertyNames(Member.prototype).sort().join();
      export class Main extends MovieScript {
        startMovie(): void {
          const before = terms();
          put(before);
          puppetTransition(1);
          for (const type of ["vectorShape", "text", "swa", "flash"]) put(newMember(type).type);
          put(terms() === before);
        }
      }`,
    );
    const printed = [];
    const before = (page) => page.on("console", (message) => printed.push(`${message.text()}\n`));
    await open(await serve(folder), { before });
    const { stdout } = cli(["run", folder]);
    expect(stdout).toMatch(/hotSpot.*html.*percentPlayed.*vertexList.*\n-- #vectorShape\n.*\n-- #swa\n.*\n-- 1\n$/);
    await expect.poll(() => printed.join(""), { timeout: 20_000 }).toBe(stdout);
  });

  it("goes on after errors if it was imported, listing each once with its line, under play and in its study", async () => {
    const lingo = `global gTurns
      on enterFrame
        gTurns = gTurns + 1
        if gTurns = 9 then put "Went on" into field "label"
        put 1 / 0
      end
      on mouseUp
        explode "<b>"
      end
      on exitFrame
        go the frame
      end`;
    const address = await serve(
      movieWith("main.ls", lingo, { directorVersion: 8 }),
      { study: true },
      { liveScript: "" },
    );
    for (const [file, line] of [
      ["index.html", "p"],
      ["study.html", "li"],
    ]) {
      const page = await open(address + file);
      const notice = page.getByRole("alert");
      await page.getByRole("paragraph").getByText("Went on", { exact: true }).first().waitFor({ state: "attached" });
      expect(await notice.locator(line).allInnerTexts()).toEqual([expect.stringMatching(/line 5.*Cannot divide/)]);
      expect(await axeViolations(page)).toEqual([]);
      await notice.getByRole("button", { name: "Dismiss" }).click();
      await page.locator("canvas").click({ force: true });
      await notice.getByText("explode").waitFor();
      expect(await notice.locator(line).allInnerTexts()).toEqual([expect.stringMatching(/line 8/)]);
    }
  });

  it("gives an error's line of TypeScript if it has source maps, which tell nothing of where it was built", async () => {
    const folder = movieWith(
      "main.ts",
      `import { MovieScript, list } from "exitframe";
      export class Main extends MovieScript {
        startMovie(): void {
          list(1).getAt(2);
        }
      }`,
    );
    const built = await serveSite(await movieSite(folder, {}), { sourcemap: true });
    onTestFinished(built.close);
    const page = await open(built.address);
    await page.getByText(/main\.ts.*4/).waitFor();
    const maps = readdirSync(built.folder, { recursive: true }).filter((name) => name.endsWith(".map"));
    const sources = maps.flatMap((name) => JSON.parse(readFileSync(join(built.folder, name), "utf8")).sources);
    expect(sources).toContain("movie/main.ts");
    expect(sources.filter((name) => /^\/|\.\.\//.test(name) || name.includes(basename(folder)))).toEqual([]);
  });

  it("pans a sound, and plays the next one in the middle again", async () => {
    const lingo = `global gSide
      on mouseDown
        gSide = gSide + 1
        sound(1).play(member("hum"))
        sound(1).pan = [-100, 0, 100][gSide]
      end
      on exitFrame
        go the frame
      end`;
    const hum = { name: "hum", type: "sound", tone: { frequency: 440, ms: 200 }, loop: true };
    const cast = [{ name: "label", type: "field" }, hum, { type: "movieScript", file: "main.ls" }];
    const page = await open(await serve(movieWith("main.ls", lingo, { cast })));
    const soundingSides = () => {
      if (!window.meters) {
        const { ctx, masterGain } = Howler;
        const stereo = new GainNode(ctx, { channelCount: 2, channelCountMode: "explicit" });
        const splitter = masterGain.connect(stereo).connect(new ChannelSplitterNode(ctx));
        window.meters = [0, 1].map((side) => splitter.connect(new AnalyserNode(ctx), side));
      }
      return window.meters.map((meter) => {
        const samples = new Float32Array(meter.fftSize);
        meter.getFloatTimeDomainData(samples);
        return samples.some((sample) => sample > 0.01);
      });
    };
    for (const sides of [
      [true, false],
      [true, true],
      [false, true],
    ]) {
      await page.locator("canvas").click({ force: true });
      await expect.poll(() => page.evaluate(soundingSides), { timeout: 20_000 }).toEqual(sides);
    }
  });

  it("shows the first frame of many pictures before the rest arrive, and then plays as run does", async () => {
    const colors = Array.from({ length: 40 }, (_, index) => [index * 6, 200, 0]);
    const pictures = colors.map((color) => encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(color) }));
    const folder = scratchFolder({
      "movie.json": {
        format: 1,
        stage: { width: 40, height: 40 },
        cast: [
          ...colors.map((_, at) => ({ type: "bitmap", file: `${at}.png` })),
          { type: "movieScript", file: "a.ls" },
        ],
        score: [{ channel: 1, frames: [1, 1], member: 8, loc: [20, 20], size: [40, 40] }],
      },
      "a.ls": "on exitFrame\nput member(40).image.getPixel(0, 0)\nhalt\nend",
      ...Object.fromEntries(pictures.map((picture, at) => [`${at}.png`, picture])),
    });
    const [packs, printed] = [[], []];
    const before = async (page) => {
      page.on("console", (message) => printed.push(`${message.text()}\n`));
      await page.route(/\.(bin|png)$/, (route) => packs.push(route) === 1 && route.continue());
    };
    const page = await open(await serve(folder), { before });
    const middle = (canvas) => [...canvas.getContext("2d").getImageData(20, 20, 1, 1).data.slice(0, 3)];
    await expect.poll(() => page.locator("canvas").evaluate(middle), { timeout: 20_000 }).toEqual(colors[7]);
    await page.getByRole("progressbar", { name: "Loading" }).waitFor();
    await expect.poll(() => packs.length).toBe(2);
    expect(printed).toEqual([]);
    await packs[1].continue();
    await expect.poll(() => printed, { timeout: 20_000 }).toEqual(["-- rgb( 234, 200, 0 )\n"]);
    expect(await page.getByRole("progressbar").count()).toBe(0);
  });

  it("fetches the pictures of many movies in a few files, and a font that they share once", async () => {
    const names = Array.from({ length: 30 }, (_, index) => `room${index}`);
    const movie = (more) => ({
      format: 1,
      stage: { width: 40, height: 40 },
      cast: [
        { type: "bitmap", file: "wall.png" },
        { type: "field", text: "Door" },
        { type: "movieScript", file: "a.ls" },
      ],
      score: [{ channel: 1, frames: [1, 1], member: 1 }],
      ...more,
    });
    const wall = (red) => encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(red, 0, 0) });
    const rooms = names.flatMap((name, index) => [
      [`${name}/movie.json`, movie()],
      [`${name}/wall.png`, wall(index)],
      [`${name}/a.ls`, "on exitFrame\nput member(1).image.getPixel(0, 0)\nhalt\nend"],
    ]);
    const folder = scratchFolder({
      "movie.json": movie({ movies: Object.fromEntries(names.map((name) => [name, name])) }),
      "wall.png": wall(200),
      "a.ls": 'on exitFrame\ngo to movie "room29"\nend',
      ...Object.fromEntries(rooms),
    });
    const [fetched, printed] = [[], []];
    const before = (page) => {
      page.on("console", (message) => printed.push(message.text()));
      page.on("request", (request) => fetched.push(...(/\.(bin|png|woff2)$/.exec(request.url())?.slice(1) ?? [])));
    };
    await open(await serve(folder), { before });
    await expect.poll(() => printed, { timeout: 20_000 }).toEqual(["-- rgb( 29, 0, 0 )"]);
    expect(fetched.sort()).toEqual(["bin", "bin", "woff2"]);
  });

  it("shows one dialog for an alert in a loop, and the rest in a notice", async () => {
    const lingo = 'on exitFrame\nrepeat with n = 1 to 3\nalert "Again" && n\nend repeat\ngo the frame\nend';
    const dialogs = [];
    const before = (page) => page.on("dialog", (dialog) => dialogs.push(dialog.message()) && dialog.dismiss());
    const page = await open(await serve(movieWith("main.ls", lingo)), { before });
    await page.getByRole("alert").getByText("Again 1").waitFor();
    expect(dialogs).toEqual(["Again 1"]);
  });
});
