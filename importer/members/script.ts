import type { MemberRecord } from "./record.ts";

export function scriptType({ details }: MemberRecord): "behavior" | "movieScript" | "parentScript" {
  const code = details.length >= 2 ? details.u16(0) : 0;
  return code === 3 ? "movieScript" : code === 7 ? "parentScript" : "behavior";
}

export function asTextFile(source: string): string {
  return source.replace(/\r\n?/g, "\n").replace(/(?<=[^\n])$/, "\n");
}
