import type { Input } from "../../../runtime/player/input/input.ts";

/** As on a keyboard, since many games move a step for each keyDown. */
const [REPEAT_AFTER_MS, REPEAT_MS] = [300, 50];

export type Direction = "up" | "left" | "down" | "right";

/** A pad's keys, as those that steer and the rest. */
export interface Layout {
  readonly steering: Partial<Record<Direction, string>>;
  readonly buttons: readonly string[];
}

export const DIRECTIONS: readonly Direction[] = ["up", "left", "down", "right"];

export function layoutOf(keys: readonly string[]): Layout {
  const usesLetters = !DIRECTIONS.some((key) => keys.includes(key)) && [..."wasd"].every((key) => keys.includes(key));
  const pairs = DIRECTIONS.map((way, at) => [way, usesLetters ? "wasd".charAt(at) : way] as const);
  const steering = Object.fromEntries(pairs.filter(([, key]) => keys.includes(key)));
  return { steering, buttons: keys.filter((key) => !Object.values(steering).includes(key)) };
}

/** The ways that a push leads. A diagonal is narrower than the others, so that it is not taken by accident. */
export function directionsOf(across: number, down: number, least: number): Direction[] {
  if (Math.hypot(across, down) < least) return [];
  const leans = (part: number, other: number): boolean => Math.abs(part) > 0.6 * Math.abs(other);
  return [
    ...(leans(across, down) ? [across < 0 ? ("left" as const) : ("right" as const)] : []),
    ...(leans(down, across) ? [down < 0 ? ("up" as const) : ("down" as const)] : []),
  ];
}

/** Turns the keys that are held at each moment into presses, repeats and releases. */
export class HeldKeys {
  private held: readonly string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (input: Input) => void) {}

  hold(keys: readonly string[]): void {
    const before = this.held;
    this.held = keys;
    for (const key of before) if (!keys.includes(key)) this.send({ kind: "keyup", key });
    for (const key of new Set(keys)) if (!before.includes(key)) this.press(key, REPEAT_AFTER_MS);
  }

  private press(key: string, wait: number): void {
    this.send({ kind: "keydown", key });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.held.includes(key) && this.press(key, REPEAT_MS), wait);
  }
}
