/** Checks a movie's pictures and sounds as it is opened, so that every command takes or refuses the same files. */
import { crc32 } from "node:zlib";
import { Bytes } from "../../importer/bytes.ts";
import { ImportError } from "../../importer/import-error.ts";
import { pictureHeader } from "../../importer/members/picture-file.ts";
import { playableSound } from "../../importer/members/sound.ts";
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

/** Returns its length in milliseconds: `stated`, if movie.json has one. */
export async function checkSound(file: string, stated: number | undefined): Promise<number> {
  const content = convertedSound(file) ?? readBytes(file);
  // The parser takes long to load, and an import has said all that it would.
  if (stated !== undefined && isPlainSound(file, content)) return stated;
  const { parseBuffer } = await import("music-metadata");
  const parse = (path?: string): ReturnType<typeof parseBuffer> =>
    parseBuffer(content, { path }, { duration: stated === undefined, skipCovers: true });
  // Its contents say what it is, but an MP3 that starts mid-frame is known only by its name.
  const { format } =
    (await parse()
      .catch(() => parse(file))
      .catch(() => undefined)) ?? {};
  const advice = "Save it as WAV, AIFF, MP3, Ogg, FLAC or M4A.";
  if (format?.container && !PLAYED_BY_BROWSERS.test(format.container)) {
    throw new InputError(file, `This sound is ${format.container}, which browsers do not play. ${advice}`);
  }
  const duration = stated ?? (format?.duration ?? Number.NaN) * 1000;
  // An import gives the length of a Shockwave sound, whose MP3 can be too short or too odd to be recognised here.
  const isKnown = format?.container || /\.mp3$/i.test(file);
  if (!isKnown || !Number.isFinite(duration)) {
    throw new InputError(file, `This sound is damaged, or of a kind that is not known. ${advice}`);
  }
  return stated ?? Math.round(duration);
}

/** Whether it is a WAV, which `convertedSound` has read through, or an MP3 that starts with a frame. */
function isPlainSound(file: string, content: Uint8Array): boolean {
  const start = String.fromCharCode(...content.subarray(0, 12));
  return /^RIFF.{4}WAVE/s.test(start) || (/\.mp3$/i.test(file) && /^\xff[\xe0-\xff]/.test(start));
}
