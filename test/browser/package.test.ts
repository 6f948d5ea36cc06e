import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { linkTo } from "../../movies/rule-games/reading/link.ts";
import { serveFolder } from "../../tools/node/chromium.ts";
import { directorFile, script } from "../importer/director-file.ts";
import { projectRoot } from "../support/files.ts";
import { install, pack, shell } from "../support/installed.ts";
import { describeInChromium, useChromium } from "./harness.ts";

describeInChromium("the package, outside its checkout", () => {
  const open = useChromium();
  let project;
  let scratch;
  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), "exitframe-package-"));
    project = install(join(scratch, "project"), pack(join(scratch, "repository")));
  }, 400_000);
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  async function openFolder(folder, file = "") {
    const { address, close } = await serveFolder(folder);
    onTestFinished(close);
    return open(address + file);
  }

  async function catchTheBall(page) {
    await page.getByRole("button", { name: "ball" }).press("Enter");
    await page.getByRole("status").getByText("Caught: 1").waitFor({ state: "attached" });
  }

  it("serves Simon", async () => {
    const page = await open(await project.play());
    await page
      .getByRole("group", { name: "Simon", exact: true })
      .getByRole("button", { name: "Start" })
      .first()
      .click();
    await page.getByRole("button", { name: "Red triangle" }).first().waitFor();
  });

  it("starts a movie, and builds it as a site that plays from a sub-path", async () => {
    const { exitframe, folder } = project;
    exitframe("new", "demo");
    exitframe("build", "demo", "--out", "site");
    await catchTheBall(await openFolder(join(folder, "site")));
  });

  it("serves the study page and the rule editor without their libraries, and brings none of our own tools", async () => {
    const { folder, play } = project;
    const absent = ["preact", "@preact", "@codemirror", "@lezer", "exitframe/dev", "exitframe/dist/dev"];
    expect(absent.filter((name) => existsSync(join(folder, "node_modules", name)))).toEqual([]);
    const address = await play();
    // Lines of Lingo are marked as they run only if the page and the movie share one runtime.
    await (await open(`${address}study.html?movie=simon`)).locator(".cm-line.ran").first().waitFor();
    const rules = await open(`${address}rules.html?example=WAKE`);
    await rules.getByRole("button", { name: "Step", exact: true }).click();
    await rules.locator(".fired .rule-card").first().waitFor();
    expect((await fetch(`${address}rules.html?v=1&d=${"A".repeat(17_000)}`)).status).toBe(200);
    expect(await (await fetch(`${address}nowhere`)).text()).toContain('<a href="/">');
    expect(await (await fetch(`${address}licenses.md`)).text()).toMatch(/## howler[\s\S]*## @codemirror\/view/);
  });

  it("plays the very script that it ships", async () => {
    const { exitframe, folder, play } = project;
    exitframe("new", "same");
    exitframe("build", "same", "--out", "same-site");
    const address = await play("same");
    const scriptIn = (html) => /assets\/[^"]+\.js/.exec(html)[0];
    const shipped = (file) => readFileSync(join(folder, "same-site", file), "utf8");
    const played = await fetch(address + scriptIn(await (await fetch(address)).text()));
    expect((await played.text()) === shipped(scriptIn(shipped("index.html")))).toBe(true);
    expect((await fetch(new URL(played.headers.get("SourceMap"), address))).ok).toBe(true);
  });

  it("imports a Director file, and runs it", () => {
    const { exitframe, folder } = project;
    const members = [script("main", 'on startMovie\rput "hello"\rend')];
    writeFileSync(join(folder, "old.dcr"), directorFile({ members, packed: true }));
    exitframe("import", "old.dcr", "--out", "old");
    expect(exitframe("run", "old")).toBe('-- "hello"\n');
  });

  it("reloads a movie when it is saved, and says why when it cannot", async () => {
    const { exitframe, folder, play } = project;
    exitframe("new", "edited");
    const page = await open(await play("edited"));
    const file = join(folder, "edited/movie.json");
    const text = readFileSync(file, "utf8");
    await page.getByText("Click the ball").waitFor({ state: "attached" });
    writeFileSync(file, text.replace('"member": "ball"', '"member": "bal"'));
    expect(await page.getByRole("alert").innerText()).toMatch(/movie\.json:\d+:\d+: .*Did you mean "ball"/);
    writeFileSync(file, text.replace("Click the ball", "Edited"));
    await page.getByText("Edited").waitFor({ state: "attached" });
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
    const { exitframe, folder } = project;
    const files = {
      "index.html": '<script type="module" src="main.ts"></script><div id="game" style="width:400px"></div>',
      "main.ts": `import { loadMovie, mount } from "exitframe/web";
        import source from "./own/movie.json?movie";
        mount(document.querySelector("#game")!, await loadMovie(source));`,
      "vite.config.js":
        'import exitframe from "exitframe/vite"; export default { base: "./", plugins: [exitframe()] };',
      "headless.js": `import { member, Player } from "exitframe";
        import { loadMovie } from "exitframe/node";
        const player = new Player(await loadMovie("own"));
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
        include: ["main.ts", "own"],
      }),
    };
    exitframe("new", "own");
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    expect(shell(folder, "node", "headless.js")).toBe("Caught: 1\n");
    expect(shell(folder, join(projectRoot, "node_modules/.bin/tsc"))).toBe("");
    shell(folder, "npx", "vite", "build");
    await catchTheBall(await openFolder(join(folder, "dist")));
  });
});
