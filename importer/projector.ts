/** The movies and casts inside a projector. It is read as data: nothing in it is run. */
import { Bytes } from "./bytes.ts";
import { decoderOf } from "./container/character-set.ts";
import { lastStep } from "./file-names.ts";
import { ImportError, orSalvage } from "./import-error.ts";
import { importLimits } from "./limits.ts";
import { kindOfFile, textOf } from "./signatures.ts";

export interface PackedFile {
  /** As it was on its author's machine, which on a Mac may lack an extension. */
  readonly name: string;
  readonly content: Uint8Array;
}

const MAP_ENTRY = 20;

/** In the order that it plays them. Every kind of projector keeps them in a Director file of the type APPL. */
export function unpackProjector(program: Uint8Array): PackedFile[] {
  const start = program.findIndex(
    (byte, at) => (byte === 0x52 || byte === 0x58) && /^(RIFX.{4}APPL|XFIR.{4}LPPA)/s.test(textOf(program, at, 12)),
  );
  if (start < 0) throw new ImportError("is a program, but not a projector of Director 4 or later");
  const archive = relocated(program.subarray(start));
  const map = archive.slice(archive.u32(24) + 8);
  const entry = (id: number): Bytes => map.slice(map.u16(0) + id * MAP_ENTRY, MAP_ENTRY);
  const ids = Array.from({ length: Math.min(map.u32(8), importLimits.packedFiles) }, (_, id) => id);
  const chunk = (tag: string): Bytes => {
    const id = ids.find((each) => entry(each).tag(0) === tag) ?? -1;
    return archive.slice(entry(id).u32(8) + 8, entry(id).u32(4));
  };
  const names = orSalvage(
    () => namesIn(chunk("Dict")),
    () => new Map<number, string>(),
  );
  const files = ids.filter((id) => entry(id).tag(0) === "File");
  let room = archive.length;
  return files.flatMap((id, index) => {
    const rest = archive.data.subarray(entry(id).u32(8));
    // The others are Xtras.
    if (kindOfFile(rest) !== "movie" && kindOfFile(rest) !== "cast") return [];
    const content = relocated(rest).data;
    room -= content.length;
    if (room < 0) throw new ImportError("has a damaged projector");
    return [{ name: names.get(index) || `movie ${index + 1}`, content }];
  });
}

/** A packed file's tables count from the start of the projector. This gives a copy that counts from its own. */
function relocated(rest: Uint8Array): Bytes {
  const isLittleEndian = rest[0] === 0x58;
  const length = new Bytes(rest, "projector", isLittleEndian).u32(4) + 8;
  const file = new Bytes(new Uint8Array(rest.subarray(0, length)), "projector", isLittleEndian);
  if (file.tag(12) !== "imap") return file;
  // The table's first entry is the file itself, so that entry says where the file believes that it starts.
  const mapAt = 20 + file.u32(16);
  const firstPlace = mapAt + 8 + 24 + 8;
  const shift = file.tag(mapAt) === "mmap" ? file.u32(firstPlace) : shiftOf(file);
  const view = new DataView(file.data.buffer);
  const move = (at: number): void => view.setUint32(at, Math.max(0, file.u32(at) - shift), isLittleEndian);
  move(24);
  const map = file.u32(24) + 8;
  for (let id = 0; id < file.u32(map + 8); id++) move(map + file.u16(map) + id * MAP_ENTRY + 8);
  return file;
}

/** A file that was saved more than once has its table somewhere in the middle. */
function shiftOf(file: Bytes): number {
  for (let at = 12; at + 44 <= file.length; at += 2) {
    if (file.tag(at) === "mmap" && file.u32(at + 40) + at === file.u32(24)) return file.u32(at + 40);
  }
  throw new ImportError("has a damaged projector");
}

/** A table of places and positions, and then the paths. Some Windows projectors write it in a Mac's byte order. */
function namesIn(stored: Bytes): Map<number, string> {
  const dictionary = stored.u32(0) > stored.length ? new Bytes(stored.data, stored.what, !stored.littleEndian) : stored;
  const table = dictionary.slice(8, dictionary.u32(0));
  const paths = dictionary.slice(8 + table.length);
  const decode = decoderOf(stored.littleEndian ? "windows-1252" : "macintosh");
  const names = new Map<number, string>();
  for (let index = 0; index < table.u32(8); index++) {
    const entry = table.slice(table.u16(16) + index * 8, 8);
    const path = paths.slice(entry.u32(0) + 4, Math.min(paths.u32(entry.u32(0)), 1024));
    names.set(entry.u32(4), lastStep(decode(path.data)));
  }
  return names;
}
