import type { Area } from "./pixels.ts";

type Corner = readonly [x: number, y: number];

/** Where the top left, top right, bottom right and bottom left corners of a picture go. */
export type Quad = readonly [Corner, Corner, Corner, Corner];

export function mapQuad([a, b, c, d]: Quad, move: (x: number, y: number) => Corner): Quad {
  return [move(...a), move(...b), move(...c), move(...d)];
}

export function quadBounds(quad: Quad): Area {
  const [xs, ys] = [quad.map(([x]) => x), quad.map(([, y]) => y)];
  return [
    Math.floor(Math.min(...xs)),
    Math.floor(Math.min(...ys)),
    Math.ceil(Math.max(...xs)),
    Math.ceil(Math.max(...ys)),
  ];
}

/** The place in a quad of a place in the unit square. */
export function quadPoint([a, b, c, d]: Quad, across: number, down: number): Corner {
  const along = (axis: 0 | 1): number =>
    (a[axis] + (b[axis] - a[axis]) * across) * (1 - down) + (d[axis] + (c[axis] - d[axis]) * across) * down;
  return [along(0), along(1)];
}

/** The least and the most that a quad reaches in a direction. */
type Reach = readonly [least: number, most: number];

/** Whether a test holds across every side of one quad, of how far it and another reach that way. */
function acrossEverySide(quad: Quad, other: Quad, test: (own: Reach, others: Reach) => boolean): boolean {
  return quad.every(([x, y], index) => {
    const [nextX, nextY] = quad[(index + 1) % 4] as Corner;
    const reach = (corners: Quad): Reach => {
      const distances = corners.map(([h, v]) => h * (nextY - y) - v * (nextX - x));
      return [Math.min(...distances), Math.max(...distances)];
    };
    return (nextX === x && nextY === y) || test(reach(quad), reach(other));
  });
}

/** Turning leaves corners a hair off their pixels. */
const HAIR = 1e-6;

/** For convex quads: they overlap unless a side of one lies between them. */
export function quadsOverlap(a: Quad, b: Quad): boolean {
  const meet = (own: Reach, others: Reach): boolean => own[0] + HAIR < others[1] && others[0] + HAIR < own[1];
  return acrossEverySide(a, b, meet) && acrossEverySide(b, a, meet);
}

export function quadHolds(outer: Quad, inner: Quad): boolean {
  return acrossEverySide(outer, inner, (own, others) => own[0] - HAIR <= others[0] && others[1] <= own[1] + HAIR);
}

/**
 * Inverts the bilinear map from a unit square to the quad. The function says whether a point is inside, and leaves
 * its place in the square in `place`, which saves an object for each pixel.
 */
export function quadInverse(
  [[ax, ay], [bx, by], [cx, cy], [dx, dy]]: Quad,
  place: { across: number; down: number },
): (x: number, y: number) => boolean {
  const [ex, ey, fx, fy] = [bx - ax, by - ay, dx - ax, dy - ay];
  const [gx, gy] = [ax - bx + cx - dx, ay - by + cy - dy];
  const squared = gx * fy - gy * fx;
  const fits = (hx: number, hy: number, down: number): boolean => {
    const [runX, runY] = [ex + gx * down, ey + gy * down];
    const across = Math.abs(runX) > Math.abs(runY) ? (hx - fx * down) / runX : (hy - fy * down) / runY;
    place.across = across;
    place.down = down;
    return across >= 0 && across < 1 && down >= 0 && down < 1;
  };
  return (x, y) => {
    const hx = x - ax;
    const hy = y - ay;
    const linear = ex * fy - ey * fx + hx * gy - hy * gx;
    const constant = hx * ey - hy * ex;
    if (Math.abs(squared) < 1e-9) return fits(hx, hy, -constant / linear);
    const root = Math.sqrt(linear * linear - 4 * constant * squared);
    return fits(hx, hy, (-linear - root) / (2 * squared)) || fits(hx, hy, (-linear + root) / (2 * squared));
  };
}
