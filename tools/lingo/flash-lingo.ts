import { inflateSync } from "node:zlib";
import { allMembers } from "../../runtime/movie/source.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readBytes } from "../node/read-file.ts";

/** A Flash movie that unpacks to more than this is not searched. */
const LARGEST_SEARCHED = 64 * 2 ** 20;
const HEADER_BYTES = 8;

/** Whether one of a movie's Flash members has an address that sends Lingo: "lingo:" or "event:". */
export function hearsFlash({ data, media }: MovieFolder): boolean {
  return allMembers(data).some((member) => {
    if (member.type !== "flash") return false;
    const bytes = Buffer.from(readBytes(media.get(member.file) as string));
    try {
      const isPacked = bytes.toString("latin1", 0, 3) !== "FWS";
      const plain = isPacked ? inflateSync(bytes.subarray(HEADER_BYTES), { maxOutputLength: LARGEST_SEARCHED }) : bytes;
      return /lingo|event:/i.test(plain.toString("latin1"));
    } catch {
      return true;
    }
  });
}
