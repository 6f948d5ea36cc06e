/** How long the built command takes to start. With DIRECTOR_FILE, also how long to that movie's first frame. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommand } from "../../dev/package/command.ts";
import { race } from "./measure.ts";

const LIBRARY_ALONE = `import { readFileSync } from "node:fs";
import { DirectorFile } from "projectorrays/node";
(await DirectorFile.read(readFileSync(process.argv[2]))).dumpScripts();`;

const node =
  (...args) =>
  () =>
    execFileSync(process.execPath, args, { stdio: "pipe" });

export const readsDirectorFile = true;

export default async function* () {
  const { DIRECTOR_FILE } = process.env;
  // Inside the package, where its libraries are found.
  mkdirSync("dist", { recursive: true });
  const folder = mkdtempSync("dist/bench-");
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  try {
    await buildCommand(folder);
    const run = (movie) => node(join(folder, "main.js"), "run", movie);
    const [line, bare] = race([
      run(write("line.ls", "on startMovie\nput 1\nend")),
      node(write("line.js", "console.log(1)")),
    ]);
    yield { name: "run of one line, to Node running one line", value: line / bare, unit: "times", atMost: 3 };
    if (!DIRECTOR_FILE) return;
    const [ours, library] = race([run(DIRECTOR_FILE), node(write("read.js", LIBRARY_ALONE), DIRECTOR_FILE)], 5);
    yield { name: "run of the Director file's first frame", value: ours, unit: "ms" };
    yield { name: "  To projectorrays reading and decompiling it", value: ours / library, unit: "times", atMost: 1.5 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
