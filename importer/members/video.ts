/** What a video's placeholder needs in order to take the same room and the same time. */
import type { MemberOf } from "../../runtime/movie/data.ts";
import { Bytes } from "../bytes.ts";
import { orSalvage } from "../import-error.ts";
import { checkedSize, type MemberContext } from "./context.ts";

type Facts = Partial<MemberOf<"placeholder">>;

const pausedFlag = 0x100;

/** A member of Director's own video type. */
export function digitalVideoFacts({ record: { details }, linkedContent }: MemberContext): Facts {
  return facts(details.bounds(0), details.u32(8), 0x10, linkedContent);
}

/** A member of the QuickTime Xtra. */
export function quickTimeFacts({ linkedContent }: MemberContext, settings: Bytes): Facts {
  const size = { width: settings.i16(44) - settings.i16(40), height: settings.i16(46) - settings.i16(42) };
  return facts(size, settings.u32(4), 0x40, linkedContent);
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
  const movie = atom(file, "moov");
  const header = movie && atom(movie, "mvhd");
  if (!header) return undefined;
  const [scale, length] = header.u8(0) === 1 ? [20, 28] : [12, 16];
  return (header.u32(length) * 1000) / header.u32(scale);
}

function atom(parent: Bytes, tag: string): Bytes | undefined {
  for (let at = 0; at + 8 <= parent.length && parent.u32(at) >= 8; at += parent.u32(at)) {
    if (parent.tag(at + 4) === tag) return parent.slice(at + 8, parent.u32(at) - 8);
  }
  return undefined;
}
