import { running } from "../../player/running.ts";

export const builtInXtras: readonly string[] = ["FileIO", "XmlParser", "NetLingo", "BudAPI", "FileXtra4", "Resolution"];

/** The plug-ins that a movie can find: those that are built in, and then the host's. */
export function xtraNames(): string[] {
  return [...builtInXtras, ...Object.keys(running().options.xtras ?? {})];
}
