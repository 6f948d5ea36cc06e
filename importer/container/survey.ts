/** Checks a file's outer shape before the container library sees it, since that library gives no reasons. */
import { unzlibSync } from "fflate";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { importLimits, megabytes } from "../limits.ts";

export interface ChunkEntry {
  tag: string;
  /** Where its data lies in the file. Shockwave files are packed, so theirs have no place. */
  place?: { start: number; length: number };
  /** A chunk of a Shockwave file, as it was packed. */
  packed?: Uint8Array;
}

export interface Survey {
  littleEndian: boolean;
  chunks: Map<number, ChunkEntry>;
}

const firstSegmentId = 2;

const otherFormats: [signature: RegExp, message: string][] = [
  [/^RIFF.{4}RMMP/s, "is from Director 3 or earlier; versions 4 to 11.5 can be imported"],
  [/^(MZ|Joy!peff)/, "is a program, but not a projector of Director 4 or later"],
  [/^PK/, "is a zip archive. Unpack it and import the movie inside"],
  [/^\s*</, "is a web page, not a Director file. Its download may have failed"],
];

/** No data unpacks to more than this many times its packed size. */
const MOST_INFLATION = 1032;

export function survey(data: Uint8Array): Survey {
  if (data.length === 0) throw new ImportError("is empty");
  refuseSize(data.length);
  const start = String.fromCharCode(...data.subarray(0, 12));
  if (!/^(RIFX|XFIR)/.test(start)) {
    const other = otherFormats.find(([signature]) => signature.test(start));
    throw new ImportError(other?.[1] ?? "is not a Director file");
  }
  if (data.length < 32) throw new ImportError(`is cut off after ${data.length} bytes`);
  const file = new Bytes(data, "table of contents", start.startsWith("XFIR"));
  const kind = file.tag(8);
  if (!["MV93", "MC95", "FGDM", "FGDC"].includes(kind)) throw new ImportError("is not a Director movie or cast");
  // Some versions count the 8-byte header in the length, and some do not.
  if (data.length < file.u32(4)) {
    throw new ImportError(`is cut off: it has ${data.length} of its ${file.u32(4) + 8} bytes`);
  }
  return { littleEndian: file.littleEndian, chunks: kind.startsWith("FGD") ? packedChunks(file) : plainChunks(file) };
}

export function refuseSize(size: number): void {
  if (size > importLimits.fileSize) {
    throw new ImportError(`holds ${megabytes(size)}; the limit is ${megabytes(importLimits.fileSize)}`);
  }
}

/** `most` is how many the file has room for. A count past that is damage, and says nothing of the movie. */
function refuseCount(count: number, most: number): void {
  if (count > most) throw new ImportError("has a damaged table of contents");
  if (count > importLimits.chunks) throw new ImportError(`lists ${count} chunks; the limit is ${importLimits.chunks}`);
}

/** The container library trusts these counts, and a wrong one can keep it busy for minutes. */
function checkIndex(keys: Bytes): void {
  if (Math.max(keys.u32(4), keys.u32(8)) * 12 > keys.length) throw new ImportError("has a damaged index");
}

function plainChunks(file: Bytes): Map<number, ChunkEntry> {
  const map = file.slice(file.u32(24) + 8);
  const count = map.u32(8);
  refuseCount(count, map.length / 20);
  if (map.u16(2) !== 20) throw new ImportError("has a damaged table of contents");
  const chunks = new Map<number, ChunkEntry>();
  for (let id = 0; id < count; id++) {
    const entry = map.slice(map.u16(0) + id * 20, 20);
    chunks.set(id, { tag: entry.tag(0), place: { start: entry.u32(8) + 8, length: entry.u32(4) } });
    if (entry.tag(0) === "KEY*") checkIndex(file.slice(entry.u32(8) + 8, entry.u32(4)));
  }
  return chunks;
}

function packedChunks(file: Bytes): Map<number, ChunkEntry> {
  let source = file;
  let at = 12;
  const nextNumber = (): number => {
    let value = 0;
    for (let more = true; more; at++) {
      value = value * 128 + (source.u8(at) & 127);
      more = source.u8(at) > 127;
    }
    return value;
  };
  const nextSection = (tag: string): number => {
    if (file.tag(at) !== tag) throw new ImportError("has a damaged table of contents");
    at += 4;
    const length = nextNumber();
    return at + length;
  };

  at = nextSection("Fver");
  at = nextSection("Fcdr");
  const end = nextSection("ABMP");
  nextNumber();
  const mapSize = nextNumber();
  refuseCount(Math.floor(mapSize / 32), ((end - at) * MOST_INFLATION) / 32);
  source = new Bytes(inflate(file.slice(at, end - at).data, mapSize), file.what, file.littleEndian);
  at = 0;
  nextNumber();
  nextNumber();
  const count = nextNumber();
  refuseCount(count, mapSize);

  const chunks = new Map<number, ChunkEntry>();
  const sizes = new Map<number, { offset: number; packed: number; unpacked: number }>();
  for (let index = 0; index < count; index++) {
    const [id = 0, offset = 0, packed = 0, unpacked = 0] = Array.from({ length: 5 }, nextNumber);
    chunks.set(id, { tag: source.tag(at) });
    at += 4;
    sizes.set(id, { offset, packed, unpacked });
  }
  const size = [...sizes.values()].reduce((sum, { unpacked }) => sum + unpacked, 0);
  if (size > importLimits.fileSize) {
    const isPossible = [...sizes.values()].every(
      ({ packed, unpacked }) => unpacked <= Math.min(packed, file.length) * MOST_INFLATION,
    );
    const limit = `unpacks to ${megabytes(size)}; the limit is ${megabytes(importLimits.fileSize)}`;
    throw new ImportError(
      isPossible ? limit : "is damaged: its table of contents gives a part a length that it cannot have",
    );
  }

  // The chunks that Shockwave needs first, the index among them, are packed together.
  [source, at] = [file, end];
  nextSection("FGEI");
  for (const [id, { offset, packed: length }] of sizes) {
    if (at + offset + length <= file.length)
      (chunks.get(id) as ChunkEntry).packed = file.slice(at + offset, length).data;
  }
  const { packed = 0, unpacked = 0 } = sizes.get(firstSegmentId) ?? {};
  source = new Bytes(inflate(file.slice(at, packed).data, unpacked), file.what, file.littleEndian);
  for (at = 0; at < source.length; ) {
    const id = nextNumber();
    const chunk = source.slice(at, sizes.get(id)?.packed ?? -1);
    if (chunks.get(id)?.tag === "KEY*") checkIndex(chunk);
    at += chunk.length;
  }
  return chunks;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  try {
    return unzlibSync(packed, { out: new Uint8Array(size) });
  } catch {
    throw new ImportError("has a damaged table of contents");
  }
}
