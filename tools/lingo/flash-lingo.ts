import { readSwf } from "../../runtime/members/flash/swf.ts";
import { allMembers } from "../../runtime/movie/source.ts";
import type { MovieFolder } from "../node/movie-folder.ts";
import { readBytes } from "../node/read-file.ts";

/** A getURL action whose address is written out whole. */
const FIXED_STATEMENT = /\x83..\s*lingo:([^\0]*)\0/gis;

/** The statements that a movie's Flash members send it, which are any at all if one may put a statement or an event together. */
export function flashStatements({ data, media }: MovieFolder): string[] | "any" {
  const statements: string[] = [];
  for (const member of allMembers(data)) {
    const swf = member.type === "flash" ? readSwf(readBytes(media.get(member.file) as string)) : undefined;
    const text = Buffer.from(swf?.body ?? []).toString("latin1");
    statements.push(...[...text.matchAll(FIXED_STATEMENT)].map(([, statement = ""]) => statement));
    if ((member.type === "flash" && !swf) || /lingo|event:/i.test(text.replace(FIXED_STATEMENT, ""))) return "any";
  }
  return statements;
}
