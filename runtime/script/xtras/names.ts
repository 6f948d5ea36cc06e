import { running } from "../../player/running.ts";

/** The plug-ins that a movie can find: those that are built in, and then the host's. */
export function xtraNames(): string[] {
  return [
    "FileIO",
    "XmlParser",
    "NetLingo",
    "BudAPI",
    "FileXtra4",
    "Resolution",
    ...Object.keys(running().options.xtras ?? {}),
  ];
}
