/** Director's rows of pixels, packed or not, as the samples that a PNG holds. */
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";

export interface Layout {
  width: number;
  height: number;
  depth: number;
  /** Bytes to a row, with padding. */
  pitch: number;
}

/** Refuses a chunk that would unpack to less than `size`. It only counts, and so is quick. */
export function checkPacked({ data, what }: Bytes, size: number): void {
  let count = data.length === size ? size : 0;
  for (let from = 0; from < data.length && count < size; ) {
    const code = data[from++] as number;
    const taken = code > 127 ? 1 : Math.min(code + 1, data.length - from);
    count += code > 127 ? 257 - code : taken;
    from += taken;
  }
  if (count < size) throw new ImportError(`has a cut-off ${what}`);
}

export function checkRows(chunk: Bytes, { width, height, depth, pitch }: Layout): void {
  if (pitch * 8 < width * depth) throw new ImportError("has rows that are shorter than its width");
  checkPacked(chunk, pitch * height);
}

/** Director packs runs of equal bytes, unless that would save nothing. */
export function unpackRows(chunk: Bytes, size: number): { rows: Uint8Array; packed: boolean } {
  const { data } = chunk;
  if (data.length === size) return { rows: data, packed: false };
  checkPacked(chunk, size);
  const rows = new Uint8Array(size);
  let to = 0;
  for (let from = 0; from < data.length && to < size; ) {
    const code = data[from++] as number;
    if (code > 127) {
      rows.fill(data[from++] ?? 0, to, to + 257 - code);
      to += 257 - code;
    } else {
      const end = Math.min(from + code + 1, data.length);
      while (from < end) rows[to++] = data[from++] as number;
    }
  }
  return { rows, packed: true };
}

function rowsOf(chunk: Bytes, layout: Layout): ReturnType<typeof unpackRows> {
  checkRows(chunk, layout);
  return unpackRows(chunk, layout.pitch * layout.height);
}

/** One palette index to a pixel, from 1, 2, 4 or 8 bits. */
export function indexes(chunk: Bytes, layout: Layout): Uint8Array {
  const { width, height, depth, pitch } = layout;
  const { rows } = rowsOf(chunk, layout);
  const result = new Uint8Array(width * height);
  const mask = (1 << depth) - 1;
  for (let y = 0, to = 0; y < height; y++) {
    for (let bit = 0; bit < width * depth; bit += depth) {
      result[to++] = ((rows[y * pitch + (bit >> 3)] as number) >> (8 - depth - (bit & 7))) & mask;
    }
  }
  return result;
}

/** RGB or RGBA, from 16 or 32 bits. A packed row holds the first byte of every pixel, then the second, and so on. */
export function directColor(chunk: Bytes, layout: Layout, withAlpha: boolean): Uint8Array {
  const { width, height, depth, pitch } = layout;
  const { rows, packed } = rowsOf(chunk, layout);
  const nextPixel = packed ? 1 : depth / 8;
  const nextByte = packed ? width : 1;
  const result = new Uint8Array(width * height * (withAlpha ? 4 : 3));
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = y * pitch; x < width; x++, from += nextPixel) {
      if (depth === 16) {
        const color = ((rows[from] as number) << 8) | (rows[from + nextByte] as number);
        for (let shift = 10; shift >= 0; shift -= 5) result[to++] = (((color >> shift) & 31) * 33) >> 2;
      } else {
        for (let channel = 1; channel <= 3; channel++) result[to++] = rows[from + channel * nextByte] as number;
        if (withAlpha) result[to++] = rows[from] as number;
      }
    }
  }
  return result;
}
