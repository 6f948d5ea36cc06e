/** What a machine with no menu bar, CD drive, voice or proxy answers. */

import { running } from "../../player/running.ts";
import type { Value } from "../../values/index.ts";
import { toBoolean, toText } from "../../values/index.ts";
import { halt } from "../navigation.ts";
import { moviePath } from "./own-folder.ts";

/** Removes the menu bar, of which there is none. A member's menus are a warning. */
export function installMenu(menus?: Value): void {
  if (toBoolean(menus)) running().warn("installMenu shows nothing: there is no menu bar.");
}

/** There are no devices for Windows' Media Control Interface. Any command but one that stops or closes is a warning. */
export function mci(command: string): void {
  if (!/^\s*(stop|close|pause)\b/i.test(toText(command)))
    running().warn(`mci "${toText(command)}" does nothing: there is no such device.`);
}

/**
 * 6.0, since videos play.
 * @float
 */
export function quickTimeVersion(): number {
  return 6;
}

/** 0: there is no speech. */
export function voiceInitialize(): number {
  return 0;
}

/** 0: there is no speech. */
export function voiceCount(): number {
  return 0;
}

/** VOID: the browser chooses any proxy. Setting one is a warning. */
export function proxyServer(...settings: Value[]): void {
  if (settings.length > 1) running().warn("proxyServer changes nothing: the browser chooses any proxy.");
}

/** The same as `the moviePath`: a movie reaches no other folder. */
export function getOSDirectory(): string {
  return moviePath();
}

function refuse(command: string): void {
  running().warn(`${command} does nothing: a movie cannot reach the computer.`);
}

/** Director 4's `mci` that waits for its device. */
export function mciWait(command: string): void {
  mci(command);
}

/** Prints nothing, with a warning. */
export function printFrom(..._framesAndScale: Value[]): void {
  refuse("printFrom");
}

/** Copies nothing, with a warning. */
export function copyToClipBoard(_member: Value): void {
  refuse("copyToClipBoard");
}

/** Pastes nothing, with a warning. */
export function pasteClipBoardInto(_member: Value): void {
  refuse("pasteClipBoardInto");
}

/** Leaves the page as it is, with a warning. */
export function appMinimize(): void {
  refuse("appMinimize");
}

/** Saves nothing, with a warning. */
export function saveMovie(_file?: string): void {
  refuse("saveMovie");
}

/** Opens nothing, with a warning: Windows has no resource files. */
export function openResFile(_file: string): void {
  refuse("openResFile");
}

/** Has nothing to do: no resource file is open. */
export function closeResFile(_file?: string): void {}

/** Stops the movie, and leaves the computer on. */
export function shutDown(): never {
  halt();
}

/** Stops the movie, and leaves the computer as it is. */
export function restart(): never {
  halt();
}
