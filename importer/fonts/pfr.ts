/** Bitstream's Portable Font Resource, in the PFR1 form that Director embeds. */
import type { Bytes } from "../bytes.ts";
import { ImportError, orSalvage } from "../import-error.ts";
import { Nibbles } from "./nibbles.ts";
import { decodeOutline, type Place, type Step } from "./pfr-outline.ts";

export interface Character {
  readonly code: number;
  /** In the units of the outlines. */
  readonly width: number;
  readonly steps: readonly Step[];
}

export interface PfrFont {
  readonly unitsPerEm: number;
  readonly top: number;
  readonly bottom: number;
  readonly characters: readonly Character[];
}

const physicalFlags = { proportional: 4, extraItems: 0x80 };
const compoundFlags = { compound: 0x80, extraItems: 0x40, count: 0x3f };
const FULL_SCALE = 4096;
const DEEPEST_COMPOUND = 8;
/** Parts can be used inside one another without end, so the steps of the whole font are counted. */
const MOST_STEPS = 2_000_000;

export function decodePfr(file: Bytes): PfrFont {
  if (file.tag(0) !== "PFR1") throw new ImportError(`is a font in an unknown format`);
  const stream = new Nibbles(file.slice(file.u24(27), file.u24(24)), 2);
  const [unitsPerEm, widthUnits] = [stream.unsigned(16), stream.unsigned(16)];
  const [, bottom = 0, , top = 0] = [0, 0, 0, 0].map(() => stream.signed(16));
  if (unitsPerEm < 16 || unitsPerEm > 16_384 || widthUnits === 0) throw new ImportError("has a damaged font");
  const flags = stream.unsigned(8);
  let width = flags & physicalFlags.proportional ? 0 : stream.signed(16);
  if (flags & physicalFlags.extraItems) stream.skipExtraItems();
  stream.skip(stream.unsigned(24));
  stream.skip(stream.unsigned(8) * 2 + 6);

  // Each character says how it differs from the one before.
  const glyphs = new Glyphs(file.slice(file.u24(35), file.u24(32)));
  let [code, offset, size] = [-1, 0, 0];
  const characters = Array.from({ length: stream.unsigned(16) }, (): Character => {
    const forms = stream.unsigned(8);
    const [codeForm = 0, widthForm, sizeForm = 0, offsetForm = 0] = [0, 2, 4, 6].map((shift) => (forms >> shift) & 3);
    code += 1 + stream.unsigned((codeForm % 3) * 8);
    if (widthForm === 3) width = stream.signed(16);
    else if (widthForm) width += stream.unsigned(8) * (widthForm === 1 ? 1 : -1);
    const next = offset + size;
    size = sizeForm === 3 ? stream.unsigned(16) : stream.unsigned(8) + sizeForm * 256;
    offset = stream.unsigned(offsetForm * 8) + (offsetForm < 2 ? next : 0);
    const steps = orSalvage(
      () => glyphs.at(offset, size),
      () => [],
    );
    if (glyphs.work > MOST_STEPS) throw new ImportError("has a damaged font");
    return { code, width: Math.round((width * unitsPerEm) / widthUnits), steps };
  });
  return { unitsPerEm, top, bottom, characters };
}

class Glyphs {
  work = 0;

  constructor(private readonly section: Bytes) {}

  at(offset: number, size: number, depth = 0): Step[] {
    this.work += size + 1;
    if (depth > DEEPEST_COMPOUND || this.work > MOST_STEPS) throw new ImportError("has a damaged font");
    if (size === 0) return [];
    const stream = new Nibbles(this.section.slice(offset, size));
    const header = stream.unsigned(8);
    if (!(header & compoundFlags.compound)) return decodeOutline(header, stream);
    if (header & compoundFlags.extraItems) stream.skipExtraItems();
    const cursor = { offset };
    return Array.from({ length: header & compoundFlags.count }).flatMap(() => {
      const format = stream.unsigned(8);
      const [alongX, alongY] = [transformOf(format % 6, stream), transformOf(Math.floor(format / 6) % 6, stream)];
      const steps = this.at(...partOf(Math.floor(format / 36), stream, cursor), depth + 1);
      return steps.map(({ kind, places }) => ({ kind, places: places.map(([x, y]): Place => [alongX(x), alongY(y)]) }));
    });
  }
}

function transformOf(format: number, stream: Nibbles): (coordinate: number) => number {
  const scale = format === 3 || format === 4 ? stream.signed(16) : FULL_SCALE;
  const shift = format % 5 === 0 ? 0 : stream.signed(format % 2 === 1 ? 8 : 16);
  return (coordinate) => Math.round((coordinate * scale) / FULL_SCALE) + shift;
}

/** A compound glyph's own parts lie just before it, last first. Parts that it shares are given by their places. */
function partOf(format: number, stream: Nibbles, cursor: { offset: number }): [offset: number, size: number] {
  if (format <= 2) {
    const size = format === 2 ? stream.unsigned(16) : stream.unsigned(8) + format * 256;
    cursor.offset -= size;
    return [cursor.offset, size];
  }
  const [bits, offsetBits] = format <= 4 ? [24, 15] : format === 5 ? [32, 23] : [40, 24];
  const both = stream.unsigned(bits);
  const offset = both % 2 ** offsetBits;
  return [format === 3 ? cursor.offset - offset : offset, Math.floor(both / 2 ** offsetBits)];
}
