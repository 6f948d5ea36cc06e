/** Writes small Director files, so that the importer's tests need no one else's movies. */
import { zlibSync } from "fflate";
import { importMovie } from "../../importer/index.ts";

type Part = number[] | Uint8Array;

export const u16 = (...values: number[]) => values.flatMap((value) => [(value >> 8) & 255, value & 255]);
export const u32 = (...values: number[]) => values.flatMap((value) => u16(value >> 16, value));
export const ascii = (text: string) => [...text].map((character) => character.charCodeAt(0));
export const zeros = (count: number) => new Array<number>(count).fill(0);
const join = (...parts: Part[]) => parts.flatMap((part) => [...part]);
const pascal = (text: string) => [text.length, ...ascii(text)];

export interface TestMember {
  type: number;
  name?: string;
  source?: string;
  /** Its compiled script, from `assemble`. */
  compiled?: Part;
  linkedFile?: string;
  flags?: number;
  /** Sixteen bytes, by which a cursor knows it. */
  identity?: Part;
  details: Part;
  chunks?: Record<string, Part>;
}

export interface TestFile {
  version?: keyof typeof storedVersions;
  platform?: "mac" | "win";
  /** Packed as Shockwave. */
  packed?: boolean;
  /** What a packed file says that each of its chunks unpacks to. */
  claimedSize?: number;
  firstMember?: number;
  members?: (TestMember | undefined)[];
  /** Paths of linked casts, from Director 5. */
  links?: string[];
  /** For each frame, the bytes that change, by their offset. */
  frames?: Record<number, Part>[];
  /** From Director 6: the entries after the frames. */
  scoreEntries?: Part[];
  markers?: [string, number][];
  /** The names that compiled scripts use, and whether they are laid out as from Director 8.5. */
  names?: string[];
  isWide?: boolean;
  /** Further chunks of the movie itself. */
  chunks?: Record<string, Part>;
}

const storedVersions = { 3: 1028, 4: 1117, 5: 1217, 6: 1223, 7: 1406, 8: 1600, 10: 1851, 11: 1921, 12: 1951 };

/** Where each of a row of things starts, and where the last one ends. */
const starts = (lengths: number[]) => lengths.reduce((all, length) => all.concat(all.at(-1) + length), [0]);
const offsets = (items: Part[]) => u32(...starts(items.map(({ length }) => length)));

const itemList = (header: Part, items: Part[]) =>
  join(u32(header.length + 4), header, u16(items.length), offsets(items), ...items);

function record(member: TestMember, version: number, number: number) {
  const { type, name = "", source = "", linkedFile = "", flags = 0, identity, details } = member;
  const items = [ascii(source), pascal(name), [], pascal(linkedFile)];
  if (identity) items.push(...zeros(11).map(() => []), [...identity]);
  const info = itemList(u32(0, 0, flags, source || member.compiled ? number : 0), items);
  if (version >= 5) return join(u32(type, info.length, details.length), info, details);
  return join(u16(details.length + 2), u32(info.length), [type, 0], details, info);
}

export function score(version: number, frames: Record<number, Part>[], entries: Part[] = []) {
  const body = frames.flatMap((frame) => {
    const patches = Object.entries(frame).flatMap(([at, bytes]) => join(u16(bytes.length, Number(at)), bytes));
    return join(u16(patches.length + 2), patches);
  });
  const spriteSize = version >= 7 ? 48 : version >= 5 ? 24 : 20;
  const stream = join(u32(body.length + 20, 20, frames.length), u16(7, spriteSize, 50, 0), body);
  if (version < 6) return stream;
  const all = [stream, ...entries];
  return join(u32(0, -3, 12, all.length, all.length + 1, 0), offsets(all), ...all);
}

