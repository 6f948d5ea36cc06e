/** Temporary folders, which are removed when the process ends or is interrupted. */
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** It has the number of its process, unless an earlier version made it. */
const BESIDE_OUTPUT = /^\.exitframe-(?:probe|partial)-(?:(\d+)-[\da-f]{12}|[A-Za-z\d]{6})$/;

const folders = new Set<string>();

function removeAll(): void {
  for (const folder of folders) removeScratch(folder);
}

process.once("exit", removeAll);

/** Node calls this only between tasks, so Ctrl-C cannot cut short the filling of an output folder. */
function endBySignal(signal: NodeJS.Signals): void {
  // Whoever else listens decides what becomes of the process.
  if (process.listenerCount(signal) > 1) return;
  removeAll();
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, endBySignal);
}

/** Long work calls this as it goes, or Ctrl-C would seem to do nothing. One turn of Node's loop may not poll. */
export async function heedSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

export function makeScratch(purpose: string, parent = tmpdir()): string {
  const name = `exitframe-${purpose}-${process.pid}-${randomBytes(6).toString("hex")}`;
  const folder = join(realpathSync(parent), parent === tmpdir() && !BESIDE_OUTPUT.test(`.${name}`) ? name : `.${name}`);
  for (const signal of SIGNALS) if (!process.listeners(signal).includes(endBySignal)) process.on(signal, endBySignal);
  mkdirSync(folder, { mode: 0o700 });
  folders.add(folder);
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
  void heedSignals().then(() => folders.size === 0 && stopListening());
}
