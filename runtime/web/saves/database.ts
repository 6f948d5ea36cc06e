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
  const { quota = Number.POSITIVE_INFINITY, usage = 0 } = estimate ?? {};
  database = { connection, movies: new Set(keys.map(([movie]) => movie)), room: Math.max(0, (quota - usage) / 2) };
}
