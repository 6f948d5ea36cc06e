import type { DirectorFile } from "projectorrays/node";
import type { CastEntry } from "./cast-list.ts";

export type DecompiledCast = ReturnType<DirectorFile["dumpScripts"]>["casts"][number];
export type Decompiled = DecompiledCast["scripts"][number];

/**
 * Finds the decompiler's scripts for the cast that `owner` owns. It lists one cast for each entry of `entries` that
 * has compiled scripts, in order, but tells them apart only by name. Names can repeat, and a linked cast can share its
 * owner's number with a cast in the movie, which then takes its name.
 */
export function scriptsOfCast(
  casts: readonly DecompiledCast[],
  entries: readonly Pick<CastEntry, "name" | "owner">[],
  owner: number,
): readonly Decompiled[] {
  const index = entries.findIndex((entry) => entry.owner === owner);
  if (casts.length === entries.length) return casts[index]?.scripts ?? [];
  const givenName = (id: number): string | undefined => entries.findLast((entry) => entry.owner === id)?.name;
  const earlierOfSameName = entries.slice(0, index).filter((entry) => givenName(entry.owner) === givenName(owner));
  return casts.filter(({ name }) => name === givenName(owner))[earlierOfSameName.length]?.scripts ?? [];
}
