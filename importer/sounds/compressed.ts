/** Sounds that a browser cannot play as they are. */
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { Samples } from "../members/wav.ts";
import { decodeMacIma, decodeWavIma } from "./ima.ts";
import { decodeMace } from "./mace.ts";

const wavFormats = { pcm: 1, float: 3, ima: 0x11, mp3: 0x55, extensible: 0xfffe };

/** `codec` is the four letters by which a Mac knows it. */
export function decompress(codec: string, packets: Bytes, rate: number, channels: number): Samples {
  checkChannels(channels);
  if (codec === "ima4") return asSamples(decodeMacIma(packets, channels), rate, channels);
  if (codec === "MAC3") return asSamples(decodeMace(packets, channels, 3), rate, channels);
  if (codec === "MAC6") return asSamples(decodeMace(packets, channels, 6), rate, channels);
  throw new ImportError(`is compressed as "${codec}", which is not supported`);
}

/** Gives nothing for a WAV file that needs no help. */
export function decompressWav(content: Uint8Array): Samples | undefined {
  const [names, file] = [new Bytes(content, "sound"), new Bytes(content, "sound", true)];
  const chunks = new Map<string, Bytes>();
  for (let at = 12; at + 8 <= file.length; at += 8 + file.u32(at + 4) + (file.u32(at + 4) & 1)) {
    chunks.set(names.tag(at), file.slice(at + 8, Math.min(file.u32(at + 4), file.length - at - 8)));
  }
  const [format, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!format || !data) throw new ImportError("has a damaged sound");
  if (format.u16(0) !== wavFormats.ima) {
    if (Object.values(wavFormats).includes(format.u16(0))) return undefined;
    throw new ImportError(`is a WAV file of format ${format.u16(0)}, which is not supported`);
  }
  const [channels, blockSize] = [format.u16(2), format.u16(12)];
  checkChannels(channels);
  if (blockSize < 8 * channels) throw new ImportError("has a damaged sound");
  return asSamples(decodeWavIma(data, channels, blockSize), format.u32(4), channels);
}

function checkChannels(channels: number): void {
  if (channels !== 1 && channels !== 2) throw new ImportError(`has an unknown sound format: ${channels} channels`);
}

function asSamples(samples: Int16Array, rate: number, channels: number): Samples {
  const data = new DataView(new ArrayBuffer(samples.length * 2));
  for (const [index, sample] of samples.entries()) data.setInt16(index * 2, sample);
  return { rate, channels, bits: 16, data: new Uint8Array(data.buffer) };
}
