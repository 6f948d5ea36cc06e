/** A QuickDraw picture. Nearly all hold only bitmaps, and those are what is read. */
import { encode } from "fast-png";
import type { MemberData } from "../../runtime/movie/data.ts";
import type { Raster } from "../../runtime/movie/raster.ts";
import type { Bounds, Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { checkedPictureSize, type MemberContext } from "./context.ts";
import { readJpeg } from "./stored-picture.ts";

const opcodes = { clip: 0x01, version: 0x11, longComment: 0xa1, end: 0xff, header: 0xc00, quickTime: 0x8200 };
/** The bytes after each opcode that only sets up the pen, the colours or the text. */
const settingSizes = new Map([
  ...[0x00, 0x1c, 0x1e].map((code) => [code, 0] as const),
  [0x04, 1],
  ...[0x03, 0x05, 0x08, 0x0d, 0x15, 0x16, 0xa0].map((code) => [code, 2] as const),
  ...[0x06, 0x07, 0x0b, 0x0c, 0x0e, 0x0f].map((code) => [code, 4] as const),
  ...[0x1a, 0x1b, 0x1d, 0x1f].map((code) => [code, 6] as const),
  ...[0x02, 0x09, 0x0a, 0x10].map((code) => [code, 8] as const),
]);
const bitmapOpcodes = [0x90, 0x91, 0x98, 0x99, 0x9a, 0x9b];
/** A picture file starts with this many bytes for its application's own use. */
const FILE_HEADER = 512;

export function decodePictMember({ chunk, reserve, save }: MemberContext): MemberData {
  const stored = chunk("PICT", "picture");
  if (!stored) throw new ImportError("has no picture");
  return { type: "bitmap", file: save("png", pictAsPng(stored, reserve)) };
}

export function pictAsPng(stored: Bytes, reserve: (bytes: number) => void): Uint8Array {
  const hasVersion = stored.u16(10) === opcodes.version || stored.u16(10) === 0x1101;
  return encode(new Picture(hasVersion ? stored : stored.slice(FILE_HEADER), reserve).draw());
}

class Picture {
  #at = 10;
  /** The coordinates that the bitmaps are placed in. */
  #frame: Bounds;
  #canvas: Raster | undefined;

  constructor(
    private readonly bytes: Bytes,
    private readonly reserve: (bytes: number) => void,
  ) {
    this.#frame = bytes.bounds(2);
  }

  draw(): Raster {
    const { bytes } = this;
    const isVersion2 = bytes.u16(10) === opcodes.version;
    for (;;) {
      if (isVersion2) this.#at += this.#at & 1;
      const opcode = isVersion2 ? this.#take(2).u16(0) : this.#take(1).u8(0);
      if (opcode === opcodes.end) break;
      if (opcode === opcodes.quickTime) return this.#jpeg();
      if (bitmapOpcodes.includes(opcode)) this.#bitmap(opcode);
      else if (opcode === opcodes.version) this.#take(isVersion2 ? 2 : 1);
      else if (opcode === opcodes.header) this.#header(this.#take(24));
      else if (opcode === opcodes.clip) this.#take(Math.max(2, bytes.u16(this.#at)));
      else if (opcode === opcodes.longComment) this.#take(4 + bytes.u16(this.#at + 2));
      else if (settingSizes.has(opcode)) this.#take(settingSizes.get(opcode) as number);
      else throw new ImportError("is a PICT with lines, shapes or text; only its bitmaps can be read");
    }
    if (!this.#canvas) throw new ImportError("has no picture");
    return this.#canvas;
  }

  #take(length: number): Bytes {
    this.#at += length;
    return this.bytes.slice(this.#at - length, length);
  }

  #header(header: Bytes): void {
    if (header.i16(0) === -2) this.#frame = header.bounds(12);
  }

  /** What follows it is only a notice for machines without QuickTime. */
  #jpeg(): Raster {
    const body = this.#take(this.#take(4).u32(0));
    const start = body.data.findIndex(
      (byte, at) => byte === 0xff && body.data[at + 1] === 0xd8 && body.data[at + 2] === 0xff,
    );
    if (start < 0) throw new ImportError("is a PICT that QuickTime compressed as something other than JPEG");
    const { width, height } = checkedPictureSize(this.#frame);
    this.reserve(width * height * 4);
    const picture = readJpeg(body.slice(start).data, (width + 16) * (height + 16));
    return { ...picture, data: new Uint8ClampedArray(picture.data) };
  }

  #bitmap(opcode: number): void {
    const isDirect = opcode >= 0x9a;
    if (isDirect) this.#take(4);
    const start = this.#take(10);
    const [pitch, bounds] = [start.u16(0) & 0x3fff, start.bounds(2)];
    const format = start.u16(0) & 0x8000 ? this.#take(36) : undefined;
    const [packing, depth, planes] = format ? [format.u16(2), format.u16(18), format.u16(20)] : [0, 1, 1];
    const colors = isDirect ? [] : format ? this.#colorTable() : [0xffffff, 0];
    const places = this.#take(18);
    if (opcode & 1) this.#take(Math.max(2, this.bytes.u16(this.#at)));
    const { width, height } = checkedPictureSize(bounds);
    if (![1, 2, 4, 8, 16, 32].includes(depth) || pitch * 8 < width * depth)
      throw new ImportError("has a damaged picture");
    this.reserve(pitch * height);
    const isPacked = opcode >= 0x98 && pitch >= 8 && packing !== 1 && packing !== 2;
    const rows = Array.from({ length: height }, () =>
      isPacked ? this.#packedRow(pitch, depth === 16 ? 2 : 1) : this.#take(packing === 2 ? width * 3 : pitch).data,
    );
    const colorAt = (row: Uint8Array, x: number): number => {
      const byte = (at: number): number => row[at] ?? 0;
      if (depth <= 8)
        return colors[(byte((x * depth) >> 3) >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1)] ?? 0;
      const word = (byte(x * 2) << 8) | byte(x * 2 + 1);
      if (depth === 16)
        return [10, 5, 0].reduce((color, shift) => (color << 8) | ((((word >> shift) & 31) * 33) >> 2), 0);
      // A packed row has all of its reds, and then its greens and its blues, after any alphas.
      const [red, stride] = isPacked ? [(planes - 3) * width + x, width] : [packing === 2 ? x * 3 : x * 4 + 1, 1];
      return (byte(red) << 16) | (byte(red + stride) << 8) | byte(red + 2 * stride);
    };
    this.#paint(places.bounds(0), places.bounds(8), (x, y) =>
      colorAt(rows[y - bounds.top] ?? new Uint8Array(), x - bounds.left),
    );
  }

  #colorTable(): number[] {
    const header = this.#take(8);
    const colors: number[] = [];
    for (let index = 0; index <= header.u16(6); index++) {
      const entry = this.#take(8);
      colors[header.u16(4) & 0x8000 ? index : entry.u16(0)] = entry.color(2);
    }
    return colors;
  }

  #packedRow(pitch: number, unit: number): Uint8Array {
    const { data } = this.#take(pitch > 250 ? this.#take(2).u16(0) : this.#take(1).u8(0));
    const row = new Uint8Array(pitch);
    for (let from = 0, to = 0; from < data.length && to < pitch; ) {
      const code = data[from++] as number;
      const [stored, made] = code > 128 ? [unit, (257 - code) * unit] : [(code + 1) * unit, (code + 1) * unit];
      if (code === 128) continue;
      for (let index = 0; index < made; index++) row[to++] = data[from + (index % stored)] ?? 0;
      from += stored;
    }
    return row;
  }

  #paint(source: Bounds, target: Bounds, colorAt: (x: number, y: number) => number): void {
    const frame = this.#frame;
    const { width, height } = checkedPictureSize(frame);
    if (width * height === 0) throw new ImportError("has no picture");
    // Each bitmap counts as the whole, which also bounds the time that many of them can take.
    this.reserve(Math.max(0, target.width * target.height) + (this.#canvas ? 0 : width * height * 4));
    this.#canvas ??= { width, height, data: new Uint8ClampedArray(width * height * 4).fill(255) };
    const [left, top] = [target.left - frame.left, target.top - frame.top];
    for (let y = Math.max(0, top); y < Math.min(height, top + target.height); y++) {
      const row = source.top + Math.floor(((y - top) * source.height) / target.height);
      for (let x = Math.max(0, left); x < Math.min(width, left + target.width); x++) {
        const color = colorAt(source.left + Math.floor(((x - left) * source.width) / target.width), row);
        this.#canvas.data.set([color >> 16, (color >> 8) & 255, color & 255], (y * width + x) * 4);
      }
    }
  }
}
