import type { SaveStorage } from "../../player/host/host.ts";
import { Stored } from "../stored.ts";
import { database } from "./database.ts";
import { type LargeSave, LargeSaves } from "./large-saves.ts";

type Values = Record<string, string>;

/** In characters. Every site of a host shares five million, and each save writes all of a movie's again. */
const LOCAL_SHARE = 256_000;
const FULL = "The game could not save, because this browser has no room. What it saved before is kept.";
const BLOCKED = "This browser does not let the game save. Your progress lasts until you leave the page.";

function entryOf(name: string): Stored<object> {
  return new Stored(`prefs:${name}`, 1, (values) => values instanceof Object, "values");
}

function isSmall(values: Values): boolean {
  return Object.values(values).reduce((sum, { length }) => sum + length, 0) <= LOCAL_SHARE;
}

/**
 * A movie's preferences and files, kept on the device. Local storage comes first, since it says at once whether it has
 * room, and still works as a page closes.
 */
export class Saves implements SaveStorage {
  readonly name: string;
  isClosing = false;
  private readonly entry: Stored<object>;
  private readonly large: LargeSaves;
  private readonly inherited: object | undefined;
  private known = new Map<string, string>();
  private hasSaidBlocked = false;

  constructor(
    [name, ...earlier]: readonly [string, ...string[]],
    readonly tell: (text: string) => void,
  ) {
    this.name = name;
    this.entry = entryOf(name);
    const isNew = !this.entry.read();
    // They are copied and not moved, since another game of that title may own some of them.
    this.inherited = isNew ? earlier.map((each) => entryOf(each).read()).find(Boolean) : undefined;
    if (this.inherited && isSmall(this.local())) this.entry.write(this.inherited);
    this.large = new LargeSaves(name, isNew ? earlier : [], (lost) => {
      if (!this.entry.write({ ...this.local(), [lost.name]: lost.value })) tell(FULL);
    });
  }

  /** A movie that has large saves must wait for this before it starts. */
  get loading(): Promise<void> | undefined {
    return this.large.loading;
  }

  all(): Values {
    this.changes();
    return Object.fromEntries(this.known);
  }

  /** What has been stored since the last call, by another page, or has come back after a save was lost. */
  changes(): [name: string, value: string][] {
    const local = this.local();
    const values = new Map(Object.entries(local));
    for (const { name, value, over } of this.large.saves.values())
      if (!values.has(name) || local[name] === over) values.set(name, value);
    const changes = [...values].filter(([name, value]) => this.known.get(name) !== value);
    for (const [name, value] of changes) this.known.set(name, value);
    return changes;
  }

  keep(name: string, value: string): boolean {
    // Read again first, since another copy of the movie may have written since.
    const local = this.local();
    const values = { ...local, [name]: value };
    const keepLocally = (): boolean => {
      if (!this.entry.write(values)) return false;
      this.large.delete(name);
      return true;
    };
    const keepLarge = (): boolean =>
      this.large.put({ name, value, over: Object.hasOwn(local, name) ? local[name] : undefined });
    const isKept = isSmall(values) || this.isClosing ? keepLocally() || keepLarge() : keepLarge() || keepLocally();
    if (!isKept && !this.isBlocked) return this.refuse();
    if (!isKept && !this.hasSaidBlocked) this.tell(BLOCKED);
    this.hasSaidBlocked ||= !isKept;
    this.known.set(name, value);
    return true;
  }

  /** Puts others in place of all of them. If those do not fit, the earlier ones stay. */
  replace(values: Values): boolean {
    const [local, large] = [this.local(), [...this.large.saves.values()]];
    const write = (small: Values, others: readonly Omit<LargeSave, "movie">[]): boolean => {
      for (const name of [...this.large.saves.keys()]) this.large.delete(name);
      // An entry, even an empty one, keeps the saves of an earlier name from coming back.
      return this.entry.write(small) && others.every((save) => this.large.put(save));
    };
    const asLarge = Object.entries(values).map(([name, value]) => ({ name, value, over: undefined }));
    const isKept = (isSmall(values) && write(values, [])) || write({}, asLarge);
    if (!isKept) write(local, large);
    this.known.clear();
    return isKept;
  }

  hasRoom(characters: number): boolean {
    if ((database?.room ?? 0) >= characters || this.isBlocked) return true;
    try {
      localStorage.setItem("exitframe:probe", " ".repeat(characters));
      localStorage.removeItem("exitframe:probe");
      return true;
    } catch {
      return this.refuse();
    }
  }

  close(): void {
    this.large.close();
  }

  /** Then there is no earlier save to lose, and the movie keeps its own for as long as the page is open. */
  private get isBlocked(): boolean {
    try {
      return localStorage.length < 0;
    } catch {
      return database === undefined;
    }
  }

  private refuse(): false {
    this.tell(FULL);
    return false;
  }

  private local(): Values {
    const values = Object.entries(this.entry.read() ?? this.inherited ?? {});
    return Object.fromEntries(values.filter(([, value]) => typeof value === "string"));
  }
}
