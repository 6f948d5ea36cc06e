import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { projectRoot } from "./files.ts";

/** Without what `npm test` and Vitest put in it, as in a user's own terminal. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV|NODE_PATH)/.test(name),
  ),
);

export const shell = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A git repository that holds the working tree as it is now. */
export function snapshotRepository(folder) {
  const files = shell(projectRoot, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of files)
    if (existsSync(join(projectRoot, file))) cpSync(join(projectRoot, file), join(folder, file));
  shell(folder, "git", "init", "--quiet");
  shell(folder, "git", "add", ".");
  shell(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--message=Snapshot",
  );
  return folder;
}

/** A user's project, with exitframe installed from a tarball or a git address. */
export function install(folder, from) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  shell(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", from);
  const bin = join(folder, "node_modules/.bin/exitframe");
  return {
    folder,
    exitframe: (...args) => shell(folder, bin, ...args),
    /** Starts `exitframe play` for one test, and gives its address. */
    async play(...args) {
      const server = spawn(bin, ["play", ...args, "--port", "0"], {
        cwd: folder,
        env,
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => server.kill());
      const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      return /http\S+/.exec(output)[0];
    },
  };
}
