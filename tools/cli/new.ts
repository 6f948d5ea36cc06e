import { cpSync, existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import { readMovieFolder } from "../node/movie-folder.ts";
import { namesInOutput } from "../node/output.ts";
import { packageRoot } from "../node/package-root.ts";
import { acceptMovie } from "../project/baseline.ts";
import { projectFiles } from "../project/project-files.ts";

export async function startMovie(folder: string): Promise<void> {
  if (namesInOutput(folder).some((name) => !name.startsWith("."))) {
    throw new InputError(folder, "This folder is not empty. Choose a new one.");
  }
  mkdirSync(folder, { recursive: true });
  cpSync(join(packageRoot, "tools/starter"), realpathSync(folder), { recursive: true });
  cpSync(join(packageRoot, "movie.schema.json"), join(folder, "movie.schema.json"));
  for (const [file, text] of projectFiles(folder, false)) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path)) writeFileSync(path, text);
  }
  await acceptMovie(await readMovieFolder(folder));
  console.log(`Started a movie. Play it, and edit it as it plays:\n\n  exitframe play ${displayPath(folder)}\n`);
  console.log("Run npm install there, and your editor knows the types, and npm test and npm run build work.");
}
