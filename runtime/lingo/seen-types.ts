/** The types that values have as a movie plays, noted for `port --learn`. */
import { running } from "../player/running.ts";
import type { Value } from "../values/index.ts";
import { isData, typeWord } from "./checks.ts";

/** The words for the types that one player has seen, by the compiler's name for where. */
export class SeenTypes {
  readonly bySite = new Map<string, Set<string>>();

  note(site: string, word: string): void {
    if (!this.bySite.get(site)?.add(word)) this.bySite.set(site, new Set([word]));
  }
}

export function saw(value: Value, site: string): Value {
  running().part(SeenTypes).note(site, typeWord(value));
  return value;
}

/** For what `value` is given. */
export function sawText(text: Value, site: string): Value {
  running()
    .part(SeenTypes)
    .note(site, isData(text) ? "data" : "code");
  return text;
}
