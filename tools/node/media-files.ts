/** Checks a movie's pictures and sounds as it is opened, so that every command takes or refuses the same files. */
import { crc32 } from "node:zlib";
import { Bytes } from "../../importer/bytes.ts";
import { ImportError } from "../../importer/import-error.ts";
import { pictureHeader } from "../../importer/members/picture-file.ts";
import { playableSound } from "../../importer/members/sound.ts";
import { textOf } from "../../importer/signatures.ts";
import type { MemberOf } from "../../runtime/movie/data.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { InputError } from "./input-error.ts";
import { readBytes } from "./read-file.ts";

const PLAYED_BY_BROWSERS = /^(WAVE|MPEG|Ogg|FLAC|ADTS|EBML|.*\b(M4A|mp4\d|isom)\b)/;

/** Returns the memory that it takes once decoded. */
export async function checkPicture(file: string): Promise<number> {
  const content = readBytes(file);
  const { type, width = 0, height = 0, fault } = pictureHeader(content);
  const { pictureSide, pictureArea } = limits;
  if (Math.max(width, height) > pictureSide || width * height > pictureArea) {
    throw new InputError(file, `A picture may be at most ${pictureSide} pixels on a side, and ${pictureArea} in all.`);
  }
  if (fault) throw new InputError(file, `This picture ${fault}.`);
  if (!(type === "png" ? hasRightChecksums(content) : await decodes(content))) {
    throw new InputError(file, "This picture is damaged.");
  }
  return width * height * 4;
}

/** Browsers pass over a fault in a chunk that is optional, which has a name that begins in lower case. */
function hasRightChecksums(png: Buffer): boolean {
  for (let at = 8; at + 12 <= png.length; ) {
    const [name, end] = [png.toString("latin1", at + 4, at + 8), at + 8 + png.readUInt32BE(at)];
    if (name === "IEND") return true;
    if (end + 4 > png.length) return false;
    if (/^[A-Z]/.test(name) && crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return false;
    at = end + 4;
  }
  return false;
}

async function decodes(content: Buffer): Promise<boolean> {
  const { loadImage } = await import("@napi-rs/canvas");
  return loadImage(content).then(Boolean, () => false);
}

/** A WAV file in place of an AIFF or a compressed WAV, which browsers do not play. Nothing for any other file. */
export function convertedSound(file: string): Uint8Array | undefined {
  const content = readBytes(file);
  if (!/^(FORM|RIFF)/.test(content.toString("latin1", 0, 4))) return undefined;
  try {
    const playable = playableSound(new Bytes(content, "sound")).content;
    return content.equals(playable) ? undefined : playable;
  } catch (error) {
    throw error instanceof ImportError ? new InputError(file, `This file ${error.message}.`) : error;
  }
}

type Sound = MemberOf<"sound">;
type SoundFacts = Pick<Sound, "sampleRate" | "sampleSize" | "channelCount"> & { duration: number };

/** The encoder of Shockwave audio adds about 400 ms of silence, which its member leaves out. */
const MOST_PADDING_MS = 700;

/** The member as its file now is. What movie.json says of the file may be from before that was replaced. */
export async function checkedSound(member: Sound, file: string): Promise<Sound & SoundFacts> {
  const content = convertedSound(file) ?? readBytes(file);
  const { duration: stated, leadIn } = member;
  const facts = wavFacts(content) ?? (await parsedFacts(file, content, stated));
  if (stated === undefined) return { ...member, duration: facts.duration };
  const padding = leadIn !== undefined && isBareMp3(content) ? MOST_PADDING_MS : 0;
  const holds = stated <= facts.duration + 1 && stated >= facts.duration - padding - 1;
  return holds ? { ...member, duration: stated } : { ...member, ...facts, leadIn: undefined };
}

/** As Shockwave's is: with no tag, and without the first frame in which today's encoders describe the file. */
function isBareMp3(content: Uint8Array): boolean {
  return /^\xff[\xe0-\xff](?!.*(Xing|Info|VBRI))/s.test(textOf(content, 0, 64));
}

/** Of a WAV with the usual header, which spares most movies the wait for the parser to load. */
function wavFacts(content: Uint8Array): SoundFacts | undefined {
  if (!/^RIFF.{4}WAVEfmt .{20}data.{4}/s.test(textOf(content, 0, 44))) return undefined;
  const header = new Bytes(content, "sound", true);
  const duration = Math.round(
    (1000 * Math.min(header.u32(40), content.length - 44)) / (header.u32(24) * header.u16(32)),
  );
  const format = { channelCount: header.u16(22), sampleRate: header.u32(24), sampleSize: header.u16(34) };
  return Number.isFinite(duration) ? { ...format, duration } : undefined;
}

async function parsedFacts(file: string, content: Uint8Array, stated: number | undefined): Promise<SoundFacts> {
  const { parseBuffer } = await import("music-metadata");
  const parse = (path?: string): ReturnType<typeof parseBuffer> =>
    parseBuffer(content, { path }, { duration: true, skipCovers: true });
  // Its contents say what it is, but an MP3 that starts mid-frame is known only by its name.
  const { format } =
    (await parse()
      .catch(() => parse(file))
      .catch(() => undefined)) ?? {};
  const advice = "Save it as WAV, AIFF, MP3, Ogg, FLAC or M4A.";
  if (format?.container && !PLAYED_BY_BROWSERS.test(format.container)) {
    throw new InputError(file, `This sound is ${format.container}, which browsers do not play. ${advice}`);
  }
  // An import gives the length of a Shockwave sound, whose MP3 can be too short or too odd to be recognised here.
  const duration = Number.isFinite(format?.duration) ? Math.round((format?.duration ?? 0) * 1000) : stated;
  if (!(format?.container || /\.mp3$/i.test(file)) || duration === undefined) {
    throw new InputError(file, `This sound is damaged, or of a kind that is not known. ${advice}`);
  }
  return {
    duration,
    sampleRate: format?.sampleRate,
    sampleSize: format?.bitsPerSample,
    channelCount: format?.numberOfChannels,
  };
}
