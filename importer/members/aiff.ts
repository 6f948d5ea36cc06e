import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { Samples } from "./wav.ts";

/** An uncompressed AIFF file, the usual kind of linked sound on a Mac. */
export function decodeAiff(file: Bytes): Samples {
  const chunks = new Map<string, Bytes>();
  for (let at = 12; at + 8 <= file.length; at += 8 + file.u32(at + 4) + (file.u32(at + 4) & 1)) {
    chunks.set(file.tag(at), file.slice(at + 8, Math.min(file.u32(at + 4), file.length - at - 8)));
  }
  const [format, sound] = [chunks.get("COMM"), chunks.get("SSND")];
  if (!format || !sound) throw new ImportError("has a damaged sound");
  if (file.tag(8) === "AIFC" && !["NONE", "twos"].includes(format.tag(18))) {
    throw new ImportError(`is compressed as "${format.tag(18)}", which is not supported`);
  }
  const bits = format.u16(6);
  const { data } = sound.slice(8 + sound.u32(0));
  return {
    channels: format.u16(0),
    bits,
    // The rate is an 80-bit float.
    rate: Math.round(format.u32(10) * 2 ** (format.u16(8) - 16_383 - 31)),
    data: bits === 8 ? Uint8Array.from(data, (signed) => signed ^ 128) : data,
  };
}