export function directorFile(file: TestFile = {}): Uint8Array {
  const { version = 8, platform = "win", members = [], firstMember = 1, links = [], markers = [] } = file;
  const chunks: { tag: string; data: Part; owner?: number }[] = [];
  const add = (tag: string, data: Part, owner?: number) => chunks.push({ tag, data, owner }) + 3;

  const stored = storedVersions[version];
  const config = join(u16(84, stored, 0, 0, 48, 64, firstMember, firstMember + members.length), zeros(20), u16(stored));
  add("VWCF", join(config, zeros(16), u16(12, platform === "mac" ? 1 : 2), zeros(26)), 1024);
  const ids = members.map((member, index) => {
    const id = member ? add("CASt", record(member, version, index + 1)) : 0;
    for (const [tag, data] of Object.entries(member?.chunks ?? {})) add(tag, data, id);
    return id;
  });
  if (file.names) {
    const names = add("Lnam", join(zeros(16), u16(20, file.names.length), ...file.names.map(pascal)));
    const entries = members.flatMap((member) => u32(0, member?.compiled ? add("Lscr", member.compiled) : -1, 0));
    add(
      file.isWide ? "LctX" : "Lctx",
      join(u32(0, 0, members.length, 0), u16(36, 0), zeros(12), u32(names), entries),
      1024,
    );
  }
  add("CAS*", u32(...ids), 1024);
  const casts = ["", ...links].flatMap((path, index) => [
    pascal(path ? `Linked ${index}` : "Internal"),
    pascal(path),
    u16(0),
    join(u16(firstMember, members.length), u32(1024 + index * 65536)),
  ]);
  if (version >= 5) add("MCsL", itemList(u16(0, links.length + 1, 4, 0), [[], ...casts]), 1024);
  if (file.frames) add("VWSC", score(version, file.frames, file.scoreEntries), 1024);
  for (const [tag, data] of Object.entries(file.chunks ?? {})) add(tag, data, 1024);
  const labelStarts = starts(markers.map(([name]) => name.length));
  const table = labelStarts.flatMap((start, index) => u16(markers[index]?.[1] ?? 0, start));
  add("VWLB", join(u16(markers.length), table, ascii(markers.map(([name]) => name).join(""))), 1024);

  const ordered = (bytes: number[]) => (platform === "win" ? bytes.toReversed() : bytes);
  const long = (...values: number[]) => values.flatMap((value) => ordered(u32(value)));
  const short = (...values: number[]) => values.flatMap((value) => ordered(u16(value)));
  const tag = (name: string) => ordered(ascii(name));
  const owned = chunks.flatMap((chunk, index) =>
    chunk.owner ? [join(long(index + 4, chunk.owner), tag(chunk.tag))] : [],
  );
  chunks.unshift({ tag: "KEY*", data: join(short(12, 12), long(owned.length, owned.length), ...owned) });
  const whole = (body: number[]) => Uint8Array.from(join(tag("RIFX"), long(body.length), body));

  if (file.packed) {
    const number = (value: number) => [21, 14, 7, 0].map((shift) => ((value >> shift) & 127) | (shift ? 128 : 0));
    const pack = (bytes: Part) => zlibSync(Uint8Array.from(bytes));
    const section = (name: string, body: number[]) => join(tag(name), number(body.length), body);
    const all = join(...chunks.map(({ data }, index) => join(number(index + 3), data)));
    const entries = [
      join(...[2, 0, pack(all).length, all.length, 0].map(number), tag("ILS ")),
      ...chunks.map((chunk, index) =>
        join(
          ...[index + 3, 0, chunk.data.length, file.claimedSize ?? chunk.data.length, 0].map(number),
          tag(chunk.tag),
        ),
      ),
    ];
    const map = join(...[0, 0, entries.length].map(number), ...entries);
    const zlibId = join(long(0xac99e904), short(0x70, 0xb36), [0, 0, 8, 0, 7, 0x37, 0x7a, 0x34]);
    return whole(
      join(
        tag("FGDM"),
        section("Fver", number(0x400)),
        section("Fcdr", [...pack(join(short(1), zlibId, [0]))]),
        section("ABMP", join(number(0), number(map.length), pack(map))),
        section("FGEI", []),
        pack(all),
      ),
    );
  }

  const mapSize = 24 + (chunks.length + 3) * 20;
  const places = starts(chunks.map(({ data }) => data.length + 8)).map((start) => start + 52 + mapSize);
  const entry = (name: string, length: number, start: number) => join(tag(name), long(length, start, 0, 0));
  const entries = chunks.map(({ tag: name, data }, index) => entry(name, data.length, places[index]));
  return whole(
    join(
      tag("MV93"),
      join(tag("imap"), long(24, 1, 44, 0, 0, 0, 0)),
      join(tag("mmap"), long(mapSize), short(24, 20), long(chunks.length + 3, chunks.length + 3, -1, -1, -1)),
      ...[entry("RIFX", places.at(-1) - 8, 0), entry("imap", 24, 12), entry("mmap", mapSize, 44), ...entries],
      ...chunks.map(({ tag: name, data }) => join(tag(name), long(data.length), data)),
    ),
  );
}

export const script = (name: string, source: string, kind = 3): TestMember => ({
  type: 11,
  name,
  source,
  details: u16(kind),
});

export function bitmap(
  name: string,
  size: number[],
  depth: number,
  pitch: number,
  pixels: Part,
  palette = 0,
  flags = 0,
): TestMember {
  const [width, height] = size;
  const bounds = u16(10, 20, 10 + height, 20 + width);
  const details = join(
    u16(pitch | (depth > 1 ? 0x8000 : 0)),
    bounds,
    zeros(8),
    u16(11, 22),
    [flags, depth],
    u16(-1, palette),
  );
  return { type: 1, name, details, chunks: { BITD: pixels } };
}

export function field(name: string, text: string, runs = [[0, 12, 0]], textHeight = 30): TestMember {
  const table = runs.flatMap(([start, size, style]) =>
    join(u32(start), u16(15, 12, 1), [style, 0], u16(size, 0xffff, 0, 0)),
  );
  return {
    type: 3,
    name,
    details: join([1, 2, 0, 2], u16(1, 0xffff, 0xffff, 0xffff, 0, 0, 0, textHeight, 100, 30), [0, 1], u16(30)),
    chunks: { STXT: join(u32(12, text.length, table.length + 2), ascii(text), u16(runs.length), table) },
  };
}

export const shape = (name: string): TestMember => ({
  type: 8,
  name,
  details: join(u16(1, 0, 0, 8, 16, 1), [255, 0, 1, 2, 5]),
});

/** A sprite's record in a score of Director 7 or later. */
export const sprite8 = (member: number, span: number, h: number, v: number) =>
  join([16, 0, 255, 0], u16(1, member), u32(span), u16(v, h, 8, 16));

export function importFiles(files: Record<string, Uint8Array>, options = {}) {
  const source = {
    names: Object.keys(files),
    read: async (name: string) => files[name],
  };
  return importMovie(source.names[0], source, options);
}

export const imported = (file: TestFile) => importFiles({ "movie.dir": directorFile(file) });

export const xtra = (kind: string, settings: number[], more = {}) => ({
  type: 15,
  details: [...u32(kind.length), ...ascii(kind), ...u32(settings.length), ...settings],
  ...more,
});
