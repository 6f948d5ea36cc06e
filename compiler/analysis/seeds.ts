/** What is known of properties, globals and parameters before any handler is read for types. */

import { describingHandler } from "../resolve/mentions.ts";
import { type HandlerInfo, isGlobalIn, type Program, type ScriptInfo } from "../resolve/program.ts";
import type { Body, Variable } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import type { Block, Expression } from "../syntax/tree.ts";
import { blocksOf, eachExpression, eachWithin, expressionsOf, someStatement } from "../syntax/walk.ts";
import { eventKeys } from "../vocabulary/index.ts";
import { Cell } from "./cell.ts";
import type { MovieTypes } from "./movie-types.ts";
import { placesOfProperty, placesOfVariable } from "./places.ts";
import {
  anyType,
  booleanType,
  floatType,
  integerType,
  numericType,
  objectType,
  sizes,
  stringType,
  symbolType,
  type Type,
} from "./types.ts";

export function seedCells(types: MovieTypes): void {
  const { program, solver } = types;
  const { mentions, runText, foreignWords } = program;
  const isOpen = (key: string): boolean => foreignWords.has(key) || runText.mayName(key);
  const starters = ["preparemovie", "startmovie"].flatMap((key) => program.movieHandlers.get(key) ?? []);
  const earlyGlobals = setEarly(starters, program);
  const areCleared = mentions.called.has("clearglobals");
  for (const [key, global] of program.globals) {
    const startsVoid = !earlyGlobals.has(key) || mentions.tested.has(key) || areCleared;
    const guard = (): Type | undefined => seenIn(types, global, [key]);
    global.cell = solver.cell({ startsVoid, isBoxed: areCleared, guard, canHideVoid: true });
    if (foreignWords.has(key) || runText.mayAssign(key)) global.cell.add(anyType);
    else if (runText.mayName(key)) global.cell.leak();
  }
  for (const script of program.scripts) {
    seedProperties(types, script, isOpen);
    for (const [key, handler] of script.handlers) {
      // The word "new" is in many a text, and is no message there.
      const isData = mentions.asData.has(key) && (key !== "new" || mentions.symbols.has(key));
      const isCalledOutside =
        script.isStatic && program.options.uncalled?.has(key) ? runText.mayName(key) : isOpen(key);
      const isReachable = isCalledOutside || isData || eventKeys.has(key);
      const isUnused = !isReachable && !mentions.called.has(key);
      const isUnfollowed = isReachable || isUnused;
      const result = solver.cell({ passesVoid: true });
      types.results.set(handler, result);
      if (isUnfollowed) result.leak();
      for (const parameter of types.parametersOf(handler)) {
        const isLoose = handler.isVariadic || handler.runsText;
        parameter.cell = solver.cell({
          guard: isLoose ? undefined : () => seenOnEntry(types, handler, parameter, isUnused),
        });
        if (isLoose || isUnfollowed) parameter.cell.add(anyType);
      }
    }
  }
}

function seenIn({ evidence }: MovieTypes, { name }: Variable, places: readonly string[]): Type | undefined {
  return evidence?.typeAt(name.text, ...places.map((place) => [place]));
}

/** A parameter that unknown callers fill may take the type that was seen in it, if that saves more than its check. */
function seenOnEntry(
  types: MovieTypes,
  handler: HandlerInfo,
  parameter: Variable,
  isUnused: boolean,
): Type | undefined {
  const own = seenIn(types, parameter, placesOfVariable(handler, parameter));
  const seen = own ?? (isUnused ? types.evidence?.typeOfNamesakes(parameter.name) : undefined);
  if (!seen) return undefined;
  let mentions = 0;
  eachNode(types.bodies.get(handler) as Body, (node) => {
    if (node.kind === "variable" && node.variable === parameter) mentions += 1;
  });
  return mentions > (isUnused ? 0 : 1) ? seen : undefined;
}

function seedProperties(types: MovieTypes, script: ScriptInfo, isOpen: (key: string) => boolean): void {
  const { program, solver, evidence } = types;
  const { mentions } = program;
  // A behavior's `birth` is a handler like any other.
  const firsts = script.kind === "behavior" ? ["new", "beginsprite"] : ["new", "birth", "mnew"];
  const starters = firsts.flatMap((key) => script.handlers.get(key) ?? []);
  const early = setEarly(script.kind === "behavior" ? starters : starters.slice(0, 1), program);
  const defaults = describedDefaults(script);
  const isIndexed = indexesItself(script);
  if (isIndexed && evidence) evidence.indexesObjects = true;
  for (const [key, property] of script.properties) {
    if (property.isInherited) {
      property.cell = Cell.fixed(integerType(sizes.measure));
      continue;
    }
    const startsVoid = !(early.has(key) || defaults.has(key)) || mentions.tested.has(key);
    const guard = (): Type | undefined => seenIn(types, property, placesOfProperty(script, key));
    property.cell = solver.cell({ startsVoid, guard: key === "ancestor" ? undefined : guard });
    if (isOpen(key) || isIndexed || key === "ancestor") property.cell.add(anyType);
    fillFromOutside(property, defaults.get(key));
  }
  for (const [name, json] of (script.source.parameters ?? []).flatMap((record) => Object.entries(record))) {
    fillFromOutside(script.properties.get(name.toLowerCase()), typeOfJson(json));
  }
}

