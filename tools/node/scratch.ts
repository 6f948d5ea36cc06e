/** Temporary folders that are removed however the process ends. */
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Waits for its input to close, and removes the folders of the last list that it was sent. */
const SWEEPER = `const fs = require("node:fs");
const last = fs.readFileSync(0, "utf8").trim().split("\\n").at(-1);
for (const folder of JSON.parse(last || "[]")) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });`;

const folders = new Set<string>();
let sweepsAfterSignals = false;
let sweeper: ChildProcess | undefined;

process.once("exit", () => {
  for (const folder of folders) removeScratch(folder);
  sweeper?.kill();
});

/**
 * Has a second process clear up if this one is ended by a signal. A signal handler could not do it: none runs while
 * a movie is playing, so Ctrl-C would seem to do nothing.
 */
export function sweepAfterSignals(): void {
  sweepsAfterSignals = true;
}

export function makeScratch(purpose: string, parent = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(join(parent, `.exitframe-${purpose}-`.slice(parent === tmpdir() ? 1 : 0))));
  folders.add(folder);
  tellSweeper();
  return folder;
}

export function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  keepScratch(folder);
}

/** The folder has become a result, and stays. */
export function keepScratch(folder: string): void {
  folders.delete(folder);
  tellSweeper();
}

function tellSweeper(): void {
  if (!sweepsAfterSignals) return;
  if (!sweeper) {
    const env = { ...process.env, NODE_OPTIONS: "" };
    sweeper = spawn(process.execPath, ["-e", SWEEPER], { detached: true, env, stdio: ["pipe", "ignore", "inherit"] });
    // The command works without it.
    sweeper.on("error", () => {}).unref();
    (sweeper.stdin as Socket).on("error", () => {}).unref();
  }
  sweeper.stdin?.write(`${JSON.stringify([...folders])}\n`);
}
