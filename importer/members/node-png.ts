/** Writes PNG files with Node's own zlib. A page's encoder, which is all JavaScript, takes a tenth of a large import. */
import { crc32, deflateSync } from "node:zlib";
import type { PngImage } from "./context.ts";

const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** By the number of channels. */
const colorTypes = { 1: 3, 3: 2, 4: 6 };
const bitsPerSample = 8;

export function encodePng({ width, height, channels, data, palette }: PngImage): Uint8Array {
  const header = Buffer.from([...uint32(width), ...uint32(height), bitsPerSample, colorTypes[channels], 0, 0, 0]);
  // Each row begins with the number of its filter, and 0 is none.
  const pitch = width * channels;
  const rows = new Uint8Array((pitch + 1) * height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * pitch, (y + 1) * pitch), y * (pitch + 1) + 1);
  return Buffer.concat([
    signature,
    ...chunk("IHDR", header),
    ...(palette ? chunk("PLTE", paletteBytes(palette)) : []),
    ...chunk("IDAT", deflateSync(rows, { level: 3 })),
    ...chunk("IEND", new Uint8Array()),
  ]);
}

function paletteBytes(palette: readonly number[][]): Uint8Array {
  const bytes = new Uint8Array(palette.length * 3);
  for (const [index, color] of palette.entries()) bytes.set(color, index * 3);
  return bytes;
}

function chunk(name: string, content: Uint8Array): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(name), content]);
  return [uint32(content.length), body, uint32(crc32(body))];
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
