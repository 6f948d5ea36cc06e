import type { MemberData } from "../../runtime/movie/data.ts";
import { lastStep } from "../file-names.ts";
import { ImportError } from "../import-error.ts";
import { checkedSize, type MemberContext } from "./context.ts";

const flags = { scripts: 0x10, playsOnce: 0x20 };

export function decodeLinkedMovie({ record: { details, linkedFile } }: MemberContext): MemberData {
  if (!linkedFile) throw new ImportError("is a linked movie that names no file");
  return {
    type: "linkedMovie",
    fileName: lastStep(linkedFile),
    ...checkedSize(details.bounds(0)),
    loop: (details.u32(8) & flags.playsOnce) === 0,
    scriptsEnabled: (details.u32(8) & flags.scripts) !== 0,
  };
}
