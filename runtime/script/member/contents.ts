/** Replacing what a member holds. */
import { limits } from "../../movie/limits.ts";
import type { Raster } from "../../movie/raster.ts";
import { nameKey, scriptFileOf } from "../../movie/source.ts";
import { type CastLibrary, type CastMember, rasterOf, type SlotData } from "../../player/member/cast.ts";
import type { Player } from "../../player/player.ts";
import { LingoError } from "../../values/index.ts";
import { findOwn, ownFile, ownPath } from "../host/own-folder.ts";

export function fill(player: Player, slot: CastMember, data: SlotData, raster?: Raster): void {
  const movesScript = scriptFileOf(slot.data) !== undefined || scriptFileOf(data) !== undefined;
  slot.refill(data, raster);
  if (slot.kind.start)
    for (const sprite of player.channels.sprites) if (sprite.member === slot) player.channels.restartMember(sprite);
  if (movesScript) player.scripts.followCast();
  player.revision++;
}

export function emptySlot(library: CastLibrary, from = 1): CastMember {
  let number = Math.max(library.firstEmpty, from);
  while (library.slot(number).data.type !== "empty") number++;
  if (number > limits.membersPerCast) throw new LingoError(`A cast library holds ${limits.membersPerCast} members.`);
  return library.slot(number);
}

/** Says whether the movie has such a file. */
export function loadFileInto(player: Player, slot: CastMember, address: string): boolean {
  const { data, pictures } = player.movie;
  const { name } = slot;
  const linked = findOwn(data.linkedFiles, address, player);
  const path = nameKey(ownPath(address) ?? "");
  const raster = [...pictures].find(([each]) => nameKey(each) === path)?.[1];
  const text = ownFile(address)?.text;
  // A Flash member keeps its settings when it is given another file.
  const kept = slot.data.type === "flash" && linked?.type === "flash" && slot.data;
  if (linked) fill(player, slot, { ...kept, ...linked, name }, rasterOf(linked, pictures));
  else if (raster) fill(player, slot, { type: "bitmap", name }, raster);
  else if (text !== undefined)
    fill(player, slot, slot.textData ? { ...slot.textData, text } : { type: "text", name, text });
  else player.warn(`Member "${slot.title}" stays as it is: "${address}" is not among the movie's files.`);
  return Boolean(linked ?? raster) || text !== undefined;
}

export function rewriteScript(player: Player, slot: CastMember, text: string): void {
  const { lingo } = player.movie;
  if (!lingo) throw new LingoError("scriptText needs the Lingo compiler, and this movie was loaded without it.");
  const { type } = slot.data;
  const kind = type === "movieScript" || type === "parentScript" ? type : "behavior";
  slot.rewritten = { text, script: lingo.compile(text, kind, slot.title) };
  player.scripts.followCast();
}
