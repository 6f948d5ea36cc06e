/** The database of large saves, which the movies of a page share. */

export interface Database {
  readonly connection: IDBDatabase;
  /** The names of the movies that have saves in it. */
  readonly movies: Set<string>;
  /** The characters that it can still take, as far as the browser tells. */
  room: number;
}

export const STORE = "saves";
const [NAME, FORMAT] = ["exitframe:saves", 1];
/** A movie does not wait for ever for a database that never answers. */
const PATIENCE_MS = 5000;

/** Nothing until it is open, or if it cannot be. */
export let database: Database | undefined;
let opening: Promise<unknown> | undefined;

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

/** Never fails. A movie's loading includes this, so that most movies can start the moment they are mounted. */
export function openDatabase(): Promise<unknown> {
  opening ??= Promise.race([open().catch(() => {}), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return opening;
}

async function open(): Promise<void> {
  const request = indexedDB.open(NAME, FORMAT);
  request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE, { keyPath: ["movie", "name"] });
  const [connection, estimate] = await Promise.all([resultOf(request), navigator.storage?.estimate().catch(() => {})]);
  connection.onversionchange = (): void => connection.close();
  const keys = (await resultOf(connection.transaction(STORE).objectStore(STORE).getAllKeys())) as [string][];
  const isFull = !(await takesASave(connection));
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = estimate ?? {};
  database = {
    connection,
    movies: new Set(keys.map(([movie]) => movie)),
    room: isFull ? 0 : Math.max(0, (quota - usage) / 2),
  };
}

/** Chromium's estimate is the same however full the disk is. Only a write tells. */
function takesASave(connection: IDBDatabase): Promise<boolean> {
  const transaction = connection.transaction(STORE, "readwrite", { durability: "relaxed" });
  const store = transaction.objectStore(STORE);
  store.put({ movie: "", name: "", value: crypto.getRandomValues(new Uint8Array(65_536)) });
  store.delete(["", ""]);
  return new Promise((resolve) => {
    transaction.oncomplete = transaction.onabort = ({ type }): void => resolve(type === "complete");
  });
}
