/** The types that values have as a movie plays, noted for `port --learn`. */
import { running } from "../player/running.ts";
import { List, type Value } from "../values/index.ts";
import { typeWord } from "./assumptions.ts";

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

/** Scripts write 0 and FALSE for an object that is not there, so those have words of their own. */
function wordFor(value: Value): string {
  return value === 0 || value === false ? String(value) : typeWord(value);
}

/** The types that one player has seen, by the compiler's name for where. The items of a list at `x` are at `x[]`. */
export class SeenTypes {
  readonly byPlace = new Map<string, Set<string>>();
  readonly #histories = new WeakMap<List, History>();

  note(value: Value, places: readonly string[]): void {
    const word = wordFor(value);
    for (const place of places) this.#add(place, word);
    if (value instanceof List) this.#follow(value, places, 1);
  }

  #add(place: string, word: string): void {
    this.byPlace.set(place, (this.byPlace.get(place) ?? new Set()).add(word));
  }

  #historyOf(list: List): History {
    let history = this.#histories.get(list);
    if (!history) {
      history = { places: new Set(), words: new Set(), holders: new WeakMap(), credit: list.count };
      this.#histories.set(list, history);
    }
    return history;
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

export function saw(value: Value, ...places: string[]): Value {
  running().part(SeenTypes).note(value, places);
  return value;
}
