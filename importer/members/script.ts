import type { Decompiled } from "../container/decompiled.ts";
import type { MemberRecord } from "./record.ts";

export function scriptType({ details }: MemberRecord): "behavior" | "movieScript" | "parentScript" {
  const code = details.length >= 2 ? details.u16(0) : 0;
  return code === 3 ? "movieScript" : code === 7 ? "parentScript" : "behavior";
}

export function asTextFile(source: string): string {
  return source.replace(/\r\n?/g, "\n").replace(/(?<=[^\n])$/, "\n");
}

/** The decompiler's text, with its known faults mended from the listing of bytecode that comes with it. */
export function decompiledText({ lingo, bytecode }: Decompiled, version: number): string {
  const mends = [
    ...(version < 8.5 && bytecode.includes("pushchunkvarref") ? [mendChunkTargets] : []),
    ...(bytecode.includes("etglobal2 ") ? [declareGlobals] : []),
  ];
  if (mends.length === 0) return lingo;
  const listings = bytecode.split(/^(?=on )/m);
  return lingo
    .split(/^(?=on )/m)
    .map((handler) => {
      const heading = `${handler.split("\n", 1)[0]}\n`;
      const listing = listings.find((candidate) => candidate.startsWith(heading));
      return listing ? mends.reduce((text, mend) => mend(text, listing), handler) : handler;
    })
    .join("");
}

/** Director 4 lists no globals for a score script that declared them outside its handlers, and has other opcodes for them. */
function declareGlobals(handler: string, listing: string): string {
  const names = new Set([...listing.matchAll(/[gs]etglobal2 \d+ \.* (?:<|set )?(\w+)/g)].map(([, name]) => name));
  return names.size === 0 ? handler : handler.replace("\n", `\n  global ${[...names].join(", ")}\n`);
}

const parameterKind = "4";
const chunkTarget = /pushint\d+ (\d+) .*\n.*pushchunkvarref ([45]) \.* <(.*)>\n(?:.*\n)*?.*\.\.\. ((?:put|delete) .*)/g;

/**
 * In Director 7 and 8 files the decompiler names the wrong variable in `delete x.char[1]` and
 * `put y into x.char[1]`: it scales the variable's index, which that one instruction stores unscaled.
 * The listing still has the index, so the name can be put right.
 */
function mendChunkTargets(handler: string, listing: string): string {
  const parameters = listing.split("\n", 1)[0]?.split(/,? /).slice(2) ?? [];
  let done = "";
  let rest = handler;
  for (const [, index, kind, wrongName, statement = ""] of listing.matchAll(chunkTarget)) {
    const local = new RegExp(`[gs]etlocal ${Number(index) * 8} \\.* <?(\\w+)`).exec(listing)?.[1];
    const name = kind === parameterKind ? parameters[Number(index)] : local;
    const at = rest.indexOf(statement);
    if (!name || at < 0) continue;
    const mended = statement.replace(/(^delete|into|after|before) (\w+)(?=[.[])/g, (whole, verb, found) =>
      found === wrongName ? `${verb} ${name}` : whole,
    );
    done += rest.slice(0, at) + mended;
    rest = rest.slice(at + statement.length);
  }
  return done + rest;
}
