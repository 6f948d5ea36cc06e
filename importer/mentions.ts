/** What a movie's scripts and text say about files: the names that they give in full, and those that they hint at. */
import { nameKey } from "../runtime/movie/source.ts";
import { lastStep } from "./file-names.ts";

const setsCastFile =
  /(?<!member\s*\([^\n]*\))\.filename\s*=|(set|into)\s+the\s+filename\s+of\s+(?!member|window|cast\b)/;
const loadsMedia = /filename|importfileinto|netthing|\burl\b|streamname|playfile/;
const readsText = /nettext|netthing|fileio|openfile|bareadini|filextra|bafile|bacopyfile|parseurl|importfileinto/;
const opensMovie = /gotonetmovie|\b(go|play)\b.*\bmovie\b|\bgo\s*\(.*,|\bplay\s*\(.*,|\bwindow\b/;
/** In "score.cgi?game=pool", "pool" may be a file, and "game" is not. */
const queryName = /[?&]\w+=/g;
/** What comes before a string that looks like a file's name, but is a preference's, or a page to leave for. */
const namesNoFile = /\b([gs]etpref|gotonetpage|baopenurl|baopenfile)[\s(]*$/i;
/** `sound playFile` needs no extension. */
const playedName = /playfile\b[^"\n]*"([^"\n]+)"[ )]*$/gm;
const webPage = /\.html?$/;

const tokens = {
  lingo: /--.*|"([^"\r\n]*)"/g,
  typeScript: /\/\/.*|\/\*[\s\S]*?\*\/|"((?:[^"\\\r\n]|\\.)*)"|'((?:[^'\\\r\n]|\\.)*)'|`([^`]*)`/g,
};

/** The strings of a script that could be files' names. What its comments say is no reason to take a file. */
export function stringsOf(script: string, language: keyof typeof tokens): string[] {
  return [...script.matchAll(tokens[language])].flatMap(({ 1: double, 2: single, 3: template, index }) =>
    namesNoFile.test(script.slice(Math.max(0, index - 20), index)) ? [] : (double ?? single ?? template ?? []),
  );
}

export function mayReadText(script: string): boolean {
  return readsText.test(script.toLowerCase());
}

/** A movie's `id` depends on this, so it must not change. */
export function maySave(script: string): boolean {
  return /setpref|fileio|bawrite/i.test(script);
}

export class Mentions {
  /** In lower case, without comments. */
  #scripts = "";
  #all = "";
  #streams = false;
  /** Each string of a script and each line of a text, and each step of those that are paths. */
  readonly #pieces = new Set<string>();
  /** The paths that are given in full, with a slash before each step, by their last step. */
  readonly #paths = new Map<string, Set<string>>();
  /** What is plainly meant as a folder. In a script, a bare word such as "new" is not. */
  readonly #folders = new Set<string>();

  addScript(script: string): void {
    const text = nameKey(script.replace(/\r\n?/g, "\n")).replace(tokens.lingo, (token) =>
      token[0] === "-" ? "" : token,
    );
    this.#scripts += `${text}\n`;
    for (const literal of stringsOf(text, "lingo")) this.addText(literal);
    for (const [, name] of text.matchAll(playedName))
      for (const extension of ["wav", "aif", "aiff", "mp3", "swa"]) this.#addPath(`${name}.${extension}`);
  }

