/** The files in a zip, under the names that they had. Windows and a Mac each store a name their own way, and do not say so. */
import { BlobReader, BlobWriter, type Entry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { lastStep } from "../../importer/file-names.ts";
import { textOfFile } from "../../importer/text.ts";
import type { ChosenFile } from "./chosen-files.ts";

/** A small zip can unpack to more than a page can hold. */
const MOST_UNPACKED = 1_000_000_000;
/** Among the systems that a zip can say it was made on. */
const CLASSIC_MAC = 7;

export async function filesInZip(zip: File, isWanted: (path: string) => boolean): Promise<ChosenFile[]> {
  const refuse = (why: string, cause?: unknown): never => {
    throw new Error(`${zip.name} ${why}.`, { cause });
  };
  const damaged = (cause: unknown): never => refuse("is damaged, or is not a zip file", cause);
  const entries = await new ZipReader(new BlobReader(zip), { useWebWorkers: false }).getEntries().catch(damaged);
  if (entries.some(({ encrypted }) => encrypted)) refuse("needs a password. Unpack it, and drop its folder");
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > MOST_UNPACKED)
    refuse("holds more than a gigabyte");
  const files: ChosenFile[] = [];
  for (const entry of entries) {
    const path = nameOf(entry).replaceAll("\\", "/");
    if (entry.directory || !isWanted(path)) continue;
    const content = await entry.getData(new BlobWriter(), { checkSignature: true }).catch(damaged);
    files.push(Object.assign(new File([content], lastStep(path)), { path }));
  }
  return files;
}

function nameOf({ filename, filenameUTF8, rawFilename, versionMadeBy }: Entry): string {
  return (!filenameUTF8 && versionMadeBy >> 8 === CLASSIC_MAC && textOfFile(rawFilename, "macintosh")) || filename;
}
