import type { MemberData } from "../../runtime/movie/data.ts";
import type { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import type { MemberContext } from "./context.ts";
import type { SoundFile } from "./sound.ts";

const FIRST_HEADER_SIZE = 32;

/** A sound that Director keeps as a file: an MP3 as it was imported, or Shockwave audio. */
export function decodeCompressedSound(media: Bytes): SoundFile {
  if (media.tag(0).startsWith("ID3") || startsMp3Frame(media)) return { extension: "mp3", content: media.data };
  // Its first version had a shorter header, with no maker's mark.
  if (media.tag(36) !== "MACR" && media.u32(0) !== FIRST_HEADER_SIZE)
    throw new ImportError("is in a sound format that is not supported");

  // Shockwave audio is an MP3 behind a header, which also says how much of it is the encoder's padding.
  const frames = media.slice(4 + media.u32(0));
  const rate = media.u32(8);
  if (rate === 0 || !startsMp3Frame(frames)) throw new ImportError("has a damaged sound");
  const milliseconds = (samples: number): number => Math.max(0, Math.round((samples * 1000) / rate));
  return {
    extension: "mp3",
    content: frames.data,
    leadIn: milliseconds(media.i32(16)),
    duration: milliseconds(media.i32(20)) || undefined,
  };
}

/** A member that streams a file. Its address is its link, or else a string among its Xtra's settings. */
export function decodeStreamedSound({ record, linkedName, config }: MemberContext, settings: Bytes): MemberData {
  const strings = config.decode(settings.data).split(/\p{Cc}+/u);
  const url = linkedName ?? (record.linkedFile || strings.find((text) => /\.(swa|mp3)$/i.test(text)));
  return { type: "swa", url };
}

function startsMp3Frame(bytes: Bytes): boolean {
  return bytes.u16(0) >= 0xffe0;
}
