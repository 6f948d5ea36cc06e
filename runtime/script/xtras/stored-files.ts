/** Files are read from the movie's folder, and written to its preferences. No script reaches a real disk. */
import { running } from "../../player/running.ts";
import { setPref } from "../host/host.ts";
import { ownFile, ownPath } from "../host/own-folder.ts";

/** A stored file starts with a mark, so that an empty one differs from a deleted one. */
const [STORED, DELETED] = ["+", "-"];
const PREFIX = "file:";

function keyOf(path: string): string {
  return PREFIX + (ownPath(path) ?? path).toLowerCase();
}

export function readStoredFile(path: string): string | undefined {
  const stored = running().prefs.get(keyOf(path));
  if (stored === undefined) return ownFile(path)?.text;
  return stored === DELETED ? undefined : stored.slice(STORED.length);
}

/** With no text, it deletes the file. */
export function storeFile(path: string, text: string | undefined): void {
  setPref(keyOf(path), text === undefined ? DELETED : STORED + text);
}

/** Of the files that the movie has written, in lower case. */
export function storedFilePaths(): string[] {
  const stored = [...running().prefs].filter(([key, text]) => key.startsWith(PREFIX) && text !== DELETED);
  return stored.map(([key]) => key.slice(PREFIX.length));
}
