/** What makes a movie folder a project: with these, `npm install`, `npm start`, `npm test` and `npm run build` work. */
import { basename, resolve } from "node:path";
import { dependencyOnExitframe } from "./dependency.ts";
import { compilerOptions } from "./type-check.ts";

const replayTest = `import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { compareMovies } from "exitframe/node";

const before = existsSync("accepted") ? "accepted" : "original";
const recordings = existsSync("recordings") ? readdirSync("recordings").filter((name) => name.endsWith(".txt")) : [];

async function playsAsBefore(options) {
  const { isAlike, report } = await compareMovies(before, ".", options);
  assert.ok(isAlike, \`\${report}\\nIf you meant to change that, run: npm run accept\`);
}

for (const seed of [1, 2]) {
  test(\`the movie plays as before for a stranger who explores it (seed \${seed})\`, () =>
    playsAsBefore({ explore: true, seed }));
}

for (const name of recordings) {
  test(\`the movie plays as before with \${name}\`, () => playsAsBefore({ input: \`recordings/\${name}\` }));
}
`;

function readme(name: string, isPort: boolean): string {
  const original = `
\`original/\` is the movie as it was, with its Lingo. Search the TypeScript for \`NOT PORTED\` to find what needs your hand.
`;
  return `# ${name}

A movie for exitframe. \`movie.json\` has its stage, cast and score, and names its scripts.
${isPort ? original : ""}
| command | does |
| --- | --- |
| \`npm install\` | Gets exitframe. Run it once |
| \`npm start\` | Plays the movie in a browser, and reloads it when you save |
| \`npm test\` | Checks the types, then replays the movie beside ${isPort ? "`original/`, or `accepted/` once there is one" : "`accepted/`"}, and names the first difference |
| \`npm run accept\` | Copies the movie to \`accepted/\`, when a difference is one that you meant |
| \`npm run build\` | Writes \`dist/\`, a static site for any web server |

The test makes up its own input. It also replays each input file that you put in \`recordings/\`, as \`NAME.txt\`.
`;
}

export function projectFiles(folder: string, isPort: boolean): Map<string, string> {
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-")
      .replace(/^-|-$/g, "") || "movie";
  const manifest = {
    // A package that is called as its dependency is would import itself.
    name: name === "exitframe" ? "movie" : name,
    private: true,
    type: "module",
    scripts: {
      start: "exitframe play .",
      test: "exitframe check . && node --test test/replay.test.js",
      accept: "exitframe accept .",
      build: "exitframe build . --out dist",
    },
    dependencies: { exitframe: dependencyOnExitframe() },
  };
  const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    ["package.json", json(manifest)],
    ["tsconfig.json", json({ compilerOptions, exclude: ["node_modules", "dist", "original", "accepted"] })],
    [".gitignore", "node_modules/\ndist/\n"],
    ["README.md", readme(name, isPort)],
    ["test/replay.test.js", replayTest],
  ]);
}
