/** What a machine with no menu bar, voice or proxy answers. */

import { running } from "../../player/running.ts";
import type { Value } from "../../values/index.ts";
import { toBoolean } from "../../values/index.ts";
import { moviePath } from "./own-folder.ts";

/** Removes the menu bar, of which there is none. A member's menus are a warning. */
export function installMenu(menus?: Value): void {
  if (toBoolean(menus)) running().warn("installMenu shows nothing: there is no menu bar.");
}

/**
 * 6.0: a video runs on the movie's clock, though it is not shown.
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
