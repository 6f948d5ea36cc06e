import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createCanvas, loadImage, type SKRSContext2D } from "@napi-rs/canvas";
import type { SurveyedMovie } from "./finding.ts";
import { whereabouts } from "./table.ts";

const [WIDTH, HEIGHT, CAPTION, GAP] = [256, 192, 44, 16];
const MOST_COLUMNS = 6;
const PER_SHEET = 240;
const FONT = 'Arial, "Liberation Sans", sans-serif';
const COLORS = { plays: "#6fd08c", "stands still": "#ffc857", stops: "#ff8080" };

/** Each movie's stage at its end, with its verdict. Returns the names of the files. */
export async function writeContactSheets(movies: readonly SurveyedMovie[], folder: string): Promise<string[]> {
  const files: string[] = [];
  for (let first = 0; first < movies.length; first += PER_SHEET) {
    const file = first === 0 ? "contact-sheet.png" : `contact-sheet-${files.length + 1}.png`;
    writeFileSync(join(folder, file), await drawSheet(movies.slice(first, first + PER_SHEET), folder));
    files.push(file);
  }
  return files;
}

async function drawSheet(movies: readonly SurveyedMovie[], folder: string): Promise<Buffer> {
  const columns = Math.min(MOST_COLUMNS, movies.length);
  const [across, down] = [WIDTH + GAP, HEIGHT + CAPTION + GAP];
  const sheet = createCanvas(GAP + columns * across, GAP + Math.ceil(movies.length / columns) * down);
  const pen = sheet.getContext("2d");
  pen.fillStyle = "#181b26";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.imageSmoothingQuality = "high";
  for (const [index, movie] of movies.entries()) {
    pen.setTransform(1, 0, 0, 1, GAP + (index % columns) * across, GAP + Math.floor(index / columns) * down);
    await drawMovie(pen, movie, folder);
  }
  return sheet.toBuffer("image/png");
}

async function drawMovie(pen: SKRSContext2D, movie: SurveyedMovie, folder: string): Promise<void> {
  pen.fillStyle = "#252a3a";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  // A process that was ended may have left half a picture.
  const stage = movie.screenshot && (await loadImage(join(folder, movie.screenshot)).catch(() => undefined));
  if (stage) {
    const scale = Math.min(1, WIDTH / stage.width, HEIGHT / stage.height);
    const [width, height] = [stage.width * scale, stage.height * scale];
    pen.drawImage(stage, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  }
  pen.fillStyle = COLORS[movie.verdict];
  pen.fillRect(0, HEIGHT, WIDTH, 3);
  pen.font = `12px ${FONT}`;
  pen.fillText(fitted(pen, `${movie.verdict} ${whereabouts(movie)}`), 0, HEIGHT + 37);
  pen.fillStyle = "#f2f3f7";
  pen.font = `bold 13px ${FONT}`;
  const name = fitted(pen, basename(movie.file));
  const room = pen.measureText(`${name}  `).width;
  pen.fillText(name, 0, HEIGHT + 20);
  pen.fillStyle = "#9aa1b5";
  pen.font = `12px ${FONT}`;
  const detail = movie.openedBy
    ? `from ${basename(movie.openedBy)}`
    : dirname(movie.file).split(/[\\/]/).slice(-2).join("/");
  if (detail !== "." && room < WIDTH - 40) pen.fillText(fitted(pen, detail, WIDTH - room), room, HEIGHT + 20);
}

function fitted(pen: SKRSContext2D, whole: string, width = WIDTH): string {
  const text = whole.replace(/\p{Cc}/gu, " ").slice(0, 200);
  let length = text.length;
  while (length > 1 && pen.measureText(`${text.slice(0, length)}…`).width > width) length--;
  return length === text.length ? text : `${text.slice(0, length)}…`;
}
