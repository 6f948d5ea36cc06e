import type { Input } from "../../../runtime/player/input/input.ts";
import { make } from "../dom.ts";
import { type Direction, directionsOf, HeldKeys, type Layout } from "./held-keys.ts";

/** Buttons by their numbers in the standard mapping. */
const CROSS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const [FIRST, RIGHT_TRIGGER, START] = [0, 7, 9];
const FACE_AND_SHOULDERS = 6;
const [STEERING_ZONE, POINTING_ZONE] = [0.5, 0.2];
/** How long the mouse takes to cross the stage. */
const CROSSING_MS = 1200;

interface Played {
  readonly layout: Layout;
  readonly stage: { readonly width: number; readonly height: number };
  /** The stage's canvas. */
  readonly canvas: Element | null;
}

/**
 * The cross and the left stick steer, and the buttons are the pad's, in order. The right stick and trigger are the mouse.
 * In a movie that has no such keys, the left stick and the first button are the mouse too.
 */
export class Gamepads {
  /** Shows where the mouse is. */
  readonly pointer = make("div", { className: "pointer", hidden: true });
  private readonly keys: HeldKeys;
  /** Each way from 0 to 1. */
  private place: readonly [number, number] = [0.5, 0.5];
  private isClicking = false;
  private isStarting = false;

  constructor(
    private readonly send: (input: Input) => void,
    private readonly onStart: () => void,
  ) {
    this.keys = new HeldKeys(send);
  }

  /** Call it for each display frame. Without `played`, all is let go. */
  poll(elapsed: number, played: Played | undefined): void {
    const pads = played ? connected() : [];
    const isDown = (number: number): boolean => pads.some(({ buttons }) => buttons[number]?.pressed);
    const axis = (number: number): number => pads.reduce((sum, { axes }) => sum + (axes[number] ?? 0), 0);
    const { steering, buttons } = played?.layout ?? { steering: {}, buttons: [] };
    const left = [
      axis(0) + Number(isDown(CROSS.right)) - Number(isDown(CROSS.left)),
      axis(1) + Number(isDown(CROSS.down)) - Number(isDown(CROSS.up)),
    ] as const;
    this.keys.hold([
      ...directionsOf(...left, STEERING_ZONE).flatMap((way) => steering[way] ?? []),
      ...buttons.slice(0, FACE_AND_SHOULDERS).filter((_, number) => isDown(number)),
    ]);
    if (isDown(START) && !this.isStarting) this.onStart();
    this.isStarting = isDown(START);
    if (!played) return;
    const steers = Object.keys(steering).length > 0;
    const push = [axis(2) + (steers ? 0 : left[0]), axis(3) + (steers ? 0 : left[1])] as const;
    this.point(push, elapsed, isDown(RIGHT_TRIGGER) || (buttons.length === 0 && isDown(FIRST)), played);
  }

  letGo(): void {
    this.keys.hold([]);
  }

  private point(
    push: readonly [number, number],
    elapsed: number,
    isClicking: boolean,
    { stage, canvas }: Played,
  ): void {
    const isMoving = Math.hypot(...push) > POINTING_ZONE;
    if (!isMoving && isClicking === this.isClicking) return;
    const moved = (way: 0 | 1): number =>
      Math.max(0, Math.min(this.place[way] + (push[way] * Math.abs(push[way]) * elapsed) / CROSSING_MS, 0.999));
    if (isMoving) this.place = [moved(0), moved(1)];
    const [across, down] = this.place;
    const kind = isClicking === this.isClicking ? "move" : isClicking ? "down" : "up";
    this.isClicking = isClicking;
    this.send({ kind, x: Math.floor(across * stage.width), y: Math.floor(down * stage.height) });
    const [box, view] = [canvas, this.pointer.parentElement].map((node) => node?.getBoundingClientRect());
    if (!box || !view) return;
    this.pointer.hidden = false;
    this.pointer.style.translate = `${box.x - view.x + across * box.width}px ${box.y - view.y + down * box.height}px`;
  }
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be forbidden them, and a page that is not secure has none.
    return [];
  }
}
