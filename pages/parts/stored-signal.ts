import { type Signal, signal } from "@preact/signals";
import { Stored } from "../../runtime/web/stored.ts";

/** Whether something could not be kept, so that a page can say so. */
export const storageFailed = signal(false);

/** A signal whose changes are kept on the device. It follows what other tabs keep, and so never writes over that. */
export function storedSignal<T>(
  name: string,
  format: number,
  initial: T,
  isValid: (value: unknown) => boolean,
): Signal<T> {
  const stored = new Stored<T>(name, format, (value): value is T => isValid(value));
  const kept = signal(stored.read() ?? initial);
  let last = kept.peek();
  let isKept = true;
  kept.subscribe((value) => {
    if (value !== last) isKept = stored.write(value);
    if (!isKept) storageFailed.value = true;
    last = value;
  });
  const follow = (): void => {
    const found = stored.read();
    if (!isKept || found === undefined || JSON.stringify(found) === JSON.stringify(last)) return;
    last = found;
    kept.value = found;
  };
  // A page that the browser had put to sleep has missed the storage events.
  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, follow);
  return kept;
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every(isString);
}
