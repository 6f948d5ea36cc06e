/** The saves that local storage has no room for. */
import { type Database, database, openDatabase, resultOf, STORE } from "./database.ts";

export interface LargeSave {
  readonly movie: string;
  readonly name: string;
  readonly value: string;
  /** What local storage had under this name at the time. Any other value there is newer than this one. */
  readonly over: string | undefined;
}

/** A script cannot wait for a database, so this keeps one movie's in memory, and writes behind. */
export class LargeSaves {
  saves = new Map<string, LargeSave>();
  /** While saves that the movie is known to have are being read. */
  loading: Promise<void> | undefined;
  private otherPages: BroadcastChannel | undefined;
  private writes = 0;

  /** If the movie has none, it is given those of the first of the `earlier` names that has. */
  constructor(
    private readonly movie: string,
    earlier: readonly string[],
    private readonly onLoss: (save: LargeSave) => void,
  ) {
    this.otherPages = new BroadcastChannel(`exitframe:saves:${movie}`);
    this.otherPages.onmessage = (): void => this.reload();
    const owner = (): string | undefined => [movie, ...earlier].find((name) => database?.movies.has(name));
    const start = async (): Promise<void> => {
      await openDatabase();
      const name = owner();
      if (name === movie) await this.load();
      else if (name !== undefined) for (const save of await read(name)) this.put(save);
    };
    const started = start()
      .catch(() => {})
      .then(() => (this.loading = undefined));
    this.loading = owner() === undefined ? undefined : started;
  }

  /** Says whether it was taken. If the disk then refuses it after all, the earlier one comes back. */
  put(given: Omit<LargeSave, "movie">): boolean {
    const save = { ...given, movie: this.movie };
    const growth = save.value.length - (this.saves.get(save.name)?.value.length ?? 0);
    if (!database?.room || growth > database.room || !this.change(database, (store) => store.put(save), save))
      return false;
    database.room -= growth;
    database.movies.add(this.movie);
    this.saves.set(save.name, save);
    return true;
  }

  delete(name: string): void {
    if (database && this.saves.delete(name)) this.change(database, (store) => store.delete([this.movie, name]));
  }

  /** What has been written is still finished. */
  close(): void {
    this.otherPages?.close();
    this.otherPages = undefined;
  }

  private change(opened: Database, action: (store: IDBObjectStore) => void, save?: LargeSave): boolean {
    try {
      const transaction = opened.connection.transaction(STORE, "readwrite");
      action(transaction.objectStore(STORE));
      transaction.oncomplete = (): void => this.otherPages?.postMessage(0);
      transaction.onabort = (): void => {
        opened.room = 0;
        this.reload();
        if (save && this.saves.get(save.name) === save) this.onLoss(save);
      };
      // The page may be closing, and never come back to it.
      transaction.commit();
      this.writes++;
      return true;
    } catch {
      return false;
    }
  }

  private reload(): void {
    this.load().catch(() => {});
  }

  private async load(): Promise<void> {
    const { writes } = this;
    const saves = await read(this.movie);
    if (writes !== this.writes) return this.load();
    this.saves = new Map(saves.map((save) => [save.name, save]));
  }
}

function read(movie: string): Promise<LargeSave[]> {
  const store = (database as Database).connection.transaction(STORE).objectStore(STORE);
  return resultOf(store.getAll(IDBKeyRange.bound([movie], [movie, []])));
}
