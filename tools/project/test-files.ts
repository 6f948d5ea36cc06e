/** A project's tests, which run with Vitest. */

/** One of the movie's classes, for the first unit test. */
export interface Sample {
  /** From the project's folder. */
  readonly file: string;
  readonly name: string;
  /** A handler of it that runs as the movie starts. */
  readonly handler?: { readonly name: string; readonly isStatic: boolean };
}

const config = `import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{js,ts}"],
    setupFiles: ["test/setup.js"],
    testTimeout: 300_000,
    // A linked copy of exitframe is a package too, and not a part of this project to be transformed.
    server: { deps: { external: [/\\/dist\\/(runtime|compiler|importer|tools)\\//] } },
  },
});
`;

const setup = `import { importScriptsWith } from "exitframe/node";

// So loadMovie gives the very classes that a test imports, and instanceof and spies work.
importScriptsWith((path) => import(/* @vite-ignore */ path));
`;

const replayTest = `import { existsSync, readdirSync } from "node:fs";
import { compareMovies, coverageOf } from "exitframe/node";
import { expect, test } from "vitest";

const before = existsSync("accepted") ? "accepted" : "original";
const names = existsSync("recordings") ? readdirSync("recordings").filter((name) => name.endsWith(".txt")) : [];
const recordings = names.map((name) => \`recordings/\${name}\`);

async function playsAsBefore(options) {
  const { isAlike, report } = await compareMovies(before, ".", options);
  if (!isAlike) expect.fail(\`\${report}\\nIf you meant to change that, run: npm run accept\`);
}

test.each(recordings)("the movie plays as before with %s", (input) => playsAsBefore({ input }));

test.runIf(recordings.length === 0)("the movie plays as before for a stranger who explores it", () =>
  playsAsBefore({ explore: true }),
);

test.runIf(existsSync("original"))("the recordings get the movie going", async () => {
  const { getsGoing, report } = await coverageOf("original", recordings);
  process.stdout.write(\`\${report}\\n\`);
  if (!getsGoing) expect.fail(report);
});
`;

function unitTest({ file, name, handler }: Sample): string {
  const imports = `import { loadMovie } from "exitframe/node";
import { expect, test${handler ? ", vi" : ""} } from "vitest";
import { ${name} } from ${JSON.stringify(`../${file.replace(/\.ts$/, "")}`)};
`;
  if (!handler)
    return `${imports}
test("the movie has the class ${name}", async () => {
  const movie = await loadMovie(".");
  expect([...movie.scripts.values()]).toContain(${name});
});
`;
  return `import { Player } from "exitframe";
${imports}
test("${name} hears ${handler.name}", async () => {
  const spy = vi.spyOn(${name}${handler.isStatic ? "" : ".prototype"}, "${handler.name}");
  const player = new Player(await loadMovie("."), { onScriptError() {} });
  player.advance(1000);
  expect(spy).toHaveBeenCalled();
});
`;
}

export function testFiles(sample: Sample | undefined): [file: string, text: string][] {
  const files: [string, string][] = [
    ["vitest.config.js", config],
    ["test/setup.js", setup],
    ["test/replay.test.js", replayTest],
  ];
  return sample ? [...files, ["test/scripts.test.js", unitTest(sample)]] : files;
}
