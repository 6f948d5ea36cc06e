/** The saves that local storage has no room for, in IndexedDB. */

export interface LargeSave {
  readonly movie: string;
  readonly name: string;
  readonly value: string;
  /** What local storage had under this name at the time. Any other value there is newer than this one. */
  readonly over: string | undefined;
}

const [DATABASE, FORMAT, STORE] = ["exitframe:saves", 1, "saves"];

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

/** A script cannot wait for a database, so this keeps one movie's in memory, and writes behind. */
export class LargeSaves {
  saves = new Map<string, LargeSave>();
  /** The characters that it can still take, as far as the browser tells. Nothing, if there is no database. */
  room: number | undefined;
  private database: IDBDatabase | undefined;
  private otherPages: BroadcastChannel | undefined;
  private writes = 0;

  constructor(
    private readonly movie: string,
    private readonly onLoss: () => void,
  ) {}

  /** If the movie has none, it is given those of the first of the `earlier` names that has. */
  async open(earlier: readonly string[]): Promise<void> {
    const request = indexedDB.open(DATABASE, FORMAT);
    request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE, { keyPath: ["movie", "name"] });
    this.database = await resultOf(request);
    this.database.onversionchange = (): void => this.close();
    this.otherPages = new BroadcastChannel(`${DATABASE}:${this.movie}`);
    this.otherPages.onmessage = (): void => this.reload();
    await Promise.all([this.load(), this.measure()]);
    for (const name of earlier) if (this.saves.size === 0) for (const save of await this.read(name)) this.put(save);
  }

  /** Says whether it was taken. If the disk then refuses it after all, the earlier one comes back. */
  put(given: Omit<LargeSave, "movie">): boolean {
    const save = { ...given, movie: this.movie };
    const growth = save.value.length - (this.saves.get(save.name)?.value.length ?? 0);
    if (!this.room || growth > this.room || !this.change((store) => store.put(save))) return false;
    this.room -= growth;
    this.saves.set(save.name, save);
    return true;
  }

  delete(name: string): void {
    if (this.saves.delete(name)) this.change((store) => store.delete([this.movie, name]));
  }

  /** What has been written is still finished. */
  close(): void {
    this.database?.close();
    this.otherPages?.close();
    this.otherPages = undefined;
  }

  private change(action: (store: IDBObjectStore) => void): boolean {
    try {
      const transaction = (this.database as IDBDatabase).transaction(STORE, "readwrite");
      action(transaction.objectStore(STORE));
      transaction.oncomplete = (): void => this.otherPages?.postMessage(0);
      transaction.onabort = (): void => {
        this.room = 0;
        this.reload();
        this.onLoss();
      };
      // The page may be closing, and never come back to it.
      transaction.commit();
      this.writes++;
      return true;
    } catch {
      return false;
    }
  }

  private async measure(): Promise<void> {
    const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage?.estimate().catch(() => {})) ?? {};
    this.room = Math.max(0, (quota - usage) / 2);
  }

  private reload(): void {
    this.load().catch(() => {});
  }

  private async load(): Promise<void> {
    const { writes } = this;
    const saves = await this.read(this.movie);
    if (writes !== this.writes) return this.load();
    this.saves = new Map(saves.map((save) => [save.name, save]));
  }

  private read(movie: string): Promise<LargeSave[]> {
    const store = (this.database as IDBDatabase).transaction(STORE).objectStore(STORE);
    return resultOf(store.getAll(IDBKeyRange.bound([movie], [movie, []])));
  }
}
