/** The outer structure of a .swf file: enough to time it, and to add a tag to it. */
import { strFromU8, Unzlib } from "fflate";

const LARGEST_SWF = 64 * 1024 * 1024;
const TWIPS = 20;
/** A label for each of the most frames that a movie can have. */
const MOST_TAGS = 2 * 65_535;

export const swfTags = { end: 0, showFrame: 1, button: 7, doAction: 12, button2: 34, frameLabel: 43 } as const;

const KEPT_TAGS: readonly number[] = /* @__PURE__ */ Object.values(swfTags);

export interface Swf {
  readonly version: number;
  readonly width: number;
  readonly height: number;
  readonly frameRate: number;
  readonly frameCount: number;
  /** All that follows the first eight bytes, unpacked. */
  readonly body: Uint8Array;
  /** Those of its own tags that `swfTags` names, and where in `body` each begins. */
  readonly tags: readonly { readonly code: number; readonly at: number; readonly content: Uint8Array }[];
}

/** Nothing for a file that is not a Flash movie, or is damaged before its first frame. */
export function readSwf(file: Uint8Array): Swf | undefined {
  const signature = String.fromCharCode(...file.subarray(0, 3));
  if (signature !== "FWS" && signature !== "CWS") return undefined;
  const body = signature === "CWS" ? inflate(file.subarray(8)) : file.subarray(8);
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  // The stage's rectangle is five bits that give a size, and four signed numbers of that size.
  const size = (body[0] ?? 0) >> 3;
  const bits = [...body.subarray(0, 17)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const [left = 0, right = 0, top = 0, bottom = 0] = [0, 1, 2, 3].map(
    (index) => (Number.parseInt(bits.slice(5 + index * size, 5 + (index + 1) * size), 2) << (32 - size)) >> (32 - size),
  );
  const header = Math.ceil((5 + 4 * size) / 8);
  const tags: Swf["tags"][number][] = [];
  for (let at = header + 4; at + 2 <= body.length; ) {
    const [code, short] = [view.getUint16(at, true) >> 6, view.getUint16(at, true) & 63];
    if (code === swfTags.end || (short === 63 && at + 6 > body.length)) break;
    const [start, length] = short === 63 ? [at + 6, view.getUint32(at + 2, true)] : [at + 2, short];
    if (KEPT_TAGS.includes(code)) tags.push({ code, at, content: body.subarray(start, start + length) });
    at = start + length;
    if (tags.length === MOST_TAGS) break;
  }
  if (!tags.some(({ code }) => code === swfTags.showFrame)) return undefined;
  return {
    version: file[3] as number,
    width: Math.max(0, Math.round((right - left) / TWIPS)),
    height: Math.max(0, Math.round((bottom - top) / TWIPS)),
    frameRate: view.getUint16(header, true) / 256,
    frameCount: Math.max(1, view.getUint16(header + 2, true)),
    body,
    tags,
  };
}

/** What the getURL actions in some bytes ask for: plainly, or as a text that is meant for Lingo. */
export function addressesIn(bytes: Uint8Array): string[] {
  // The action's code, its length in two bytes, and then the address and the window.
  const found = strFromU8(bytes, true).matchAll(/\x83[\s\S]\0([ -~]{2,})\0[ -~]*\0|((?:lingo|event):[ -~]+)\0/gi);
  return [...found]
    .map(([, plain, forLingo]) => plain ?? forLingo ?? "")
    .filter((address) => !/^fscommand:/i.test(address));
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
    for (let at = 0; at < packed.length && size < LARGEST_SWF; at += 16_384)
      stream.push(packed.subarray(at, at + 16_384));
  } catch {
    // What came before the damage is still good.
  }
  return joined(parts);
}

export function joined(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
