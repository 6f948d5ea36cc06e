/** Director's 52 transitions, as the pieces of the old and the new picture that show part of the way through. */
import type { Area } from "./pixels.ts";

/** The part of one picture, moved by `shift`, that falls in `areas`. Later layers cover earlier ones. */
export interface Layer {
  readonly picture: "old" | "new";
  readonly shift?: readonly [number, number];
  /** By default, everywhere. */
  readonly areas?: readonly Area[];
}

type Direction = readonly [h: number, v: number];

/** Works in a unit square, `share` of the way through. `columns` and `rows` count the chunks that fit the stage. */
type Effect = (share: number, columns: number, rows: number) => Layer[];

const BLINDS = 12;
const STRIPS = 16;
/** Bounds the pieces of a dissolve. */
const MOST_CHUNKS = 96;

const uncover = (areas: Area[]): Layer[] => [{ picture: "old" }, { picture: "new", areas }];
const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
const moved = ([h, v]: Direction, by: number): Direction => [h * by, v * by];

/** A band that has grown to `share` of the square, toward the direction. */
function band([h, v]: Direction, share: number): Area {
  return [h < 0 ? 1 - share : 0, v < 0 ? 1 - share : 0, h > 0 ? share : 1, v > 0 ? share : 1];
}

function middle([h, v]: Direction, share: number): Area {
  const [x, y] = [(h * (1 - share)) / 2, (v * (1 - share)) / 2];
  return [x, y, 1 - x, 1 - y];
}

const wipe =
  (...way: Direction): Effect =>
  (share) =>
    uncover([band(way, share)]);
const centerOut =
  (...axes: Direction): Effect =>
  (share) =>
    uncover([middle(axes, share)]);
const edgesIn =
  (...axes: Direction): Effect =>
  (share) => [{ picture: "new" }, { picture: "old", areas: [middle(axes, 1 - share)] }];
const reveal =
  (...way: Direction): Effect =>
  (share) => [{ picture: "new" }, { picture: "old", shift: moved(way, share) }];
const cover =
  (...way: Direction): Effect =>
  (share) => [{ picture: "old" }, { picture: "new", shift: moved(way, share - 1) }];
const push =
  (...way: Direction): Effect =>
  (share) => [
    { picture: "old", shift: moved(way, share) },
    { picture: "new", shift: moved(way, share - 1) },
  ];

/** Chunks turn over in an order that looks random, and is the same each time. */
const dissolve =
  (h: number, v: number): Effect =>
  (share, allColumns, allRows) => {
    const [columns, rows] = [Math.ceil(allColumns * h) || 1, Math.ceil(allRows * v) || 1];
    const chunks = times(columns * rows, (index) => index).filter((index) => scatter(index) < share);
    return uncover(
      chunks.map((index) => {
        const [x, y] = [index % columns, Math.floor(index / columns)];
        return [x / columns, y / rows, (x + 1) / columns, (y + 1) / rows];
      }),
    );
  };

function scatter(index: number): number {
  const stirred = Math.imul(index + 1, 0x9e3779b1);
  return (Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

const blinds =
  (upright: boolean): Effect =>
  (share) =>
    uncover(
      times(BLINDS, (index) => {
        const [from, to] = [index / BLINDS, (index + share) / BLINDS];
        return upright ? [from, 0, to, 1] : [0, from, 1, to];
      }),
    );

const checkerboard: Effect = (share) =>
  uncover(
    times(BLINDS * BLINDS, (index) => {
      const [x, y] = [index % BLINDS, Math.floor(index / BLINDS)];
      const grown = Math.max(0, Math.min(1, share * 2 - ((x + y) % 2)));
      return [x / BLINDS, y / BLINDS, (x + 1) / BLINDS, (y + grown) / BLINDS];
    }),
  );

/** Each strip wipes toward `way`, a little after the one before it in `order`. */
const strips =
  (way: Direction, order: number): Effect =>
  (share) =>
    uncover(
      times(STRIPS, (index) => {
        const delay = (order > 0 ? index : STRIPS - 1 - index) / STRIPS;
        const [left, top, right, bottom] = band(way, Math.max(0, Math.min(1, share * 2 - delay)));
        const [from, to] = [index / STRIPS, (index + 1) / STRIPS];
        return way[0] ? [left, from, right, to] : [from, top, to, bottom];
      }),
    );

/** In the order of their numbers, from 1. */
function effects(): Effect[] {
  return [
    ...[wipe(1, 0), wipe(-1, 0), wipe(0, 1), wipe(0, -1)],
    ...[centerOut(1, 0), edgesIn(1, 0), centerOut(0, 1), edgesIn(0, 1), centerOut(1, 1), edgesIn(1, 1)],
    ...[push(-1, 0), push(1, 0), push(0, 1), push(0, -1)],
    ...[
      reveal(0, -1),
      reveal(1, -1),
      reveal(1, 0),
      reveal(1, 1),
      reveal(0, 1),
      reveal(-1, 1),
      reveal(-1, 0),
      reveal(-1, -1),
    ],
    ...[dissolve(1, 1), dissolve(1 / 8, 1 / 4), dissolve(1 / 4, 1 / 4), dissolve(1, 1), dissolve(0, 1), dissolve(1, 0)],
    ...[cover(0, 1), cover(-1, 1), cover(1, 1), cover(-1, 0), cover(1, 0), cover(0, -1), cover(-1, -1), cover(1, -1)],
    ...[blinds(false), checkerboard],
    ...[strips([0, -1], -1), strips([0, -1], 1), strips([1, 0], 1), strips([1, 0], -1)],
    ...[strips([-1, 0], 1), strips([-1, 0], -1), strips([0, 1], -1), strips([0, 1], 1)],
    ...[centerOut(1, 1), edgesIn(1, 1), blinds(true), dissolve(1, 1), dissolve(1, 1), dissolve(1, 1)],
  ];
}

/** The layers in pixels, within `area` of the stage. */
export function transitionLayers(
  type: number,
  share: number,
  [left, top, right, bottom]: Area,
  chunkSize = 1,
): Layer[] {
  const [width, height] = [right - left, bottom - top];
  const chunk = Math.max(chunkSize, Math.max(width, height) / MOST_CHUNKS, 1);
  const effect = effects()[type - 1] ?? dissolve(1, 1);
  const x = (unit: number): number => left + Math.round(unit * width);
  const y = (unit: number): number => top + Math.round(unit * height);
  return effect(share, width / chunk, height / chunk).map(({ picture, shift = [0, 0], areas }) => {
    const [h, v] = shift;
    const covered: readonly Area[] = areas ?? [
      [Math.max(0, h), Math.max(0, v), Math.min(1, 1 + h), Math.min(1, 1 + v)],
    ];
    return {
      picture,
      shift: [x(h) - left, y(v) - top],
      areas: covered.map(([l, t, r, b]) => [x(l), y(t), x(r), y(b)]),
    };
  });
}
