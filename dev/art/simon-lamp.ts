import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";

export interface LampLook {
  /** The lens from its centre to its rim, unlit and lit. */
  readonly off: readonly [string, string];
  readonly on: readonly [string, string, string];
  /** SVG path data about the lamp's centre. It tells the lamps apart without colour. */
  readonly emblem: string;
}

export const DENSITY = 3;
const SIDE = 200;
const BEZEL = 68;
const LENS = 58;

export function drawLamp({ off, on, emblem }: LampLook, lit: boolean, density = DENSITY): Buffer {
  const canvas = createCanvas(SIDE * density, SIDE * density);
  const pen = canvas.getContext("2d");
  pen.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  const [, bright, deep] = on;

  // The glow stays under half opacity, so that it takes no clicks.
  const halo = lit
    ? [`${bright}78`, `${deep}38`, `${deep}10`, `${deep}00`]
    : ["#00000070", "#00000000", "#00000000", "#00000000"];
  disc(pen, SIDE / 2, radial(pen, 0, BEZEL - 4, SIDE / 2, halo));
  disc(pen, BEZEL, vertical(pen, BEZEL, ["#596078", "#262b3c", "#141722"]));
  disc(pen, BEZEL - 1.5, vertical(pen, BEZEL, ["#343a50", "#1c2030", "#191c2a"]));
  if (lit) disc(pen, BEZEL, radial(pen, 0, LENS, BEZEL, [`${bright}b0`, `${deep}40`]));
  disc(pen, LENS + 2.5, vertical(pen, LENS, lit ? [deep, deep] : ["#05060a", "#0b0d14", "#3a4058"]));
  disc(pen, LENS, radial(pen, lit ? 0 : 10, 0, LENS + (lit ? 0 : 8), lit ? on : off));

  pen.lineWidth = 0.8;
  pen.strokeStyle = lit ? "#ffffff26" : "#ffffff0a";
  for (let radius = 34; radius < LENS; radius += 5.5) {
    pen.beginPath();
    pen.arc(0, 0, radius, 0, 2 * Math.PI);
    pen.stroke();
  }

  pen.save();
  pen.lineWidth = 6;
  pen.lineJoin = "round";
  pen.strokeStyle = lit ? "#ffffff" : `${bright}c8`;
  pen.fillStyle = lit ? "#ffffff" : "#00000030";
  pen.shadowColor = lit ? "#ffffff" : "#00000080";
  pen.shadowBlur = (lit ? 14 : 3) * density;
  pen.fill(new Path2D(emblem));
  pen.stroke(new Path2D(emblem));
  pen.restore();

  pen.beginPath();
  pen.ellipse(0, -29, 39, 25, 0, 0, 2 * Math.PI);
  pen.fillStyle = vertical(pen, 54, [lit ? "#ffffff70" : "#ffffff3c", "#ffffff00", "#ffffff00"]);
  pen.fill();
  return canvas.toBuffer("image/webp", 92);
}

type Fill = SKRSContext2D["fillStyle"];

function disc(pen: SKRSContext2D, radius: number, fill: Fill): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

function radial(pen: SKRSContext2D, drop: number, inner: number, outer: number, colors: readonly string[]): Fill {
  return spread(pen.createRadialGradient(0, drop, inner, 0, drop, outer), colors);
}

function vertical(pen: SKRSContext2D, radius: number, colors: readonly string[]): Fill {
  return spread(pen.createLinearGradient(0, -radius, 0, radius), colors);
}

function spread(gradient: CanvasGradient, colors: readonly string[]): Fill {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}
