/** Pictures and sounds that a visitor brings to the cast. */
import { EditError } from "../../editing/edit.ts";
import type { NewMedium } from "../../editing/operations/members.ts";
import { Bytes } from "../../importer/bytes.ts";
import { pictureHeader } from "../../importer/members/picture-file.ts";
import { playableSound } from "../../importer/members/sound.ts";
import { limits } from "../../runtime/movie/limits.ts";
import { loadPicture } from "../../runtime/web/load-movie.ts";
import type { Medium } from "./session/studied-movie.ts";

export interface Brought extends Omit<NewMedium, "file"> {
  readonly name: string;
  readonly extension: string;
  readonly medium: Medium;
}

/** By how their files begin. */
const SOUNDS = {
  wav: /^(RIFF.{4}WAVE|FORM.{4}AIF)/s,
  mp3: /^(ID3|\xff[\xe0-\xff])/,
  ogg: /^OggS/,
  flac: /^fLaC/,
  m4a: /^.{4}ftyp(M4A|mp4|isom)/s,
};

function soundTypeOf(content: Uint8Array): string | undefined {
  const start = String.fromCharCode(...content.subarray(0, 16));
  return Object.entries(SOUNDS).find(([, pattern]) => pattern.test(start))?.[0];
}

export async function decode(name: string, content: Uint8Array): Promise<Medium> {
  const blob = new Blob([content as BlobPart]);
  if (!soundTypeOf(content)) return { raster: await loadPicture(name, content as Uint8Array<ArrayBuffer>, true) };
  const { duration } = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await blob.arrayBuffer());
  return { address: URL.createObjectURL(blob), duration: Math.round(duration * 1000) };
}

/** Throws an `EditError` that names the file, if it is not one that a movie can have. */
export async function bring(file: File): Promise<Brought> {
  const refuse = (fault: string): never => {
    throw new EditError(`${file.name} ${fault}.`);
  };
  if (file.size > limits.fileSize) refuse(`is over ${limits.fileSize >> 20} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => refuse("cannot be read")));
  const [name, sound] = [file.name.replace(/\.\w+$/, "").normalize("NFC"), soundTypeOf(bytes)];
  if (sound) {
    try {
      const content = sound === "wav" ? playableSound(new Bytes(bytes, "sound")).content : bytes;
      return { name, type: "sound", extension: sound, content, medium: await decode(name, content) };
    } catch {
      refuse("is a sound that this browser cannot play. Save it as WAV or MP3");
    }
  }
  const { type: extension, width = 0, height = 0, fault } = pictureHeader(bytes);
  if (fault)
    refuse(extension || !fault.startsWith("is damaged") ? fault : "is not a picture or a sound that a movie can have");
  if (Math.max(width, height) > limits.pictureSide || width * height > limits.pictureArea)
    refuse(`is too large: a picture may be ${limits.pictureSide} pixels on a side, and ${limits.pictureArea} in all`);
  const medium = await decode(name, bytes).catch(() => refuse("is damaged"));
  const useAlpha = medium.raster?.data.some((byte, at) => at % 4 === 3 && byte < 255);
  return { name, type: "bitmap", extension: extension ?? "png", content: bytes, useAlpha, medium };
}
