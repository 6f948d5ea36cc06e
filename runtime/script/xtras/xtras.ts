import type { ScriptClass } from "../../movie/movie.ts";
import { running } from "../../player/running.ts";
import { LingoError, toText } from "../../values/index.ts";
import type { Script } from "../script.ts";
import { FileIO } from "./file-io.ts";

/** The host's plug-in of this name, or else the movie's own parent script that stands in for it, or else FileIO. */
function plugIn(name: string): ScriptClass | undefined {
  const { options, cast, scripts } = running();
  const key = name.toLowerCase();
  const own = cast.find(name);
  return (
    Object.entries(options.xtras ?? {}).find(([each]) => each.toLowerCase() === key)?.[1] ??
    (own?.data.type === "parentScript" ? scripts.classOf(own) : undefined) ??
    (key === "fileio" ? FileIO : undefined)
  );
}

/** An Xtra, by name. `new` makes an instance of it. FileIO is built in. */
export function xtra(name: string): Script {
  const found = plugIn(toText(name));
  if (found) return running().scripts.sharedInstance(found) as Script;
  throw new LingoError(
    `There is no Xtra or XObject "${toText(name)}". A parent script of that name can stand in for it.`,
  );
}

/** @internal The XObject that `name(mNew)` makes an instance of. */
export function xObject(name: string): Script {
  return xtra(name);
}

/** Plug-ins are always open, so this only warns of one that is missing. */
export function openXLib(file: string): void {
  const name = toText(file).replace(/^.*[:/\\]|\.\w+$/g, "");
  if (!plugIn(name)) running().warn(`The XObject or Xtra "${name}" is not here.`);
}

/** Plug-ins stay open, so this has nothing to do. */
export function closeXLib(_file?: string): void {}
