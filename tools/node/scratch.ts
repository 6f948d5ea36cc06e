/** Temporary folders that are removed however the process ends. */
import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Waits for its input to close, and removes the folders of the last list that it was sent. */
const SWEEPER = `const fs = require("node:fs");
const last = fs.readFileSync(0, "utf8").trim().split("\\n").at(-1);
for (const folder of JSON.parse(last || "[]")) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });`;

/** It has the number of its process, unless an earlier version made it. */
const BESIDE_OUTPUT = /^\.exitframe-(?:probe|partial)-(?:(\d+)-[\da-f]{12}|[A-Za-z\d]{6})$/;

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
  const name = `exitframe-${purpose}-${process.pid}-${randomBytes(6).toString("hex")}`;
  const folder = join(realpathSync(parent), parent === tmpdir() && !BESIDE_OUTPUT.test(`.${name}`) ? name : `.${name}`);
  // The sweeper is told first, so that there is no moment at which the folder could be left.
  folders.add(folder);
  tellSweeper();
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    keepScratch(folder);
    throw error;
  }
  return folder;
}

/** Whether a path is in one of the system's temporary folders that a command made for itself. */
export function isTemporary(path: string): boolean {
  return /exitframe-[a-z]+-\d+-[\da-f]{12}/.test(resolve(path)) && !/\.exitframe-(probe|partial)-/.test(path);
}

export function isScratchName(name: string): boolean {
  return BESIDE_OUTPUT.test(name);
}

/** Removes what a command left in an output folder when it had no chance to clear up, as in a power cut. */
export function sweepLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const [found, owner] = BESIDE_OUTPUT.exec(name) ?? [];
    if (found && !(owner && isRunning(Number(owner)))) rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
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
