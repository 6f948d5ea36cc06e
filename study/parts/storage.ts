import { effect, type Signal, signal } from "@preact/signals";

/**
 * A signal that is kept on the visitor's device. What was stored under another version, or fails `isValid`, is passed
 * over and left alone until the signal changes. Where storage is full or refused, it lasts as long as the page.
 */
export function storedSignal<T>(
  key: string,
  version: number,
  initial: T,
  isValid: (value: unknown) => boolean,
): Signal<T> {
  const name = `exitframe:${key}`;
  let first = initial;
  try {
    const stored = JSON.parse(localStorage.getItem(name) ?? "{}");
    if (stored.version === version && isValid(stored.value)) first = stored.value;
  } catch {
    first = initial;
  }
  const kept = signal(first);
  let hasChanged = false;
  effect(() => {
    const { value } = kept;
    hasChanged ||= value !== first;
    try {
      if (hasChanged) localStorage.setItem(name, JSON.stringify({ version, value }));
    } catch {
      storageFailed.value = true;
    }
  });
  return kept;
}

/** Whether something could not be kept, so that a page can say so. */
export const storageFailed = signal(false);

export function isString(value: unknown): value is string {
  return typeof value === "string";
}
