/** What a movie's scripts and text say about files. Names are often computed, so these are generous guesses. */
import { lastStep } from "./file-names.ts";

const setsCastFile =
  /(?<!member\s*\([^\n]*\))\.filename\s*=|(set|into)\s+the\s+filename\s+of\s+(?!member|window|cast\b)/;
const loadsMedia = /filename|importfileinto|netthing|\burl\b|streamname|playfile/;
const readsText = /nettext|netthing|fileio|bareadini|filextra|bafile|parseurl|importfileinto/;
const opensMovie = /gotonetmovie|\b(go|play)\b.*\bmovie\b|\bgo\s*\(.*,|\bplay\s*\(.*,|\bwindow\b/;
/** In "score.cgi?game=pool", "pool" may be a file, and "game" is not. */
const queryName = /[?&]\w+=/g;

export class Mentions {
  #scripts = "";
  #all = "";
  #streams = false;
  /** Each string of a script and each line of a text, and each step of those that are paths. */
  readonly #pieces = new Set<string>();

  addScript(script: string): void {
    const text = script.normalize("NFC").toLowerCase();
    this.#scripts += `${text}\n`;
    for (const [, literal = ""] of text.matchAll(/"([^"\n]*)"/g)) this.addText(literal);
  }

  /** The text of a member or a data file, or the value of a parameter. */
  addText(original: string): void {
    const text = original.normalize("NFC").toLowerCase();
    this.#all += `${text}\n`;
    for (const piece of text.replace(queryName, "&").split(/["'\r\n:/\\?#=&<>,]/)) this.#pieces.add(piece.trim());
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

  /** Whether a file's whole name is there. */
  names(path: string): boolean {
    return this.#all.includes(key(lastStep(path)));
  }

  /** Whether a script could put a file's name together, or names the subfolder that it is in. */
  couldName(path: string): boolean {
    return this.names(path) || this.#spells(path) || this.#namesFolder(path);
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

  #namesFolder(path: string): boolean {
    const folders = key(path).split("/").slice(0, -1);
    return folders.length > 0 && folders.every((folder) => this.#pieces.has(folder));
  }

  /** Whether a name is one or two pieces, as in `code & "main"`, with perhaps a number after them. */
  #spells(path: string): boolean {
    const extension = /\.\w+$/.exec(key(path))?.[0] ?? "";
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

function key(name: string): string {
  return name.normalize("NFC").toLowerCase();
}

function stemKey(path: string): string {
  return key(lastStep(path)).replace(/\.\w+$/, "");
}