  /** The text of a member, or a string of a script. */
  addText(original: string): string[] {
    const text = nameKey(original);
    this.#all += `${text}\n`;
    const entries = text
      .replace(queryName, "&")
      .split(/["'\r\n?#=&<>,]/)
      .map((entry) => entry.trim());
    for (const piece of entries.flatMap((entry) => entry.split(/[:/\\]/))) this.#pieces.add(piece.trim());
    // A name may have a comma or an apostrophe in it.
    for (const path of [...text.split(/["\r\n]/), ...entries.flatMap((entry) => entry.split(/[\t;|]/))])
      this.#addPath(path.trim());
    return entries;
  }

  /** A data file, or the value of a parameter. These say where files are, so a word alone may be a folder. */
  addSettings(text: string): void {
    for (const entry of this.addText(text)) this.#folders.add(entry);
  }

  /** The address of a sound that plays with no script's help. */
  addStream(url: string): void {
    this.#streams = true;
    this.addText(url);
  }

  get swapsCasts(): boolean {
    return setsCastFile.test(this.#scripts);
  }

  get loadsMedia(): boolean {
    return this.#streams || loadsMedia.test(this.#scripts);
  }

  get playsFiles(): boolean {
    return this.#scripts.includes("playfile");
  }

  get readsText(): boolean {
    return readsText.test(this.#scripts);
  }

  get saves(): boolean {
    return maySave(this.#scripts);
  }

  /** Those of some files that it names in full. Where a path leads to one of them, others of that name are not meant. */
  named(files: readonly string[]): string[] {
    const namesakes = new Map<string, string[]>();
    for (const file of files) {
      const name = nameKey(lastStep(file));
      if (this.#paths.has(name)) namesakes.set(name, [...(namesakes.get(name) ?? []), file]);
    }
    const found = [...namesakes].flatMap(([name, candidates]) => {
      // Most addresses of web pages are links.
      if (webPage.test(name) && !this.#readsOnOneLine(name)) return [];
      return [...(this.#paths.get(name) ?? [])].flatMap((path) => {
        const ends = candidates.filter((file) => path.endsWith(`/${nameKey(file)}`));
        if (ends.length > 0) return ends.sort((a, b) => b.length - a.length).slice(0, 1);
        return candidates.filter((file) => foldersOf(file).every((folder) => this.#folders.has(folder)));
      });
    });
    return [...new Set(found)].sort();
  }

  /** A guess: whether a script could put a file's name together, or names the subfolder that it is in. */
  couldName(path: string): boolean {
    return this.#all.includes(nameKey(lastStep(path))) || this.#spells(path) || this.#namesFolder(path);
  }

  /** Whether a string is just this file's extension, to be put after a name. */
  hasExtensionOf(path: string): boolean {
    return this.#pieces.has(extensionOf(path) || ".");
  }

  /** The names, in lower case, of the programs that its scripts could start. */
  get programs(): string[] {
    return this.#scripts.includes("barunprogram") ? [...this.#pieces].filter((piece) => /.\.exe$/.test(piece)) : [];
  }

  /** A movie is large, and its neighbours are often other games, so there must be more reason to take one. */
  couldOpen(path: string): boolean {
    if (path.includes("/") && !this.#namesFolder(path)) return false;
    const stem = stemKey(path);
    if ([".dir", ".dxr", ".dcr"].some((extension) => this.#pieces.has(stem + extension))) return true;
    if (/^\d+$/.test(stem)) return new RegExp(`movie\\W+${stem}"`).test(this.#scripts);
    return opensMovie.test(this.#scripts) && this.#spells(path);
  }

  #addPath(path: string): void {
    const steps = path.replaceAll("%20", " ").split(/[:/\\]+/);
    const name = steps.at(-1) ?? "";
    for (const folder of steps.slice(0, -1)) this.#folders.add(folder);
    if (extensionOf(name)) this.#paths.set(name, (this.#paths.get(name) ?? new Set()).add(`/${steps.join("/")}`));
    else if (steps.length > 1) this.#folders.add(name);
  }

  #readsOnOneLine(name: string): boolean {
    return this.#scripts.split("\n").some((line) => line.includes(name) && readsText.test(line));
  }

  #namesFolder(path: string): boolean {
    return path.includes("/") && foldersOf(path).every((folder) => this.#pieces.has(folder));
  }

  /** Whether a name is one or two pieces, as in `code & "main"`, with perhaps a number after them. */
  #spells(path: string): boolean {
    const extension = extensionOf(path);
    const isEnd = (end: string): boolean => this.#pieces.has(end) || this.#pieces.has(end + extension);
    const stem = stemKey(path);
    return [stem, stem.replace(/\d+$/, "")].some(
      (name) =>
        (name !== "" && isEnd(name)) ||
        [...name].some(
          (_, at) => at >= 2 && name.length - at >= 2 && this.#pieces.has(name.slice(0, at)) && isEnd(name.slice(at)),
        ),
    );
  }
}

function foldersOf(path: string): string[] {
  return nameKey(path).split("/").slice(0, -1);
}

function extensionOf(path: string): string {
  return /\.\w+$/.exec(path)?.[0].toLowerCase() ?? "";
}

function stemKey(path: string): string {
  return nameKey(lastStep(path)).replace(/\.\w+$/, "");
}
