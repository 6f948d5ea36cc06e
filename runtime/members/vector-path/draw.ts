import { type Box, boxOf, isFilled, reachOf, segmentsOf } from "./outline.ts";
import type { VectorPath } from "./schema.ts";

export interface Traced {
  readonly path: Path2D;
  readonly box: Box;
  readonly reach: Box;
}

export function trace(shape: VectorPath, path: Path2D): Traced {
  for (const curve of shape.curves) {
    if (curve[0]) path.moveTo(...curve[0].at);
    for (const [, leaving, arriving, to] of segmentsOf(curve, shape.closed)) {
      path.bezierCurveTo(...leaving, ...arriving, ...to);
    }
    if (shape.closed) path.closePath();
  }
  return { path, box: boxOf(shape), reach: reachOf(shape) };
}

/** Draws among its vertices. */
export function drawPath(surface: CanvasRenderingContext2D, shape: VectorPath, { path, reach }: Traced): void {
  const { fillMode, fillColor = "#000000", strokeWidth = 1, strokeColor = "#000000" } = shape;
  if (isFilled(shape) && fillMode === "gradient") {
    surface.save();
    surface.clip(path, "evenodd");
    fillWithGradient(surface, shape, reach);
    surface.restore();
  } else if (isFilled(shape)) {
    surface.fillStyle = fillColor;
    surface.fill(path, "evenodd");
  }
  if (strokeWidth === 0) return;
  surface.strokeStyle = strokeColor;
  surface.lineWidth = Math.max(1, strokeWidth);
  surface.lineJoin = surface.lineCap = "round";
  surface.stroke(path);
}

/** A gradient is turned, and then stretched to the shape: a linear one spans it, and a radial one is twice as wide. */
function fillWithGradient(surface: CanvasRenderingContext2D, shape: VectorPath, [left, top, right, bottom]: Box): void {
  const { fillColor = "#000000", endColor = "#ffffff", fillScale = 100, fillDirection = 0, fillCycles = 1 } = shape;
  const [h, v] = shape.fillOffset ?? [0, 0];
  const [width, height] = [right - left, bottom - top];
  if (width === 0 || height === 0) return;
  const spread = Math.max(0.01, Math.abs(fillScale) / 100);
  const [x, y] = [Math.cos((fillDirection * Math.PI) / 180), Math.sin((fillDirection * Math.PI) / 180)];
  const [midH, midV] = [(2 * h) / width, (2 * v) / height];
  surface.transform(width / 2, 0, 0, height / 2, left + width / 2, top + height / 2);
  const gradient =
    shape.gradientType === "radial"
      ? surface.createRadialGradient(midH, midV, 0, midH, midV, 2 * spread)
      : surface.createLinearGradient(midH - x * spread, midV - y * spread, midH + x * spread, midV + y * spread);
  for (let stop = 0; stop <= fillCycles; stop++)
    gradient.addColorStop(stop / fillCycles, stop % 2 ? endColor : fillColor);
  surface.fillStyle = gradient;
  surface.fillRect(-2, -2, 4, 4);
}
