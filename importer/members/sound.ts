import type { MemberData } from "../../runtime/movie/data.ts";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { decompress, decompressWav } from "../sounds/compressed.ts";
import { decodeAiff } from "./aiff.ts";
import type { MemberContext } from "./context.ts";
import { decodeCompressedSound } from "./shockwave-audio.ts";
import { type Samples, wavFile } from "./wav.ts";

export interface SoundFile {
  extension: string;
  content: Uint8Array;
  /** Milliseconds. Where it is missing, whoever loads the movie reads it from the file. */
  duration?: number;
  leadIn?: number;
  /** What scripts are told of it. */
  format?: { sampleRate: number; sampleSize: number; channelCount: number };
}

type ResourceSamples = Samples & { isPacked: boolean; frames?: number };

const playsOnceFlag = 0x10;
const skipCountSize = 4;

export function decodeSound(context: MemberContext): MemberData {
  const { extension, content, duration, leadIn, format } = soundFile(context);
  context.reserve(content.length);
  const loop = (context.record.flags & playsOnceFlag) === 0 || undefined;
  return {
    type: "sound",
    file: context.save(extension, content),
    duration,
    leadIn,
    ...format,
    loop,
    cuePoints: cuePoints(context),
  };
}

function soundFile({ chunk, note }: MemberContext): SoundFile {
  const header = chunk("sndH", "sound");
  const samples = header && chunk("sndS", "sound");
  if (header && samples?.length) return asWav(director6Samples(header, samples));
  const resource = chunk("snd ", "sound");
  const samplesOfResource = resource?.length ? macResourceSamples(resource) : undefined;
  if (samplesOfResource && !samplesOfResource.isPacked) return asWav(samplesOfResource);
  const media = chunk("ediM", "sound");
  if (media?.length) return playableSound(media);
  if (samplesOfResource) return packedResource(samplesOfResource, note);
  throw new ImportError("has no sound");
}

/** A sound file of any kind that Director took, as one that a browser plays. */
export function playableSound(file: Bytes): SoundFile {
  if (file.tag(0) === "FORM") return asWav(decodeAiff(file));
  if (file.tag(0) !== "RIFF") return decodeCompressedSound(file);
  const samples = decompressWav(file.data);
  return samples ? asWav(samples) : { extension: "wav", content: file.data };
}

function asWav(samples: Samples): SoundFile {
  const { rate, channels, bits, data } = samples;
  if (rate < 1000 || rate > 192_000 || ![1, 2].includes(channels) || ![8, 16].includes(bits)) {
    throw new ImportError(`has an unknown sound format: ${channels} channels of ${bits} bits at ${rate} Hz`);
  }
  const frames = data.length / channels / (bits / 8);
  const format = formatOf(samples);
  return { extension: "wav", content: wavFile(samples), duration: Math.round((frames * 1000) / rate), format };
}

function formatOf({ rate, bits, channels }: Samples): SoundFile["format"] {
  return { sampleRate: rate, sampleSize: bits, channelCount: channels };
}

/** Shockwave replaces a resource's samples with a count of those to skip, and an MP3. */
function packedResource(samples: ResourceSamples, note: MemberContext["note"]): SoundFile {
  const { data, rate, frames } = samples;
  const milliseconds = (count: number): number => Math.round((count * 1000) / (rate || 1));
  if (data.length > skipCountSize) {
    const leadIn = milliseconds(new Bytes(data, "sound").u32(0));
    const duration = milliseconds(frames ?? 0) || undefined;
    return { extension: "mp3", content: data.subarray(skipCountSize), leadIn, duration, format: formatOf(samples) };
  }
  note("was published without its samples, and is silent");
  return asWav({ ...samples, data: new Uint8Array(4) });
}

function director6Samples(header: Bytes, samples: Bytes): Samples {
  return { rate: header.u32(44), bits: header.u32(68), channels: header.u32(76), data: samples.data };
}

/** The Macintosh "snd " resource: a list of commands, then a header of one of three kinds, then the samples. */
function macResourceSamples(resource: Bytes): ResourceSamples {
  const commands = resource.u16(0) === 1 ? 4 + resource.u16(2) * 6 : 4;
  const header = resource.slice(commands + 2 + resource.u16(commands) * 8);
  const encoding = header.u8(20);
  if (encoding === 0xfe) {
    // MACE has numbers of its own, from before there were other codecs.
    const codec = { 3: "MAC3", 4: "MAC6" }[header.i16(56)] ?? header.tag(40);
    return { ...decompress(codec, header.slice(64), header.u16(8), header.u32(4)), isPacked: false };
  }
  const [channels, bits, frames, start] =
    encoding === 0 ? [1, 8, header.u32(4), 22] : [header.u32(4), header.u16(48), header.u32(22), 64];
  const size = frames * channels * (bits / 8);
  const data = header.data.subarray(start, start + size);
  const hasMp3 = data.length < size && data[skipCountSize] === 0xff && (data[skipCountSize + 1] ?? 0) >= 0xe0;
  const isPacked = hasMp3 || (data.length === skipCountSize && size > skipCountSize);
  return { rate: header.u16(8), channels, bits, data, isPacked, frames };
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
