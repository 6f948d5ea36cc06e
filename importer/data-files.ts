import { dataFile, nameKey } from "../runtime/movie/source.ts";
import { type CharacterSet, decodeTextFile } from "./container/character-set.ts";
import { isDirectorFile } from "./file-names.ts";
import { reportFile } from "./folder.ts";
import type { Job } from "./job.ts";
import { importLimits } from "./limits.ts";
import { linkedType } from "./linked-types.ts";
import type { Mentions } from "./mentions.ts";
import { readSmall } from "./source.ts";

/** What an import or a project writes itself, and what Node or the compiler would take for code. */
const reserved = /(^|\/)(movie|cast|package|tsconfig)\.json$|^score\.json$|\.(ls|[cm]?[jt]sx?)$/;
const notOnEveryDisk = /[<>:"\\|?*\p{Cc}]|(^|\/)\.|[. ](\/|$)/u;

/** Copies the text files that scripts read, for getNetText and FileIO. They keep their paths. */
export async function copyDataFiles(
  { source, folder, choice, home }: Job,
  mentions: Mentions,
  characters: CharacterSet,
  note: (message: string) => void,
): Promise<void> {
  const candidates = source.names.filter((name) => !isDirectorFile(name) && !linkedType(name));
  const pick = (): string[] =>
    mentions.readsText
      ? choice.pick(candidates, home, mentions, (name) => dataFile.test(name))
      : candidates.filter((name) => choice.isWanted(home + name));
  const copy = async (name: string): Promise<string | undefined> => {
    const path = name.normalize("NFC");
    if (nameKey(name) === reportFile || reserved.test(nameKey(name)) || notOnEveryDisk.test(name))
      return "has a name that a movie's folder cannot use";
    if (folder.files.has(path) && !folder.dataFiles.has(path)) return "has the name of a member's file";
    const hasRoom = folder.dataFiles.size < importLimits.looseFiles;
    const content = hasRoom ? await readSmall(source, name, importLimits.textSize) : undefined;
    if (!content) return "is past the limits on text files";
    const text = decodeTextFile(content, characters.forText(content));
    if (!dataFile.test(name) && text.includes("\0"))
      return "is not text, nor a picture or a sound that scripts can load";
    if ((folder.files.get(path) ?? text) !== text) return "has the name of another movie's file";
    folder.files.set(path, text);
    folder.dataFiles.add(path);
    mentions.addSettings(text);
    return undefined;
  };
  // One file may name the next.
  const tried = new Set<string>();
  for (let names = pick(); names.length > 0; names = pick().filter((name) => !tried.has(name))) {
    for (const name of names) {
      tried.add(name);
      const fault = await copy(name);
      if (fault) folder.leftOut.add(home + name);
      if (fault) note(`may read "${name}", which ${fault}; it is left out`);
    }
  }
}
