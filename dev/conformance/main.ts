/** `npm run -s conformance -- FOLDER`: runs the unit movies, `T_*.DIR`, and the ink movies, `INK*.DIR`, of a folder. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { printable } from "../../tools/cli/failure.ts";
import { judgeInkMovie, judgeUnitMovie, type Verdict } from "./verdicts.ts";

const [given] = process.argv.slice(2);
const folder = given && resolve(process.env.INIT_CWD ?? ".", given);
if (!folder) {
  console.error("Usage: npm run -s conformance -- FOLDER");
  process.exit(2);
}

const isFolder = existsSync(folder) && statSync(folder).isDirectory();
const movies = isFolder ? readdirSync(folder).filter((name) => /^(T_|INK).*\.DIR$/i.test(name)) : [];
if (movies.length === 0) {
  console.error(
    `${given}:1:1: ${isFolder ? "This folder has no T_*.DIR or INK*.DIR movie." : "There is no such folder."}`,
  );
  process.exit(1);
}

for (const name of movies.sort()) {
  const judge = /^T_/i.test(name) ? judgeUnitMovie : judgeInkMovie;
  const { failure, detail } = await judge(join(folder, name)).catch(
    (error: Error): Verdict => ({ failure: error.message }),
  );
  const result = failure === undefined ? `pass${detail ? `: ${detail}` : ""}` : `fail: ${failure}`;
  console.log(printable(`${name.slice(0, -".DIR".length)} ${result}`).replaceAll("\n", " "));
  if (failure !== undefined) process.exitCode = 1;
}
