import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { displayPath, InputError } from "../node/input-error.ts";
import { packageRoot } from "../node/package-root.ts";

export function startMovie(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new InputError(folder, "This folder is not empty. Choose a new one.");
  }
  cpSync(join(packageRoot, "tools/starter"), folder, { recursive: true });
  cpSync(join(packageRoot, "movie.schema.json"), join(folder, "movie.schema.json"));
  console.log(`Started a movie. Play it, and edit it as it plays:\n\n  exitframe play ${displayPath(folder)}`);
}
