/** The outline of one simple glyph of a PFR1 font. It is packed in half bytes, and leans on a grid of key coordinates. */
import type { Nibbles } from "./nibbles.ts";

export type Place = [x: number, y: number];

/** One place for a move or a line, and three for a curve. */
export interface Step {
  readonly kind: "move" | "line" | "curve";
  readonly places: readonly Place[];
}

type Axis = 0 | 1;

const flags = { counts: 3, repeatsFirstY: 4, extraItems: 8, wideFirstX: 0x10, wideFirstY: 0x20, widthBits: 0x40 };

/** A curve's format has a half byte for each of its three places, and in that two bits for each axis. */
const COMMON_FORMATS = [
  0xfff, 0x3aa, 0xcaa, 0xaa3, 0xaac, 0xaaa, 0x2aa, 0x8aa, 0xaa2, 0xaa8, 0x0aa, 0x555, 0x155, 0x455, 0x551, 0x554,
];
const SHORT_END_FORMATS = [1, 2, 4, 5, 6, 8, 9, 10];
const SHORT_MIDDLE_FORMATS = [5, 6, 9, 10];

export function decodeOutline(header: number, stream: Nibbles): Step[] {
  const pen = new Pen(stream, decodeGrid(header, stream));
  if (header & flags.extraItems) stream.skipExtraItems();
  // Hints are read from the other end, and take at least the last half byte.
  const steps: Step[] = stream.left > 1 ? [pen.step(6)] : [];
  while (stream.left > 1) steps.push(pen.step(stream.unsigned(4)));
  return steps;
}

function decodeGrid(header: number, stream: Nibbles): [number[], number[]] {
  const form = header & flags.counts;
  const [first, second] = form === 0 ? [0, 0] : [0, 0].map(() => stream.unsigned(form === 1 ? 4 : 8));
  const [columns = 0, rows = 0] = form === 1 ? [second, first] : [first, second];
  const widths: number[] = [];
  const nextIsWide = (): number => {
    if (!(header & flags.widthBits)) return 0;
    const bits = widths.length === 0 ? stream.unsigned(4) : undefined;
    if (bits !== undefined) widths.push(bits & 8, bits & 4, bits & 2, bits & 1);
    return widths.pop() as number;
  };
  const line = (count: number, wideFirst: number): number[] => {
    let at = 0;
    return Array.from({ length: count }, (_, index) => {
      const isWide = index === 0 ? header & wideFirst : nextIsWide();
      at += isWide ? stream.signed(form === 3 ? 16 : 12) : stream.unsigned(8);
      return at;
    });
  };
  const [xs, ys] = [line(columns, flags.wideFirstX), line(rows, flags.wideFirstY)];
  stream.skip();
  // Rows come in pairs, the edges of a stroke.
  if (header & flags.repeatsFirstY && ys.length > 0) ys.unshift(ys[0] as number);
  if (ys.length % 2 === 1) ys.push(ys.at(-1) as number);
  return [xs, ys];
}

class Pen {
  #now: Place = [0, 0];
  #before: Place = [0, 0];

  constructor(
    private readonly stream: Nibbles,
    private readonly grid: [number[], number[]],
  ) {}

  step(command: number): Step {
    const { stream } = this;
    if (command >= 7) return { kind: "curve", places: this.#curve(command) };
    if (command >= 5) return { kind: command === 5 ? "line" : "move", places: [this.#place(stream.unsigned(4))] };
    const gridMove = command === 0 ? stream.unsigned(4) : 0;
    const axis = (command === 0 ? gridMove >> 3 : (command + 1) % 2) as Axis;
    const to: Place = [...this.#now];
    if (command === 0) to[axis] = this.#alongGrid(axis, gridMove & 4 ? (gridMove & 7) - 8 : (gridMove & 7) + 1);
    else to[axis] += command <= 2 ? stream.signed(8) : this.#longDistance();
    return { kind: "line", places: [this.#place(0, to)] };
  }

  /** A curve turns a quarter from across to upright, or from upright to across, or else goes on as the last one ended. */
  #curve(command: number): Place[] {
    const format = this.#curveFormat(command);
    const [[x, y], [lastX, lastY]] = [this.#now, this.#before];
    if (command >= 13) {
      const first = this.#place(format, [2 * x - lastX, 2 * y - lastY]);
      return [first, this.#place(format >> 4), this.#place(format >> 8)];
    }
    const toGrid = (axis: Axis): Place => {
      const to: Place = [...this.#now];
      to[axis] = this.#alongGrid(axis, Math.sign(this.#now[axis] - this.#before[axis]));
      return to;
    };
    const startsAcross = command % 2 === 1;
    const first = this.#place(format);
    const second = this.#place(format >> 4, toGrid(startsAcross ? 0 : 1));
    return [first, second, this.#place(format >> 8, toGrid(startsAcross ? 1 : 0))];
  }

  #curveFormat(command: number): number {
    if (command <= 8) return command === 7 ? 0x8a2 : 0x2a8;
    const code = this.stream.unsigned([4, 4, 8, 8, 4, 8, 12][command - 9] as number);
    // Each bit chooses between the two shortest forms of one coordinate.
    const short = (bit: number): number => ((code >> bit) & 1) + 1;
    const middle = (short(1) << 4) | (short(2) << 6);
    if (command === 9) return short(0) | middle | (short(3) << 10);
    if (command === 10) return (short(0) << 2) | middle | (short(3) << 8);
    if (command === 11) return (code & 3) | ((code & 0x3c) << 2) | ((code & 0xc0) << 4);
    if (command === 12) return code << 2;
    if (command === 13) return COMMON_FORMATS[code] as number;
    if (command === 15) return code;
    const [first = 0, last = 0] = [SHORT_END_FORMATS[code & 7], SHORT_END_FORMATS[code >> 5]];
    return first | ((SHORT_MIDDLE_FORMATS[(code >> 3) & 3] as number) << 4) | (last << 8);
  }

  /** Moves to the next place. An axis whose format is 0 is not stored, and is as in `assumed`. */
  #place(format: number, assumed = this.#now): Place {
    const to: Place = [
      this.#coordinate(0, format & 3) ?? assumed[0],
      this.#coordinate(1, (format >> 2) & 3) ?? assumed[1],
    ];
    [this.#before, this.#now] = [this.#now, to];
    return to;
  }

  #coordinate(axis: Axis, format: number): number | undefined {
    if (format === 0) return undefined;
    if (format === 1) return this.#now[axis] + this.stream.unsigned(4) - 8;
    if (format === 3) return this.#now[axis] + this.#longDistance();
    // A distance that would have fitted in half a byte counts lines of the grid.
    const distance = this.stream.signed(8);
    if (distance < -8 || distance >= 8) return this.#now[axis] + distance;
    return this.#alongGrid(axis, distance < 0 ? distance : distance + 1);
  }

  /** Twelve bits, and eight more if those would have fitted in a byte. */
  #longDistance(): number {
    const distance = this.stream.signed(12);
    return distance < -128 || distance >= 128 ? distance : distance * 256 + this.stream.unsigned(8);
  }

  #alongGrid(axis: Axis, lines: number): number {
    const now = this.#now[axis];
    const ahead =
      lines > 0 ? this.grid[axis].filter((at) => at > now) : this.grid[axis].filter((at) => at < now).reverse();
    return (lines === 0 ? undefined : ahead[Math.min(Math.abs(lines), ahead.length) - 1]) ?? now;
  }
}
