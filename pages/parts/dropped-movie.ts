/** The movie that was last dropped on the gallery, kept in the browser so that the study page can open it. */
import { get, set } from "idb-keyval";
import type { Imported } from "../../importer/index.ts";

/** A movie folder in memory, by path. */
export type FolderFiles = ReadonlyMap<string, Uint8Array | string>;

/** Its name in the study page's address. */
export const DROPPED = "dropped";

const KEY = "exitframe:dropped";
const VERSION = 1;

/** Version 0.1.0 kept only the files. */
export interface Dropped extends Partial<Pick<Imported, "taken" | "mayWant">> {
  readonly files: FolderFiles;
}

export function keepDropped({ files, taken, mayWant }: Dropped): Promise<void> {
  return set(KEY, { version: VERSION, files, taken, mayWant });
}

export async function droppedMovie(): Promise<Dropped> {
  const kept = await get<Dropped & { version: number }>(KEY);
  if (kept?.version !== VERSION) throw new Error("No movie has been dropped. Drop a Director file on the gallery.");
  return kept;
}
