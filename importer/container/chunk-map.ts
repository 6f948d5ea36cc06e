/** Where each of a Director file's numbered chunks is. Those of a Shockwave file are packed. */
import { unzlibSync } from "fflate";
import { Bytes } from "../bytes.ts";
import { ImportError } from "../import-error.ts";
import { importLimits, megabytes } from "../limits.ts";

export interface ChunkEntry {
  tag: string;
  /** Throws an `ImportError` if it is damaged. */
  read(): Uint8Array;
}

export interface ChunkMap {
  littleEndian: boolean;
  chunks: Map<number, ChunkEntry>;
}

const firstSegmentId = 2;
/** How each way of packing a chunk begins its identifier. A sound has its own, and is wanted as it is. */
const [ZLIB, STANDARD_FONT_MAP] = [0xac99e904, 0x8a4679a1];
const MOST_METHODS_BYTES = 4096;

const otherFormats: [signature: RegExp, message: string][] = [
  [/^RIFF.{4}RMMP/s, "is from Director 3 or earlier; versions 4 to 11.5 can be imported"],
  [/^(MZ|Joy!peff)/, "is a program, but not a projector of Director 4 or later"],
  [/^PK/, "is a zip archive. Unpack it and import the movie inside"],
  [/^\s*</, "is a web page, not a Director file. Its download may have failed"],
];

/** No data unpacks to more than this many times its packed size. */
const MOST_INFLATION = 1032;

export function readChunkMap(data: Uint8Array): ChunkMap {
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

function plainChunks(file: Bytes): Map<number, ChunkEntry> {
  const map = file.slice(file.u32(24) + 8);
  const count = map.u32(8);
  refuseCount(count, map.length / 20);
  if (map.u16(2) !== 20) throw new ImportError("has a damaged table of contents");
  const chunks = new Map<number, ChunkEntry>();
  for (let id = 0; id < count; id++) {
    const entry = map.slice(map.u16(0) + id * 20, 20);
    const [tag, length, start] = [entry.tag(0), entry.u32(4), entry.u32(8)];
    const read = (): Uint8Array => {
      if (length > 0 && (file.tag(start) !== tag || file.u32(start + 4) !== length))
        throw new ImportError("is damaged");
      return file.slice(length > 0 ? start + 8 : 0, length).data;
    };
    chunks.set(id, { tag, read });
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
  const methodsEnd = nextSection("Fcdr");
  const methods = new Bytes(
    inflate(file.slice(at, methodsEnd - at).data, MOST_METHODS_BYTES),
    file.what,
    file.littleEndian,
  );
  at = methodsEnd;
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

  const sizes = new Map<number, { tag: string; offset: number; packed: number; unpacked: number; method: number }>();
  for (let index = 0; index < count; index++) {
    const [id = 0, offset = 0, packed = 0, unpacked = 0, method = 0] = Array.from({ length: 5 }, nextNumber);
    sizes.set(id, { tag: source.tag(at), offset, packed, unpacked, method });
    at += 4;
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

  [source, at] = [file, end];
  nextSection("FGEI");
  const body = file.slice(at);
  const chunks = new Map<number, ChunkEntry>();
  for (const [id, { tag, offset, packed, unpacked, method }] of sizes) {
    const read = (): Uint8Array => {
      const way = methods.u32(2 + method * 16);
      if (packed === 0 || way === STANDARD_FONT_MAP) return new Uint8Array();
      const { data } = body.slice(offset, packed);
      if (way !== ZLIB) return data;
      const whole = inflate(data, unpacked);
      if (whole.length < unpacked) throw new ImportError("is damaged");
      return whole;
    };
    chunks.set(id, { tag, read });
  }

  // The chunks that Shockwave needs first, the index among them, are packed together.
  source = new Bytes(chunks.get(firstSegmentId)?.read() ?? new Uint8Array(), file.what, file.littleEndian);
  for (at = 0; at < source.length; ) {
    const id = nextNumber();
    const { tag = "", packed = -1 } = sizes.get(id) ?? {};
    const { data } = source.slice(at, packed);
    chunks.set(id, { tag, read: () => data });
    at += packed;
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
