/** A video is first decoded as a placeholder that takes the same room and time, and then converted if it can be. */
import type { MemberData, MemberOf } from "../../runtime/movie/data.ts";
import { Bytes } from "../bytes.ts";
import { ImportError, orSalvage } from "../import-error.ts";
import type { ImportOptions } from "../job.ts";
import { checkedSize, type MemberContext } from "./context.ts";
import { lostMedia } from "./lost-media.ts";

type Placeholder = MemberOf<"placeholder">;
type Facts = Partial<Placeholder>;

const pausedFlag = 0x100;

/** A member of Director's own video type. */
export function decodeDigitalVideo({ record: { details }, linkedContent }: MemberContext): Placeholder {
  const known = orSalvage(
    () => facts(details.bounds(0), details.u32(8), 0x10, linkedContent),
    () => ({}),
  );
  return { type: "placeholder", original: "digitalVideo", ...known };
}

/** A member of the QuickTime Xtra. */
export function decodeQuickTime({ linkedContent }: MemberContext, settings: Bytes): Placeholder {
  const known = orSalvage(
    () => {
      const size = { width: settings.i16(44) - settings.i16(40), height: settings.i16(46) - settings.i16(42) };
      return facts(size, settings.u32(4), 0x40, linkedContent);
    },
    () => ({}),
  );
  return { type: "placeholder", original: "quickTimeMedia", ...known };
}

export function isVideo(member: MemberData): member is Placeholder {
  return member.type === "placeholder" && ["digitalVideo", "quickTimeMedia"].includes(member.original);
}

export async function converted(
  member: Placeholder,
  context: MemberContext,
  convert: ImportOptions["convertVideo"],
): Promise<MemberData> {
  const { linkedContent, linkedName } = context;
  const lost = (fault?: string): Placeholder => ({ ...member, ...lostMedia(context, member.original, fault) });
  if (!linkedContent) return lost(linkedName && `links to "${linkedName}", which is too large`);
  if (!convert) return lost("needs ffmpeg to play: import it with the exitframe command");
  try {
    const { webm, losses = [], ...found } = await convert(linkedContent);
    context.reserve(webm.length);
    for (const loss of losses) context.note(`${loss}; that track is left out`);
    return { ...member, type: "video", file: context.save("webm", webm), fileName: linkedName, ...found };
  } catch (error) {
    if (error instanceof ImportError) return lost(error.message);
    throw error;
  }
}

function facts(
  bounds: { width: number; height: number },
  bits: number,
  loopFlag: number,
  file: Uint8Array | undefined,
): Facts {
  const { width, height } = checkedSize(bounds);
  const duration = orSalvage(
    () => file && durationOf(file),
    () => undefined,
  );
  return {
    width,
    height,
    regPoint: [width >> 1, height >> 1],
    duration: Number.isFinite(duration) ? Math.round(duration as number) : undefined,
    loop: (bits & loopFlag) !== 0,
    pausedAtStart: (bits & pausedFlag) !== 0,
  };
}

/** In milliseconds, from the header of an AVI or QuickTime file. */
function durationOf(content: Uint8Array): number | undefined {
  const file = new Bytes(content, "video");
  if (file.tag(0) === "RIFF") {
    const avi = new Bytes(content, "video", true);
    return (avi.u32(32) * avi.u32(48)) / 1000;
  }
  const [header] = atoms(file, "moov").flatMap((movie) => atoms(movie, "mvhd"));
  if (!header) return undefined;
  const [scale, length] = header.u8(0) === 1 ? [20, 28] : [12, 16];
  return (header.u32(length) * 1000) / header.u32(scale);
}

/** Of the first track of an MP4 or QuickTime file that has one. */
export function pictureSizeOf(content: Uint8Array): { width: number; height: number } | undefined {
  const sizes = (): { width: number; height: number }[] =>
    atoms(new Bytes(content, "video"), "moov")
      .flatMap((movie) => atoms(movie, "trak"))
      .flatMap((track) => atoms(track, "tkhd"))
      .map((header) => ({ width: header.u16(header.length - 8), height: header.u16(header.length - 4) }));
  return orSalvage(sizes, () => []).find(({ width }) => width > 0);
}

function atoms(parent: Bytes, tag: string): Bytes[] {
  const found: Bytes[] = [];
  for (let at = 0; at + 8 <= parent.length && parent.u32(at) >= 8; at += parent.u32(at)) {
    if (parent.tag(at + 4) === tag) found.push(parent.slice(at + 8, parent.u32(at) - 8));
  }
  return found;
}
