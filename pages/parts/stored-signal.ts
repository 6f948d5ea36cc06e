import { type Signal, signal } from "@preact/signals";
import { Stored } from "../../runtime/web/stored.ts";

/** Whether something could not be kept, so that a page can say so. */
export const storageFailed = signal(false);

/** A signal whose changes are kept on the device. */
export function storedSignal<T>(
  name: string,
  format: number,
  initial: T,
  isValid: (value: unknown) => boolean,
): Signal<T> {
  const stored = new Stored<T>(name, format, (value): value is T => isValid(value));
  const kept = signal(stored.read() ?? initial);
  let last = kept.peek();
  kept.subscribe((value) => {
    if (value !== last && !stored.write(value)) storageFailed.value = true;
    last = value;
  });
  return kept;
}

export function isString(value: unknown): value is string {
  return typeof value === "string";
}
