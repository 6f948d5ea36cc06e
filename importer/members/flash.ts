/** What a Flash member's placeholder needs in order to take the same room and the same time. */
import { Unzlib } from "fflate";
import type { MemberOf } from "../../runtime/movie/data.ts";
import { Bytes } from "../bytes.ts";
import { orSalvage } from "../import-error.ts";
import { checkedSize, type MemberContext } from "./context.ts";

type Facts = Partial<MemberOf<"placeholder">>;

const tags = { end: 0, showFrame: 1, frameLabel: 43 };
const largestSwf = 64 * 1024 * 1024;
const fixedRateMode = 1;

/** Flash and vector shape members store their size and registration point alike, from `at` in their settings. */
export function flashExtent(settings: Bytes, at: number): Facts {
  const [centred, v = 0, h = 0, top = 0, left = 0, bottom = 0, right = 0] = [0, 1, 2, 3, 4, 5, 6].map((index) =>
    settings.i32(at + index * 4),
  );
  const { width, height } = checkedSize({ width: right - left, height: bottom - top });
  return { width, height, regPoint: centred ? [width >> 1, height >> 1] : [h, v] };
}

export function flashFacts({ chunk, linkedContent }: MemberContext, settings: Bytes): Facts {
  const embedded = chunk("XMED", "Flash movie");
  const swf = embedded && embedded.length > 12 ? embedded.data.subarray(12) : linkedContent;
  const timeline = orSalvage(
    () => (swf ? swfTimeline(swf) : {}),
    () => ({}),
  );
  const hasFixedRate = settings.length >= 172 && settings.u32(168) === fixedRateMode && settings.u32(100) > 0;
  return {
    ...flashExtent(settings, 32),
    ...timeline,
    ...(hasFixedRate && { frameRate: settings.u32(100) }),
    pausedAtStart: settings.u32(76) !== 0,
    loop: settings.u32(80) !== 0,
  };
}

function swfTimeline(file: Uint8Array): Facts {
  const signature = String.fromCharCode(...file.subarray(0, 3));
  if (signature !== "FWS" && signature !== "CWS") return {};
  const body = new Bytes(signature === "CWS" ? inflate(file.subarray(8)) : file.subarray(8), "Flash movie", true);
  // The stage's rectangle is five bits that give a size, and four numbers of that size.
  const header = body.slice(Math.ceil((5 + 4 * (body.u8(0) >> 3)) / 8));
  const labels = new Map<string, number>();
  for (let at = 4, frame = 1; at + 6 <= header.length && header.u16(at) >> 6 !== tags.end; ) {
    const [tag, short] = [header.u16(at) >> 6, header.u16(at) & 63];
    const [start, length] = short === 63 ? [at + 6, header.u32(at + 2)] : [at + 2, short];
    at = start + length;
    if (tag === tags.showFrame) frame++;
    if (tag !== tags.frameLabel) continue;
    const [label = ""] = new TextDecoder().decode(header.data.subarray(start, at)).split("\0");
    if (!labels.has(label)) labels.set(label, frame);
  }
  return {
    frameCount: Math.max(1, header.u16(2)),
    frameRate: header.u16(0) / 256 || undefined,
    labels: labels.size > 0 ? Object.fromEntries(labels) : undefined,
  };
}

/** As much as can be read, up to a limit, since a small file can unpack to gigabytes. */
function inflate(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length && size < largestSwf; at += 16_384)
      stream.push(packed.subarray(at, at + 16_384));
  } catch {
    // What came before the damage is still good.
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
