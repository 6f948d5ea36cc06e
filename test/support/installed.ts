import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import "./command.ts";
import { userEnvironment as env, projectRoot } from "./files.ts";

export const shell = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Packs a copy of the working tree with this run's build, which other tests are using and so must not be made again. */
export function pack(folder) {
  const files = shell(projectRoot, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  for (const file of [...files, "dist"])
    if (existsSync(join(projectRoot, file))) cpSync(join(projectRoot, file), join(folder, file), { recursive: true });
  shell(folder, "npm", "pkg", "delete", "scripts.prepare");
  return join(folder, shell(folder, "npm", "pack", "--silent").trim());
}

/** A user's project, with exitframe installed from a tarball. */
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
