/** The types that values have as a movie plays, noted for `port --learn`. */
import { running } from "../player/running.ts";
import { List, type Value } from "../values/index.ts";
import { finerWord, typeWord } from "./assumptions.ts";

/** Of lists within lists. */
const deepest = 3;
/** A list is looked through each time that it is met, unless it is longer than this. Then it waits in proportion. */
const shortList = 100;

interface History {
  /** Where it has been. Whatever it holds, before or after, counts for them all. */
  readonly places: Set<string>;
  readonly words: Set<string>;
  /** How many places each list that holds it had, when they were last handed down. */
  readonly holders: WeakMap<History, number>;
  credit: number;
}

function wordFor(value: Value): string {
  return finerWord(value) ?? typeWord(value);
}

/** One expression of a script. */
interface Site {
  readonly places: readonly string[];
  lastWord: string | undefined;
}

class NotedList extends List {
  override duplicate(): List {
    const copy = super.duplicate();
    running().part(SeenTypes).noteCopy(this, copy);
    return copy;
  }
}

/** The types that one player has seen, by the compiler's name for where. The items of a list at `x` are at `x[]`. */
export class SeenTypes {
  readonly byPlace = new Map<string, Set<string>>();
  readonly #sites = new Map<string, Site>();
  readonly #histories = new WeakMap<List, History>();

  /** `where` has a place on each line. */
  note(value: Value, where: string): void {
    let site = this.#sites.get(where);
    if (!site) {
      site = { places: where.split("\n"), lastWord: undefined };
      this.#sites.set(where, site);
    }
    const word = wordFor(value);
    if (word !== site.lastWord) for (const place of site.places) this.#add(place, word);
    site.lastWord = word;
    if (value instanceof List) this.#follow(value, site.places, 1);
  }

  #add(place: string, word: string): void {
    this.byPlace.set(place, (this.byPlace.get(place) ?? new Set()).add(word));
  }

  #historyOf(list: List): History {
    let history = this.#histories.get(list);
    if (!history) {
      history = { places: new Set(), words: new Set(), holders: new WeakMap(), credit: list.count };
      this.#keep(list, history);
    }
    return history;
  }

  #keep(list: List, history: History): void {
    this.#histories.set(Object.setPrototypeOf(list, NotedList.prototype), history);
  }

  /** A port checks a copy's items as it does the original's, so the two have one history. */
  noteCopy(original: List, copy: List): void {
    this.#keep(copy, this.#historyOf(original));
  }

  #follow(list: List, places: readonly string[], depth: number): void {
    const history = this.#historyOf(list);
    for (const place of places) {
      if (history.places.has(place)) continue;
      history.places.add(place);
      history.credit = list.count;
      for (const word of history.words) this.#add(`${place}[]`, word);
    }
    history.credit += shortList;
    if (history.credit < list.count) return;
    history.credit = 0;
    for (const item of list.items) this.#item(history, item, depth);
  }

  #item(history: History, item: Value, depth: number): void {
    const word = wordFor(item);
    if (!history.words.has(word)) for (const place of history.places) this.#add(`${place}[]`, word);
    history.words.add(word);
    if (!(item instanceof List) || depth >= deepest) return;
    const { holders } = this.#historyOf(item);
    if (holders.get(history) === history.places.size) return;
    holders.set(history, history.places.size);
    const shallow = [...history.places].filter((place) => !place.endsWith("[]".repeat(deepest - 1)));
    this.#follow(
      item,
      shallow.map((place) => `${place}[]`),
      depth + 1,
    );
  }
}

export function saw(value: Value, where: string): Value {
  running().part(SeenTypes).note(value, where);
  return value;
}

/** Notes whatever is stored in an object's fields from now on, by any way. */
export function noteFields(instance: object, fields: readonly [field: string, where: string][]): void {
  for (const [field, where] of fields) {
    let held: Value;
    const set = (value: Value): void => {
      held = saw(value, where);
    };
    Object.defineProperty(instance, field, { enumerable: true, get: () => held, set });
  }
}
