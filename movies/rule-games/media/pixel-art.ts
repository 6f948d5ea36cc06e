import type { Raster } from "exitframe";
import { type Game, linesOf, type Picture, type PictureOptions } from "../game.ts";
import { hashOf, xorshift } from "./xorshift.ts";

export const CELL = 10;

type Part = "none" | "body" | "edge";

interface Shape {
  readonly width: number;
  readonly height: number;
  at(x: number, y: number): Part;
}

/** A turned picture is drawn in a box half as large again, of which the cell shows the part this far in. */
const TURNED_INSET = 3;

export interface Design {
  readonly rows: readonly string[];
  readonly options: PictureOptions;
  /** Pixels, after scaling. */
  readonly width: number;
  readonly height: number;
}

export function designOf(picture: Picture, game: Game): Design {
  const [pattern, own] = typeof picture === "string" ? [picture] : picture;
  const options = { ...game.pixel_art_options, ...own };
  const rows = linesOf(pattern)
    .slice(1, -1)
    .map((row) => row.trimEnd());
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [scaleX, scaleY] = scalesOf(options);
  return { rows, options, width: Math.round(longest * scaleX), height: Math.round(rows.length * scaleY) };
}

function scalesOf({ scale = 1, scaleX, scaleY }: PictureOptions): [number, number] {
  return [scaleX ?? scale, scaleY ?? scale];
}

/** The picture of a character, one cell in size, or nothing if the game gives it none. */
export function pictureOf(character: string, game: Game): Raster | undefined {
  const [key, picture] =
    Object.entries(game.pixel_art ?? {}).find(([characters]) => characters.includes(character)) ?? [];
  if (key === undefined || picture === undefined) return undefined;
  const design = designOf(picture, game);
  const random = xorshift((game.seed ?? 0) + hashOf(design.rows.join()) + (design.options.seed ?? 0));
  const hue = design.options.hue ?? random();
  const shape = outlined(grown(design, random));
  const turns = [...key];
  if (turns.length === 1) return painted(shape, 0, hue, design.options);
  return painted(
    turned(shape, (-turns.indexOf(character) * Math.PI * 2) / turns.length),
    TURNED_INSET,
    hue,
    design.options,
  );
}

/** The pattern, scaled and mirrored, with its chances decided and a pixel of room all round for an edge. */
function grown({ rows, options, width, height }: Design, random: () => number): Shape {
  const { isMirrorX, isMirrorY } = options;
  const [scaleX, scaleY] = scalesOf(options);
  const [across, down] = [width + (isMirrorX ? 1 : 2), height + (isMirrorY ? 1 : 2)];
  const columns = Array.from({ length: across }, (_, x) =>
    Array.from({ length: down }, (_, y): Part => {
      const mark = rows[Math.floor((y - 1) / scaleY)]?.[Math.floor((x - 1) / scaleX)]?.toLowerCase();
      if (mark === "x" || mark === "-") return random() < 0.5 ? "body" : mark === "x" ? "edge" : "none";
      return mark === "*" ? "body" : mark === "o" ? "edge" : "none";
    }),
  );
  const folded = (place: number, side: number, mirrored?: boolean): number =>
    mirrored && place >= side ? 2 * side - 1 - place : place;
  return {
    width: isMirrorX ? 2 * across : across,
    height: isMirrorY ? 2 * down : down,
    at: (x, y) => columns[folded(x, across, isMirrorX)]?.[folded(y, down, isMirrorY)] ?? "none",
  };
}

function outlined(shape: Shape): Shape {
  const { at } = shape;
  const besideBody = (x: number, y: number): boolean =>
    [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].includes("body");
  return { ...shape, at: (x, y) => (at(x, y) === "none" && besideBody(x, y) ? "edge" : at(x, y)) };
}

function turned(shape: Shape, angle: number): Shape {
  const [width, height] = [2 * Math.round(shape.width * 0.75), 2 * Math.round(shape.height * 0.75)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (x: number, y: number): Part => {
    const [h, v] = [x - width / 2, y - height / 2];
    const [fromX, fromY] = [
      Math.round(cos * h - sin * v + shape.width / 2),
      Math.round(sin * h + cos * v + shape.height / 2),
    ];
    return fromX >= 0 && fromX < shape.width && fromY >= 0 && fromY < shape.height ? shape.at(fromX, fromY) : "none";
  };
  return { width, height, at };
}

function painted({ width, height, at }: Shape, inset: number, hue: number, options: PictureOptions): Raster {
  const { saturation = 0.8, value = 1, colorNoise = 0.1, colorLighting = 1, edgeDarkness = 0.4, seed = 0 } = options;
  const shown = { none: false, body: options.isShowingBody ?? true, edge: options.isShowingEdge ?? true };
  const noise = xorshift(seed);
  const data = new Uint8ClampedArray(CELL * CELL * 4);
  for (let x = 0; x < Math.min(width, inset + CELL); x++) {
    for (let y = 0; y < height; y++) {
      const part = at(x, y);
      if (!shown[part]) continue;
      const light = 1 - colorLighting + Math.sin((y / height) * Math.PI) * colorLighting;
      const level = Math.max(0, Math.min((light * (1 - colorNoise) + noise() * colorNoise) * value, 1));
      if (x < inset || y < inset || y >= inset + CELL) continue;
      const brightness = 255 * level * (part === "edge" ? 1 - edgeDarkness : 1);
      const color = [5, 3, 1].map((phase) => {
        const sector = (phase + (hue - Math.floor(hue)) * 6) % 6;
        return brightness * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
      });
      data.set([...color, 255], ((y - inset) * CELL + x - inset) * 4);
    }
  }
  return { width: CELL, height: CELL, data };
}
