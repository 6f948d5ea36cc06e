/** The movie that was last dropped on the gallery, kept in the browser so that the study page can open it. */
import { get, set } from "idb-keyval";

/** A movie folder in memory, by path. */
export type FolderFiles = ReadonlyMap<string, Uint8Array | string>;

/** Its name in the study page's address. */
export const DROPPED = "dropped";

const KEY = "exitframe:dropped";
const VERSION = 1;

export function keepDropped(files: FolderFiles): Promise<void> {
  return set(KEY, { version: VERSION, files });
}

export async function droppedFiles(): Promise<FolderFiles> {
  const kept = await get<{ version: number; files: FolderFiles }>(KEY);
  if (kept?.version !== VERSION) throw new Error("No movie has been dropped. Drop a Director file on the gallery.");
  return kept.files;
}
