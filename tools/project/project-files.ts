/** What makes a movie folder a project: with these, `npm install`, `npm start`, `npm test` and `npm run build` work. */
import { basename, resolve } from "node:path";
import { dependencyOnExitframe } from "./dependency.ts";
import { type Sample, testFiles } from "./test-files.ts";
import { compilerOptions } from "./type-check.ts";

function readme(name: string, isPort: boolean): string {
  const original = `
\`original/\` is the movie as it was, with its Lingo. Search the TypeScript for \`NOT PORTED\` to find what needs your hand.
`;
  return `# ${name}

A movie for exitframe. \`movie.json\` has its stage, cast and score, and names its scripts.
\`index.html\` is its web page, and the files in \`public/\` go beside that. Both are yours to edit.
${isPort ? original : ""}
| command | does |
| --- | --- |
| \`npm install\` | Gets exitframe and Vitest. Run it once |
| \`npm start\` | Plays the movie in a browser, and reloads it when you save |
| \`npm test\` | Checks the types and the names in strings, runs the unit tests in \`test/\`, and finds the first moment at which the movie differs from ${isPort ? "`original/`, or from `accepted/` once there is one" : "`accepted/`"} |
| \`npm run accept\` | Copies the movie to \`accepted/\`, when a difference is one that you meant |
| \`npm run build\` | Writes \`dist/\`, a static site for any web server |

The replay test plays each \`NAME.txt\` in \`recordings/\`, so add your own there. With none, it makes up its input.
`;
}

export function projectFiles(folder: string, isPort: boolean, sample: Sample | undefined): Map<string, string> {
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
      test: "exitframe check . && vitest run",
      accept: "exitframe accept .",
      build: "exitframe build . --out dist",
    },
    dependencies: { exitframe: dependencyOnExitframe() },
    devDependencies: { vitest: "^4.1.12" },
  };
  const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
  return new Map([
    ["package.json", json(manifest)],
    ["tsconfig.json", json({ compilerOptions, exclude: ["node_modules", "dist", "public", "original", "accepted"] })],
    [".gitignore", "node_modules/\ndist/\n"],
    ["README.md", readme(name, isPort)],
    ...testFiles(sample),
  ]);
}
