import type { Raster } from "../../movie/raster.ts";

const mattes = new WeakMap<Raster, { revision: number | undefined; outside: Uint8Array }>();

/** Marks the white that can be reached from the picture's edge, which matte ink leaves out. */
export function outsideMatte(raster: Raster): Uint8Array {
  const known = mattes.get(raster);
  if (known && known.revision === raster.revision) return known.outside;
  const { width, height, data } = raster;
  const outside = new Uint8Array(width * height);
  const pending: number[] = [];
  const visit = (pixel: number): void => {
    const at = pixel * 4;
    const blank = data[at + 3] === 0 || (data[at] === 255 && data[at + 1] === 255 && data[at + 2] === 255);
    if (!blank || outside[pixel]) return;
    outside[pixel] = 1;
    pending.push(pixel);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) visit(y * width + x);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) visit(y * width + x);
  for (let pixel = pending.pop(); pixel !== undefined; pixel = pending.pop()) {
    if (pixel % width > 0) visit(pixel - 1);
    if (pixel % width < width - 1) visit(pixel + 1);
    if (pixel >= width) visit(pixel - width);
    if (pixel < width * (height - 1)) visit(pixel + width);
  }
  mattes.set(raster, { revision: raster.revision, outside });
  return outside;
}
