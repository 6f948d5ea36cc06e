import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../importer/index.ts";
import { filesUnder } from "../lingo/sources.ts";
import { displayPath, InputError } from "../node/input-error.ts";
import { readMovieFolder } from "../node/movie-folder.ts";
import { namesInOutput } from "../node/output.ts";
import { packageRoot } from "../node/package-root.ts";
import { writeFolder } from "../node/write-folder.ts";
import { baselineOf } from "../project/baseline.ts";
import { projectFiles } from "../project/project-files.ts";
import { startingPage } from "../site/own-page.ts";

const sample = { file: "scripts/bounce.ts", name: "Bounce", handler: { name: "exitFrame", isStatic: false } };

export async function startMovie(folder: string): Promise<void> {
  if (namesInOutput(folder).some((name) => !name.startsWith("."))) {
    throw new InputError(folder, "This folder is not empty. Choose a new one.");
  }
  const starter = await readMovieFolder(join(packageRoot, "tools/starter"));
  const files: Files = new Map(filesUnder(starter.root).map((file) => [file, readFileSync(join(starter.root, file))]));
  const json = String(files.get("movie.json")).replace('  "title"', `  "id": "${randomUUID()}",\n$&`);
  for (const [file, content] of baselineOf(starter)) files.set(`accepted/${file}`, content);
  files.set("movie.json", json).set("accepted/movie.json", json);
  files.set("movie.schema.json", readFileSync(join(packageRoot, "movie.schema.json")));
  for (const [file, text] of projectFiles(folder, false, sample))
    if (!existsSync(join(folder, file))) files.set(file, text);
  for (const [file, content] of await startingPage(starter, starter.data.title ?? "")) files.set(file, content);
  writeFolder(files, folder);
  console.log(`Started a movie. Play it, and edit it as it plays:\n\n  exitframe play ${displayPath(folder)}\n`);
  console.log("Run npm install there, and your editor knows the types, and npm test and npm run build work.");
}
