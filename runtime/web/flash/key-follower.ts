import type { Keyboard } from "../../player/input/keyboard.ts";
import type { Key } from "../../player/input/keys.ts";

/** Tells which keys have gone down and up since it last looked, as a browser names them. */
export class KeyFollower {
  private held: readonly Key[] = [];
  private seen: number;

  constructor(private readonly keyboard: Keyboard) {
    this.seen = keyboard.presses;
  }

  changes(isListening: boolean): [action: "down" | "up", key: KeyboardEventInit][] {
    const { presses, latestPresses } = this.keyboard;
    const pressed = isListening && presses > this.seen ? latestPresses.slice(this.seen - presses) : [];
    const isHeld = ({ code }: Key): boolean => isListening && this.keyboard.held.has(code);
    const down = [...new Map([...this.held, ...pressed].map((key) => [key.code, key])).values()];
    [this.seen, this.held] = [presses, down.filter(isHeld)];
    return [
      ...pressed.map((key): ["down", KeyboardEventInit] => ["down", eventOf(key)]),
      ...down.filter((key) => !isHeld(key)).map((key): ["up", KeyboardEventInit] => ["up", eventOf(key)]),
    ];
  }
}

const BROWSER_NAMES: Readonly<Record<string, string>> = {
  return: "Enter",
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  pageup: "PageUp",
  pagedown: "PageDown",
  option: "Alt",
};

function eventOf({ name, character }: Key): KeyboardEventInit {
  const isTyped = character >= " " && name !== "delete";
  const code = BROWSER_NAMES[name] ?? name.charAt(0).toUpperCase() + name.slice(1);
  if (!isTyped) return { key: code, code };
  return { key: character, code: /\d/.test(character) ? `Digit${character}` : name.length === 1 ? `Key${code}` : code };
}
