/** Many pictures of stages on one sheet, each with its caption. */
import type { Canvas, Image, SKRSContext2D } from "@napi-rs/canvas";
import type { Raster } from "../../runtime/movie/raster.ts";
import { nodePlatform } from "../node/screenshot.ts";

const [WIDTH, HEIGHT, CAPTION, GAP] = [320, 240, 44, 16];
const MOST_COLUMNS = 6;
const PER_SHEET = 120;
const FONT = 'Arial, "Liberation Sans", sans-serif';

export interface Tile {
  readonly picture?: Canvas | Image;
  readonly title: string;
  /** Beside the title, if there is room. */
  readonly aside?: string;
  readonly caption: string;
  readonly color?: string;
}

/** PNG files, by name. */
export function contactSheets(tiles: readonly Tile[]): Map<string, Buffer> {
  const sheets = new Map<string, Buffer>();
  for (let first = 0; first < tiles.length; first += PER_SHEET)
    sheets.set(
      first === 0 ? "contact-sheet.png" : `contact-sheet-${sheets.size + 1}.png`,
      drawSheet(tiles.slice(first, first + PER_SHEET)),
    );
  return sheets;
}

function newPen(width: number, height: number): SKRSContext2D {
  return nodePlatform.createSurface(width, height) as unknown as SKRSContext2D;
}

export function canvasOf({ width, height, data }: Raster): Canvas {
  const pen = newPen(width, height);
  const pixels = pen.createImageData(width, height);
  pixels.data.set(data);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

function drawSheet(tiles: readonly Tile[]): Buffer {
  const columns = Math.min(MOST_COLUMNS, tiles.length);
  const [across, down] = [WIDTH + GAP, HEIGHT + CAPTION + GAP];
  const pen = newPen(GAP + columns * across, GAP + Math.ceil(tiles.length / columns) * down);
  pen.fillStyle = "#181b26";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.imageSmoothingQuality = "high";
  for (const [index, tile] of tiles.entries()) {
    pen.setTransform(1, 0, 0, 1, GAP + (index % columns) * across, GAP + Math.floor(index / columns) * down);
    drawTile(pen, tile);
  }
  return pen.canvas.toBuffer("image/png");
}

function drawTile(pen: SKRSContext2D, { picture, title, aside, caption, color = "#9aa1b5" }: Tile): void {
  pen.fillStyle = "#252a3a";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  if (picture) {
    const scale = Math.min(1, WIDTH / picture.width, HEIGHT / picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    pen.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  }
  pen.fillStyle = color;
  pen.fillRect(0, HEIGHT, WIDTH, 3);
  pen.font = `12px ${FONT}`;
  pen.fillText(fitted(pen, caption), 0, HEIGHT + 37);
  pen.fillStyle = "#f2f3f7";
  pen.font = `bold 13px ${FONT}`;
  const name = fitted(pen, title);
  const room = pen.measureText(`${name}  `).width;
  pen.fillText(name, 0, HEIGHT + 20);
  pen.fillStyle = "#9aa1b5";
  pen.font = `12px ${FONT}`;
  if (aside && room < WIDTH - 40) pen.fillText(fitted(pen, aside, WIDTH - room), room, HEIGHT + 20);
}

function fitted(pen: SKRSContext2D, whole: string, width = WIDTH): string {
  const text = whole.replace(/\p{Cc}/gu, " ").slice(0, 200);
  let length = text.length;
  while (length > 1 && pen.measureText(`${text.slice(0, length)}…`).width > width) length--;
  return length === text.length ? text : `${text.slice(0, length)}…`;
}
