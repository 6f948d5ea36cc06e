import { ImportError } from "./import-error.ts";

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Reads fields at fixed offsets. Reading past the end is a fault of the file, named after `what`. */
export class Bytes {
  readonly #view: DataView;

  constructor(
    readonly data: Uint8Array,
    readonly what: string,
    readonly littleEndian = false,
  ) {
    this.#view = new DataView(data.buffer, data.byteOffset, data.length);
  }

  get length(): number {
    return this.data.length;
  }

  u8(at: number): number {
    return this.#view.getUint8(this.#within(at, 1));
  }

  u16(at: number): number {
    return this.#view.getUint16(this.#within(at, 2), this.littleEndian);
  }

  i16(at: number): number {
    return this.#view.getInt16(this.#within(at, 2), this.littleEndian);
  }

  u24(at: number): number {
    return (this.u8(at) << 16) | this.u16(at + 1);
  }

  u32(at: number): number {
    return this.#view.getUint32(this.#within(at, 4), this.littleEndian);
  }

  i32(at: number): number {
    return this.#view.getInt32(this.#within(at, 4), this.littleEndian);
  }

  f32(at: number): number {
    return this.#view.getFloat32(this.#within(at, 4), this.littleEndian);
  }

  f64(at: number): number {
    return this.#view.getFloat64(this.#within(at, 8), this.littleEndian);
  }

  /** Apple's extended float: a sign, 15 bits of exponent, and 64 of digits. */
  f80(at: number): number {
    const digits = this.u32(at + 2) / 2 ** 31 + this.u32(at + 6) / 2 ** 63;
    return (this.u8(at) > 127 ? -digits : digits) * 2 ** ((this.u16(at) & 0x7fff) - 16_383);
  }

  /** A four-letter code, which Windows files store backwards. */
  tag(at: number): string {
    const code = this.u32(at);
    return String.fromCharCode(code >>> 24, (code >> 16) & 255, (code >> 8) & 255, code & 255);
  }

  /** A QuickDraw rectangle: top, left, bottom, right. */
  bounds(at: number): Bounds {
    const top = this.i16(at);
    const left = this.i16(at + 2);
    return { left, top, width: this.i16(at + 6) - left, height: this.i16(at + 4) - top };
  }

  /** A QuickDraw colour, of 16 bits to a channel, as 0xrrggbb. */
  color(at: number): number {
    return (this.u8(at) << 16) | (this.u8(at + 2) << 8) | this.u8(at + 4);
  }

  /** The bytes of a string that its length leads. */
  pascal(at: number): Uint8Array {
    return this.slice(at + 1, this.u8(at)).data;
  }

  slice(at: number, length = this.length - at): Bytes {
    return new Bytes(this.data.subarray(this.#within(at, length), at + length), this.what, this.littleEndian);
  }

  #within(at: number, length: number): number {
    if (at < 0 || length < 0 || at + length > this.data.length) throw new ImportError(`has a damaged ${this.what}`);
    return at;
  }
}

export function hex(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
