import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { serveFolder } from "../../tools/node/chromium.ts";
import { writeOutput } from "../../tools/node/write-folder.ts";
import { blocksOf, Reader } from "../docs/guide.ts";
import { projectRoot } from "../support/files.ts";
import { install, pack, shell } from "../support/installed.ts";
import { showing, shows } from "../support/showing.ts";
import { describeInChromium, PHONE, useChromium } from "./harness.ts";

describeInChromium("the package, outside its checkout", () => {
  const open = useChromium();
  let project;
  let scratch;
  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), "exitframe-package-"));
    project = install(join(scratch, "project"), pack(join(scratch, "repository")));
    project.exitframe("new", "demo");
  }, 400_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  async function openFolder(folder, file = "") {
    const { address, close } = await serveFolder(folder);
    onTestFinished(close);
    return open(address + file);
  }

  function readerWith(files) {
    const reader = new Reader(files);
    reader.env.PATH = join(project.folder, "node_modules/.bin") + delimiter + reader.env.PATH;
    return reader;
  }

  async function catchTheBall(page) {
    await page.getByRole("button", { name: "ball" }).press("Enter");
    await page.getByRole("status").getByText("Caught: 1").waitFor({ state: "attached" });
  }

  it("serves what the guide to playing says, the study page and the rule editor, with none of their libraries or our tools", async () => {
    const { folder } = project;
    const absent = ["preact", "@preact", "@codemirror", "@lezer", "exitframe/dev", "exitframe/dist/dev"];
    expect(absent.filter((name) => existsSync(join(folder, "node_modules", name)))).toEqual([]);
    const reader = readerWith({ "game.dcr": showing('"From the disk"') });
    const [gallery, ...others] = blocksOf("docs/playing.md");
    await reader.follow([gallery]);
    const { address } = reader;
    await reader.follow(others);
    const page = await open(reader.address);
    await shows(page).toBe("From the disk");
    await page.goto(address);
    const simon = page.getByRole("group", { name: "Simon", exact: true });
    await simon.getByRole("button", { name: "Start" }).first().click();
    await page.getByRole("button", { name: "Red triangle" }).first().waitFor();
    // Lines of Lingo are marked as they run only if the page and the movie share one runtime.
    await page.goto(`${address}study.html?movie=simon`);
    await page.locator(".cm-line.ran").first().waitFor();
    await page.goto(`${address}rules.html?example=WAKE`);
    await page.getByRole("button", { name: "Step", exact: true }).click();
    await page.locator(".fired .rule-card").first().waitFor();
    expect((await fetch(`${address}rules.html?v=1&d=${"A".repeat(17_000)}`)).status).toBe(200);
    expect(await (await fetch(`${address}nowhere`)).text()).toContain('<a href="/">');
    expect(await (await fetch(`${address}licenses.md`)).text()).toMatch(/## howler[\s\S]*## @codemirror\/view/);
  });

  it("builds a new movie for a sub-path, plays that very script, and reloads on a save or says why it cannot", async () => {
    const { exitframe, folder, play } = project;
    cpSync(join(folder, "demo"), join(folder, "edited"), { recursive: true });
    const playing = play("edited");
    exitframe("build", "edited", "--out", "site");
    const page = await openFolder(join(folder, "site"));
    await catchTheBall(page);

    const address = await playing;
    const scriptIn = (html) => /assets\/[^"]+\.js/.exec(html)[0];
    const shipped = (file) => readFileSync(join(folder, "site", file), "utf8");
    const played = await fetch(address + scriptIn(await (await fetch(address)).text()));
    expect((await played.text()) === shipped(scriptIn(shipped("index.html")))).toBe(true);
    expect((await fetch(new URL(played.headers.get("SourceMap"), address))).ok).toBe(true);

    await page.goto(address);
    const file = join(folder, "edited/movie.json");
    const text = readFileSync(file, "utf8");
    await page.getByText("Click the ball").waitFor({ state: "attached" });
    writeFileSync(file, text.replace('"member": "ball"', '"member": "bal"'));
    expect(await page.getByRole("alert").innerText()).toMatch(/movie\.json:\d+:\d+: .*Did you mean "ball"/);
    writeFileSync(file, text.replace("Click the ball", "Edited"));
    await page.getByText("Edited").waitFor({ state: "attached" });
  });

  it("takes a Director file through the guide to publishing: an offline app, a zip, and old pages", async () => {
    const game = showing('"Level" && externalParamValue("sw1")');
    const reader = readerWith({ "game.dcr": game, "site/game.dcr": game });
    await reader.follow(blocksOf("docs/publishing.md"));
    const { address, close } = await serveFolder(reader.cwd);
    onTestFinished(close);

    const page = await open(`${address}site/old.html`, PHONE);
    await shows(page).toBe("Level easy");
    await page.goto(`${address}site/new.html`);
    await shows(page).toBe("Level hard");

    const zipped = unzipSync(readFileSync(join(reader.cwd, "my-game/moon-cheese.zip")));
    for (const [path, content] of Object.entries(zipped)) writeOutput(join(reader.cwd, "unzipped", path), content);
    await page.goto(`${address}unzipped/`);
    await shows(page).toMatch(/^Level/);
    expect(await page.getByRole("group", { name: "Keys" }).getByRole("button").count()).toBe(3);

    await page.goto(`${address}my-game/dist/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await close();
    await page.goto(`${address}my-game/dist/?from=home`);
    await shows(page).toMatch(/^Level/);
    expect(await page.title()).toBe("Moon Cheese");
    const app = await page.evaluate(async () => (await fetch(document.querySelector("[rel=manifest]").href)).json());
    expect(app).toMatchObject({ name: "Moon Cheese", display: "standalone" });
    expect(await page.evaluate(async ({ src }) => (await fetch(src)).ok, app.icons.at(-1))).toBe(true);
  });

  it("has the handheld for a plain HTML page, from one script tag and from one call", async () => {
    const { folder } = project;
    const embeds = "./node_modules/exitframe/dist/embeds";
    writeFileSync(
      join(folder, "plain.html"),
      `<script src="${embeds}/handheld-simon-element.js"></script><handheld-simon label="Tag"></handheld-simon>
      <div id="here" style="width:300px"></div><script type="module">
        import { mountHandheldSimon } from "${embeds}/handheld-simon.js";
        mountHandheldSimon(here, { label: "Call" });
      </script>`,
    );
    const page = await openFolder(folder, "plain.html");
    for (const name of ["Tag", "Call"]) {
      const handheld = page.getByRole("group", { name });
      await handheld.getByRole("button", { name: "Start" }).click();
      await handheld.getByRole("status").getByText("Your turn").waitFor({ state: "attached" });
    }
  });

  it("builds a rule game from its link, and mounts one in a plain page", async () => {
    const { exitframe, folder } = project;
    const game = { title: "SHORT", rules: "===s3-o" };
    exitframe("build", linkTo("https://example.com/", game), "--out", "short");
    writeFileSync(
      join(folder, "rules.html"),
      `<div id="here" style="width:300px"></div><script type="module">
        import { mountRuleGame } from "./node_modules/exitframe/dist/embeds/rule-games.js";
        mountRuleGame(here, ${JSON.stringify(game)});
      </script>`,
    );
    for (const file of ["short/index.html", "rules.html"]) {
      const page = await openFolder(folder, file);
      await page.getByRole("button", { name: "Start" }).click();
      await page.getByText("Score 3.").waitFor({ state: "attached" });
    }
  });

  it("gives a user's own project the Vite plug-in, the headless player and types", async () => {
    const { folder } = project;
    const files = {
      ...Object.fromEntries(blocksOf("docs/embedding.md").map(({ file, text }) => [file, text])),
      "headless.js": `import { member, Player } from "exitframe";
        import { loadMovie } from "exitframe/node";
        const player = new Player(await loadMovie("demo"));
        player.input({ kind: "click", sprite: 2 });
        console.log(player.run(() => member("score").text));`,
      "tsconfig.json": JSON.stringify({
        compilerOptions: {
          strict: true,
          noEmit: true,
          skipLibCheck: true,
          target: "es2023",
          module: "preserve",
          types: ["exitframe/client"],
        },
        include: ["main.ts", "demo/scripts"],
      }),
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    expect(shell(folder, "node", "headless.js")).toBe("Caught: 1\n");
    expect(shell(folder, join(projectRoot, "node_modules/.bin/tsc"))).toBe("");
    shell(folder, "npx", "vite", "build");
    await catchTheBall(await openFolder(join(folder, "dist")));
  });
});
