import { dataFile } from "../runtime/movie/source.ts";
import { type CharacterSet, decodeTextFile } from "./container/character-set.ts";
import { reportFile, safeName } from "./folder.ts";
import type { Job } from "./job.ts";
import { importLimits } from "./limits.ts";
import type { Mentions } from "./mentions.ts";
import { readSmall } from "./source.ts";

/** Copies the text files that scripts could read, for getNetText and FileIO. They keep their paths. */
export async function copyDataFiles(
  { source, folder }: Job,
  mentions: Mentions,
  characters: CharacterSet,
  note: (message: string) => void,
): Promise<void> {
  const isSafe = (name: string): boolean =>
    name.toLowerCase() !== reportFile && name.split("/").every((step) => step === safeName(step));
  const isWanted = (name: string): boolean =>
    mentions.names(name) || (mentions.readsText && !/\.html?$/i.test(name) && mentions.couldName(name));
  const names = source.names.filter((name) => dataFile.test(name) && isSafe(name) && isWanted(name)).sort();
  for (const name of names.filter((each) => !folder.dataFiles.has(each))) {
    const hasRoom = folder.dataFiles.size < importLimits.looseFiles;
    const content = hasRoom ? await readSmall(source, name, importLimits.textSize) : undefined;
    if (!content) {
      note(`may read "${name}", which is past the limits on text files; it is left out`);
      continue;
    }
    const text = decodeTextFile(content, characters.forText(content));
    folder.files.set(name, text);
    folder.dataFiles.add(name);
    mentions.addText(text);
  }
}
