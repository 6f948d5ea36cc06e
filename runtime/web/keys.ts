import type { Input } from "../player/input/input.ts";
import { keyNamed } from "../player/input/keys.ts";

const RENAMED: Readonly<Record<string, string>> = { Enter: "return", Alt: "option", Meta: "command", " ": "space" };

/** The movie hears of these, but they keep their meaning to the browser, so that nobody is trapped in it. */
const BROWSER_KEYS = /^(escape|f\d+|pageup|pagedown|home|end)$/;

/**
 * Gives a movie the keys while it is in sight, and has the focus or, with `wholePage`, nothing has.
 * Keys that are held when it loses the focus are let go.
 */
export function listenToKeys(
  root: HTMLElement,
  wholePage: boolean,
  isTyping: () => unknown,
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
    const key = nameOf(event, isTyping());
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    // With a digit, those keys choose a tab.
    const isShortcut = key === "tab" || (isChord && /^(pad)?\d$/.test(key));
    if (event.defaultPrevented || !keyNamed(key) || isShortcut || !isInSight(root)) return;
    const scrollsPage = event.target === document.body && (key === "up" || key === "down");
    if (!isChord && !scrollsPage && !BROWSER_KEYS.test(key)) event.preventDefault();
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

function isInSight(root: HTMLElement): boolean {
  const { top, bottom, height } = root.getBoundingClientRect();
  const enough = Math.min(height, innerHeight) / 4;
  return bottom >= enough && top <= innerHeight - enough;
}

function nameOf({ key, code, shiftKey }: KeyboardEvent, isTyping: unknown): string {
  // AZERTY's digit row has other characters until Shift is held.
  if (/^Digit/.test(code) && !shiftKey && !isTyping) return code.slice(5);
  if (code === "NumpadEnter") return "enter";
  if (/^Numpad\d$/.test(code) && /^\d$/.test(key)) return `pad${key}`;
  return RENAMED[key] ?? (key.length > 1 ? key.replace("Arrow", "").toLowerCase() : key);
}
