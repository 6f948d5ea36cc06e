import type { Bytes } from "../bytes.ts";
import type { Config } from "../container/config.ts";
import { decodeItemList, pascalItem } from "../container/item-list.ts";

/** What every member has, whatever its type. */
export interface MemberRecord {
  type: number;
  name: string;
  flags: number;
  /** Which of its cast's compiled scripts is its own, or 0. */
  scriptId: number;
  /** Empty in a protected or Shockwave file. */
  sourceText: string;
  /** What other members know it by, wherever it is moved. Most have none. */
  identity: string;
  /** The file that a linked member's media is in. */
  linkedFile: string;
  /** The same, with the folder that it was in on its author's computer. */
  linkedPath: string;
  /** The fields that depend on the type. */
  details: Bytes;
}

export function decodeMemberRecord(chunk: Bytes, { version, decode }: Config): MemberRecord {
  const { type, info, details } = version < 5 ? splitDirector4(chunk) : split(chunk);
  const items = info.length ? decodeItemList(info) : [];
  const [source, name, folder, file] = items;
  const linkedFile = decode(pascalItem(file));
  const linkedFolder = linkedFile && folder ? decode(folder.data.subarray(1, 1 + (folder.data[0] ?? 0))) : "";
  return {
    type,
    name: decode(pascalItem(name)),
    flags: info.length ? info.u32(12) : 0,
    scriptId: info.length ? info.u32(16) : 0,
    sourceText: source ? decode(source.data) : "",
    identity: items[15]?.data.join() ?? "",
    linkedFile,
    linkedPath: `${linkedFolder.replace(/[:\\/]$/, "")}/${linkedFile}`,
    details,
  };
}

interface Parts {
  type: number;
  info: Bytes;
  details: Bytes;
}

function split(chunk: Bytes): Parts {
  const info = chunk.slice(12, chunk.u32(4));
  return { type: chunk.u32(0), info, details: chunk.slice(12 + info.length, chunk.u32(8)) };
}

/** Here the details come first, led by the type and, if there is more, a byte of flags. */
function splitDirector4(chunk: Bytes): Parts {
  const typed = chunk.slice(6, chunk.u16(0));
  const info = chunk.slice(6 + typed.length, chunk.u32(2));
  return { type: typed.u8(0), info, details: typed.slice(Math.min(2, typed.length)) };
}
