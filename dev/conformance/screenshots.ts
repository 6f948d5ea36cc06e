import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Area } from "../../runtime/imaging/pixels.ts";
import { clipped, pixelsOf } from "../../runtime/imaging/pixels.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import { loadPicture } from "../../tools/node/load-movie.ts";

/** Director's own screenshot of this name, from the folder or from one inside it. */
export async function referenceFor(folder: string, name: string): Promise<Raster | undefined> {
  const wanted = `${name}.png`.toLowerCase();
  const file = readdirSync(folder, { recursive: true, encoding: "utf8" }).find(
    (path) => path.toLowerCase().split(/[/\\]/).at(-1) === wanted,
  );
  return file === undefined ? undefined : loadPicture(join(folder, file));
}

export interface Tally {
  same: number;
  all: number;
}

export function compare(ours: Raster, reference: Raster, area: Area = [0, 0, ours.width, ours.height]): Tally {
  const [left, top, right, bottom] = clipped(area, ours);
  const [a, b] = [pixelsOf(ours), pixelsOf(reference)];
  let same = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (a[y * ours.width + x] === b[y * reference.width + x]) same++;
  }
  return { same, all: (right - left) * (bottom - top) };
}
