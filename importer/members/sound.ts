import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { MemberContext } from "./context.ts";
import { decodeCompressedSound } from "./shockwave-audio.ts";
import { type Samples, wavFile } from "./wav.ts";

export interface SoundFile {
  extension: string;
  content: Uint8Array;
  /** Milliseconds. Where it is missing, whoever loads the movie reads it from the file. */
  duration?: number;
  leadIn?: number;
}

const playsOnceFlag = 0x10;

export function decodeSound(context: MemberContext): MemberData {
  const { extension, content, duration, leadIn } = soundFile(context);
  context.reserve(content.length);
  const loop = (context.record.flags & playsOnceFlag) === 0 || undefined;
  return {
    type: "sound",
    file: context.save(extension, content),
    duration,
    leadIn,
    loop,
    cuePoints: cuePoints(context),
  };
}

function soundFile({ chunk }: MemberContext): SoundFile {
  const header = chunk("sndH", "sound");
  const samples = header && chunk("sndS", "sound");
  if (header && samples?.length) return asWav(director6Samples(header, samples));
  const resource = chunk("snd ", "sound");
  if (resource?.length) return asWav(macResourceSamples(resource));
  const media = chunk("ediM", "sound");
  if (media?.length) return decodeCompressedSound(media);
  throw new ImportError("has no sound");
}

export function asWav(samples: Samples): SoundFile {
  const { rate, channels, bits, data } = samples;
  if (rate < 1000 || rate > 192_000 || ![1, 2].includes(channels) || ![8, 16].includes(bits)) {
    throw new ImportError(`has an unknown sound format: ${channels} channels of ${bits} bits at ${rate} Hz`);
  }
  const frames = data.length / channels / (bits / 8);
  return { extension: "wav", content: wavFile(samples), duration: Math.round((frames * 1000) / rate) };
}

function director6Samples(header: Bytes, samples: Bytes): Samples {
  return { rate: header.u32(44), bits: header.u32(68), channels: header.u32(76), data: samples.data };
}

/** The Macintosh "snd " resource: a list of commands, then a header of one of three kinds, then the samples. */
function macResourceSamples(resource: Bytes): Samples {
  const commands = resource.u16(0) === 1 ? 4 + resource.u16(2) * 6 : 4;
  const header = resource.slice(commands + 2 + resource.u16(commands) * 8);
  const rate = header.u16(8);
  const encoding = header.u8(20);
  if (encoding === 0) return { rate, channels: 1, bits: 8, data: header.data.subarray(22, 22 + header.u32(4)) };
  if (encoding === 0xfe) throw new ImportError(`is compressed as "${header.tag(40)}", which is not supported`);
  const channels = header.u32(4);
  const bits = header.u16(48);
  return { rate, channels, bits, data: header.data.subarray(64, 64 + header.u32(22) * channels * (bits / 8)) };
}

function cuePoints({ chunk, config }: MemberContext): { name: string; time: number }[] | undefined {
  const list = chunk("cupt", "list of cue points");
  if (!list?.length || list.u32(0) === 0) return undefined;
  const entries = list.slice(4, list.u32(0) * 36);
  return Array.from({ length: list.u32(0) }, (_, index) => ({
    name: config.decode(entries.pascal(index * 36 + 4)),
    time: entries.u32(index * 36),
  }));
}
