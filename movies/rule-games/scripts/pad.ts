import { keyPressed, the } from "exitframe";

/** For up, right, down and left: the key codes of the arrow, of WASD, and of the number pad. */
const KEY_CODES = [
  [126, 13, 91],
  [124, 2, 88],
  [125, 1, 84, 87],
  [123, 0, 86],
];
const SLIDE_PIXELS = 10;
/** A slide counts for each direction that it is within 67.5 degrees of, which makes eight ways. */
const SLIDE_COSINE = Math.cos((3 * Math.PI) / 8);

/** The pad, from the keys and from a slide. A direction that was only tapped is kept until a step has seen it. */
export class Pad {
  private tapped = 0;
  private held = 0;

  /** Call it on each tick and each event. On mouseUp the slide is over, but still counts. */
  look(sliding = the.mouseDown): void {
    const held = KEY_CODES.reduce(
      (pad, codes, bit) => (codes.some(keyPressed) ? pad | (1 << bit) : pad),
      sliding ? slide() : 0,
    );
    this.tapped |= held & ~this.held;
    this.held = held;
  }

  take(): number {
    const pad = this.held | this.tapped;
    this.tapped = 0;
    return pad;
  }
}

function slide(): number {
  const [right, down] = [the.mouseH - the.clickLoc.locH, the.mouseV - the.clickLoc.locV];
  const length = Math.hypot(right, down);
  if (length <= SLIDE_PIXELS) return 0;
  return [-down, right, down, -right].reduce(
    (pad, along, bit) => (along / length > SLIDE_COSINE ? pad | (1 << bit) : pad),
    0,
  );
}
