/** The `exitframe` command as it is shipped, which also starts several times faster than its source. */
import { execFile, spawnSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { projectRoot, TSX, userEnvironment } from "./files.ts";
import { oncePerRun } from "./once-per-run.ts";

await oncePerRun("package's build", () =>
  promisify(execFile)(process.execPath, [...TSX, "dev/package/build.ts"], { cwd: projectRoot, env: userEnvironment }),
);

export const commandFile = join(projectRoot, "dist/tools/cli/main.js");

export function cli(args, cwd = projectRoot) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [commandFile, ...args], {
    cwd,
    env: userEnvironment,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}
