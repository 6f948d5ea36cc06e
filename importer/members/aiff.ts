import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { decompress } from "../sounds/compressed.ts";
import type { Samples } from "./wav.ts";

/** An AIFF file, the usual kind of linked sound on a Mac. */
export function decodeAiff(file: Bytes): Samples {
  const chunks = new Map<string, Bytes>();
  for (let at = 12; at + 8 <= file.length; at += 8 + file.u32(at + 4) + (file.u32(at + 4) & 1)) {
    chunks.set(file.tag(at), file.slice(at + 8, Math.min(file.u32(at + 4), file.length - at - 8)));
  }
  const [format, sound] = [chunks.get("COMM"), chunks.get("SSND")];
  if (!format || !sound) throw new ImportError("has a damaged sound");
  const [channels, bits] = [format.u16(0), format.u16(6)];
  // The rate is an 80-bit float.
  const rate = Math.round(format.f80(8));
  const stored = sound.slice(8 + sound.u32(0));
  const codec = file.tag(8) === "AIFC" ? format.tag(18) : "NONE";
  if (!["NONE", "twos"].includes(codec)) return decompress(codec, stored, rate, channels);
  return {
    channels,
    bits,
    rate,
    data: bits === 8 ? Uint8Array.from(stored.data, (signed) => signed ^ 128) : stored.data,
  };
}
