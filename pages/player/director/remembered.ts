/** Keeps the work of opening a Director file for the next visit. Losing it costs only time, so nothing here fails. */
import { worker } from "virtual:exitframe/player-files";
import { createStore, delMany, get, keys, set, update } from "idb-keyval";

const MOST_MOVIES = 12;
/** The names of the entries, the latest last. */
const ORDER = "order";
const PATIENCE_MS = 3000;

/** The worker's name changes with its code, and so with anything that could make the work differ. */
const version = worker.split("/").at(-1);
let opened: ReturnType<typeof createStore> | undefined;

function store(): ReturnType<typeof createStore> {
  opened ??= createStore("exitframe:opened", "movies");
  return opened;
}

export function recall<T>(name: string): Promise<T | undefined> {
  const read = async (): Promise<T | undefined> => {
    const entry = await get<{ version: string; value: T }>(name, store());
    return entry?.version === version ? entry?.value : undefined;
  };
  const givingUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([read().catch(() => undefined), givingUp]);
}

export async function remember(name: string, value: unknown): Promise<void> {
  try {
    let dropped: string[] = [];
    const reorder = (names: string[] = []): string[] => {
      const order = [...names.filter((each) => each !== name), name];
      dropped = order.slice(0, -MOST_MOVIES);
      return order.slice(-MOST_MOVIES);
    };
    await Promise.all([update(ORDER, reorder, store()), set(name, { version, value }, store())]);
    await delMany(dropped, store());
  } catch {
    // There is no room, or storage is blocked.
  }
}

/** Forgets each entry whose name begins so. */
export async function forget(start: string): Promise<void> {
  const names = await keys<string>(store()).catch(() => []);
  await delMany(
    names.filter((name) => name.startsWith(start)),
    store(),
  ).catch(() => {});
}
