import type { Bytes } from "../bytes.ts";

/** Reads numbers in order, which may start in the middle of a byte. */
export class Nibbles {
  /** In half bytes. */
  #at: number;

  constructor(
    private readonly bytes: Bytes,
    start = 0,
  ) {
    this.#at = start * 2;
  }

  /** How many half bytes have not been read. */
  get left(): number {
    return this.bytes.length * 2 - this.#at;
  }

  unsigned(bits: number): number {
    let value = 0;
    for (const end = this.#at + bits / 4; this.#at < end; this.#at++) {
      value = value * 16 + ((this.bytes.u8(this.#at >> 1) >> (this.#at & 1 ? 0 : 4)) & 15);
    }
    return value;
  }

  signed(bits: number): number {
    return (this.unsigned(bits) << (32 - bits)) >> (32 - bits);
  }

  /** Moves to the start of a byte, and then on by some more. */
  skip(bytes = 0): void {
    this.#at += (this.#at & 1) + bytes * 2;
  }

  /** A count, and then that many items, each with its length and type. They hold hints, which we have no use for. */
  skipExtraItems(): void {
    for (let items = this.unsigned(8); items > 0; items--) this.skip(this.unsigned(8) + 1);
  }
}