/** The player assigns these as they are, so none can be converted on its way in. */
function fillFromOutside(property: Variable | undefined, type: Type | undefined): void {
  if (!property || !type) return;
  property.cell.box();
  property.cell.add(type);
}

function typeOfJson(json: unknown): Type {
  if (typeof json === "number") return Number.isInteger(json) ? integerType(Math.abs(json)) : numericType;
  if (typeof json === "string") return stringType;
  if (typeof json === "boolean") return booleanType;
  if (Array.isArray(json)) return objectType("List");
  const lingo = typeof json === "object" && json && "lingo" in json ? String(json.lingo) : "";
  return /^#\w+$/.test(lingo) ? symbolType : anyType;
}

function typeOfLiteral(node: Expression | undefined): Type {
  if (node?.kind === "integer") return integerType(Math.abs(node.value));
  if (node?.kind === "name" && /^(true|false)$/.test(node.name.key)) return booleanType;
  const types: Partial<Record<Expression["kind"], Type>> = { float: floatType, string: stringType, symbol: symbolType };
  return (node && types[node.kind]) ?? anyType;
}

/** The type of each default in `getPropertyDescriptionList`. */
function describedDefaults(script: ScriptInfo): Map<string, Type> {
  const defaults = new Map<string, Type>();
  const describe = (key: Expression | undefined, description: Expression | undefined): void => {
    if (key?.kind !== "symbol" || description?.kind !== "propList") return;
    const index = description.keys.findIndex((each) => "name" in each && each.name.key === "default");
    defaults.set(key.name.key, typeOfLiteral(description.values[index]));
  };
  const body = script.handlers.get(describingHandler)?.tree.body;
  if (!body) return defaults;
  eachExpression(body, (node) => {
    if (node.kind === "propList") for (const [index, key] of node.keys.entries()) describe(key, node.values[index]);
    if (node.kind === "call" || node.kind === "method") describe(node.args.at(-2), node.args.at(-1));
  });
  eachExpression(body, (node) => {
    if ((node.kind === "symbol" || node.kind === "property") && !defaults.has(node.name.key))
      defaults.set(node.name.key, anyType);
  });
  // A list that another handler builds cannot be followed.
  if (![...defaults.keys()].some((key) => script.properties.has(key))) {
    for (const key of script.properties.keys()) defaults.set(key, anyType);
  }
  return defaults;
}

/** Whether a script reaches its own properties by computed names, as `me[name] = value` does. */
function indexesItself(script: ScriptInfo): boolean {
  let found = false;
  const isMe = (node?: Expression): boolean => node?.kind === "name" && node.name.key === "me";
  for (const { tree } of script.handlers.values()) {
    eachExpression(tree.body, (node) => {
      const byKey = (node.kind === "call" || node.kind === "method") && /^[gs]et(a?prop|at)$/.test(node.name.key);
      if (node.kind === "index" || (byKey && node.kind === "method")) found ||= isMe(node.object);
      else if (byKey) found ||= isMe(node.args[0]);
    });
  }
  return found;
}

/** The names that these handlers, and those that they call at once, are sure to set before anything reads them. */
function setEarly(starters: readonly HandlerInfo[], program: Program): ReadonlySet<string> {
  const early = new Set<string>();
  const read = new Set<string>();
  const visited = new Set<HandlerInfo>();
  const noteReads = (root: Expression, owner: ScriptInfo, certain: boolean): void =>
    eachWithin(root, (node) => {
      if (node.kind === "name" || node.kind === "property") read.add(node.name.key);
      if (node.kind !== "call" && node.kind !== "method") return;
      const callee = owner.handlers.get(node.name.key) ?? program.movieHandlers.get(node.name.key);
      if (callee && !visited.has(callee) && visited.size < 100) {
        visited.add(callee);
        walk(callee.tree.body, callee, certain);
      }
    });
  const walk = (block: Block, handler: HandlerInfo, isCertain: boolean): void => {
    let certain = isCertain;
    for (const statement of block.statements) {
      const target = statement.kind === "assign" && statement.target.kind === "name" ? statement.target : undefined;
      for (const node of expressionsOf(statement)) if (node !== target) noteReads(node, handler.owner, certain);
      if (target && certain && !read.has(target.name.key) && isShared(target.name.key, handler))
        early.add(target.name.key);
      for (const inner of blocksOf(statement)) walk(inner, handler, false);
      if (someStatement({ statements: [statement], endLine: 0 }, ({ kind }) => kind === "return")) certain = false;
    }
  };
  for (const starter of starters) walk(starter.tree.body, starter, true);
  return early;
}

function isShared(key: string, handler: HandlerInfo): boolean {
  return handler.owner.properties.has(key) || isGlobalIn(handler, key);
}
