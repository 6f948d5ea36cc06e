import type { Input } from "../player/input/input.ts";
import { keyNamed } from "../player/input/keys.ts";

const RENAMED: Readonly<Record<string, string>> = { Enter: "return", Alt: "option", Meta: "command", " ": "space" };

/** These keep their meaning to the browser, so that nobody is trapped in a movie. */
const BROWSER_KEYS = /^(tab|escape|f\d+)$/;

/**
 * Gives a movie the keys while it has the focus or, with `wholePage`, while nothing does.
 * Keys that are held when it loses the focus are let go.
 */
export function listenToKeys(
  root: HTMLElement,
  wholePage: boolean,
  send: (input: Input) => void,
  signal: AbortSignal,
): void {
  /** By physical key, since Shift can change a key's name between its press and its release. */
  const held = new Map<string, string>();
  const release = (code: string): void => {
    const key = held.get(code);
    held.delete(code);
    if (key) send({ kind: "keyup", key });
  };
  const releaseAll = (): void => [...held.keys()].forEach(release);
  const press = (event: KeyboardEvent): void => {
    const key = nameOf(event);
    if (event.defaultPrevented || !keyNamed(key) || key === "tab") return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !BROWSER_KEYS.test(key)) event.preventDefault();
    held.set(event.code, key);
    send({ kind: "keydown", key });
  };

  root.addEventListener("keydown", press, { signal });
  if (wholePage) addEventListener("keydown", (event) => event.target === document.body && press(event), { signal });
  // A Mac sends no keyup for a key that was pressed with Command.
  addEventListener("keyup", (event) => (event.key === "Meta" ? releaseAll() : release(event.code)), {
    signal,
    capture: true,
  });
  addEventListener("blur", releaseAll, { signal });
  root.addEventListener(
    "focusout",
    ({ relatedTarget }) => root.contains(relatedTarget as Node | null) || releaseAll(),
    { signal },
  );
}

function nameOf({ key, code }: KeyboardEvent): string {
  if (code === "NumpadEnter") return "enter";
  if (/^Numpad\d$/.test(code) && /^\d$/.test(key)) return `pad${key}`;
  return RENAMED[key] ?? (key.length > 1 ? key.replace("Arrow", "").toLowerCase() : key);
}
