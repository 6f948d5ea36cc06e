/** What comes to a movie's variables and handlers from outside its Lingo: from the player, the score and other code. */

import { describingHandler } from "../resolve/mentions.ts";
import type { ScriptInfo } from "../resolve/program.ts";
import type { Variable } from "../resolve/tree.ts";
import { eventKeys } from "../vocabulary/index.ts";
import { ANY_NAME } from "./by-name.ts";
import { uniteHandlers } from "./calls.ts";
import { EarlyValues } from "./early-values.ts";
import type { MovieTypes } from "./movie-types.ts";
import { spelt } from "./texts.ts";
import type { TypeVariable } from "./type-variable.ts";
import {
  anyType,
  booleanType,
  integerType,
  isAny,
  numericType,
  objectType,
  sizes,
  stringType,
  symbolType,
  type Type,
  voidType,
} from "./types.ts";

/** The player sends these only to objects. */
const objectEvents = new Set(["stepframe", "alerthook", "matframe"]);

export function seedMovie(types: MovieTypes): void {
  const { program, solver, holders, byName, lineage } = types;
  const early = new EarlyValues(types);
  for (const global of program.globals.values())
    holders.set(global, solver.variable(early.has(global) ? undefined : voidType));
  for (const script of program.scripts) {
    for (const property of script.properties.values()) {
      const first = property.isInherited ? integerType(sizes.measure) : early.has(property) ? undefined : voidType;
      holders.set(property, solver.variable(first));
    }
    for (const handler of script.handlers.values()) {
      holders.set(handler, solver.variable());
      for (const parameter of types.parametersOf(handler))
        holders.set(parameter, solver.variable(handler.isVariadic ? anyType : undefined));
    }
  }
  for (const script of program.scripts) {
    const ancestor = lineage.hasLooseAncestor(script) && lineage.propertyOf(script, "ancestor");
    if (ancestor) byName.expose(types.of(ancestor));
    if (ancestor) byName.letEscape(script);
    if (byName.mayBeOnSprite(script)) seedBehavior(types, script, early);
    uniteOverrides(types, script);
  }
  for (const key of [...eventKeys, "alerthook", "geturl"]) {
    if (key === describingHandler || key === "mnew") continue;
    byName.send("objects", key, [], anyType);
    if (!objectEvents.has(key)) byName.send("movie", key, [], anyType);
  }
  seedForeignCode(types);
}

/** TypeScript wants a method to fit the one that it overrides. */
function uniteOverrides(types: MovieTypes, script: ScriptInfo): void {
  const base = types.lineage.bases.get(script);
  for (const [key, handler] of base ? script.handlers : []) {
    const overridden = base && key !== "new" && types.lineage.handlerOf(base, key);
    if (overridden) uniteHandlers({ movie: types }, [handler, overridden]);
  }
}

function seedForeignCode({ program, unknownCode, byName }: MovieTypes): void {
  const { foreignWords, options } = program;
  const isNamed = (key: string): boolean => foreignWords.has(key);
  const { flashStatements = [], ignoresOpenings } = options;
  const fromFlash = flashStatements === "any" ? undefined : flashStatements.map((text) => text.toLowerCase());
  if (!ignoresOpenings && unknownCode.run(fromFlash, "statements")) unknownCode.outside.add("flash");
  if (!ignoresOpenings && program.foreignRunsText && unknownCode.run(undefined, "statements"))
    unknownCode.outside.add("foreign");
  if (foreignWords.size === 0) return;
  unknownCode.reach(isNamed, "statements", (key) => isNamed(key) && !options.uncalled?.has(key));
  unknownCode.index();
  if (isNamed("script")) for (const script of program.scripts) byName.letEscape(script);
  // It may work out the name of a message.
  if (["sendsprite", "sendallsprites", "call", "send", "timeout"].some(isNamed)) {
    for (const audience of ["objects", "movie"] as const) {
      byName.send(audience, ANY_NAME, [], anyType);
      byName.answersTo(audience, ANY_NAME);
    }
  }
}

function seedBehavior(types: MovieTypes, script: ScriptInfo, early: EarlyValues): void {
  const { byName, solver } = types;
  byName.admit(script);
  if (!early.beginsFirst(script)) types.useRaw(script);
  const fill = (property: Variable | undefined, type: Type): void => property && byName.fill(types.of(property), type);
  if (script.kind !== "behavior") fill(script.properties.get("spritenum"), integerType(sizes.measure));
  for (const [name, json] of (script.source.parameters ?? []).flatMap((record) => Object.entries(record))) {
    fill(script.properties.get(name.toLowerCase()), typeOfJson(json));
    // One that is no literal is given to `value`.
    types.unknownCode.run(lingoIn(json), "expression");
  }
  if (types.program.mentions.names.has("setscriptlist")) byName.anyPropertyOf(script, anyType);
  const describing = script.handlers.get(describingHandler);
  if (!describing) return;
  byName.invoke(describing, []);
  const reader = solver.task(() => {
    const read = (holder: TypeVariable): Type => {
      holder.watch(reader);
      return holder.type;
    };
    const all = read(types.of(describing));
    for (const property of script.properties.values()) {
      if (property.isInherited) continue;
      const description = all.record ? read(all.record.field(property.name)) : all;
      const isUnknown = isAny(description) || (description.classes.includes("PropList") && !description.record);
      const given = description.record?.field({ ...property.name, text: "default", key: "default" });
      if (given || isUnknown) fill(property, given ? read(given) : anyType);
    }
  });
}

function lingoIn(json: unknown): string[] {
  if (typeof json !== "object" || json === null) return [];
  return "lingo" in json && typeof json.lingo === "string"
    ? [json.lingo.toLowerCase()]
    : Object.values(json).flatMap(lingoIn);
}

function typeOfJson(json: unknown): Type {
  if (typeof json === "number") return (json | 0) === json ? integerType(Math.abs(json)) : numericType;
  if (typeof json === "string") return { ...stringType, texts: spelt(json) };
  if (typeof json === "boolean") return booleanType;
  if (Array.isArray(json)) return objectType("List");
  const [lingo = ""] = typeof json === "object" && json && "lingo" in json ? lingoIn(json) : [];
  return /^#\w+$/.test(lingo) ? { ...symbolType, texts: [lingo.slice(1)] } : anyType;
}
