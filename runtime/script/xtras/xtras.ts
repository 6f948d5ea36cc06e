import type { ScriptClass } from "../../movie/movie.ts";
import { running } from "../../player/running.ts";
import { LingoError, toText } from "../../values/index.ts";
import { Script } from "../script.ts";
import { BuddyApi } from "./buddy-api.ts";
import { FileIO } from "./file-io.ts";
import { FileXtra } from "./file-xtra.ts";
import { xtraNames } from "./names.ts";
import { Resolution } from "./resolution.ts";
import { XmlParser } from "./xml-parser.ts";

/** Its commands, such as `getNetText`, are always here. Movies look for it only to learn that. */
class NetLingo extends Script {}

const BUILT_IN: ReadonlyMap<string, ScriptClass> = /* @__PURE__ */ new Map<string, ScriptClass>([
  ["fileio", FileIO],
  ["xmlparser", XmlParser],
  ["netlingo", NetLingo],
  ["resolution", Resolution],
  ["budapi", BuddyApi],
  ["filextra4", FileXtra],
]);

/** The host's plug-in of this name, or else the movie's own parent script that stands in for it, or else a built-in one. */
function plugIn(name: string): ScriptClass | undefined {
  const { options, cast, scripts } = running();
  const key = name.toLowerCase();
  const own = cast.find(name);
  return (
    Object.entries(options.xtras ?? {}).find(([each]) => each.toLowerCase() === key)?.[1] ??
    (own?.data.type === "parentScript" ? scripts.classOf(own) : undefined) ??
    BUILT_IN.get(key)
  );
}

/**
 * An Xtra, by name or number. `new` makes an instance of it. FileIO, XmlParser, BudAPI and the everyday parts of
 * FileXtra4 and Resolution are built in.
 * @names Xtra 0
 */
export function xtra(which: string | number): Script {
  const name = (typeof which === "number" && xtraNames()[which - 1]) || toText(which);
  const found = plugIn(name);
  if (!found)
    throw new LingoError(`There is no Xtra or XObject "${name}". A parent script of that name can stand in for it.`);
  return running().scripts.plugIn(found, name) as Script;
}

/** @notLingo The XObject that `name(mNew)` makes an instance of. */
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
