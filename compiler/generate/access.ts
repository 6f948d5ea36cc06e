import type { Field } from "../analysis/program.ts";
import type { Slot } from "../analysis/slot.ts";
import {
  anyType,
  classOf,
  integerKinds,
  integerType,
  isOnly,
  Kind,
  mayBe,
  numericType,
  objectType,
  sizes,
  voidType,
} from "../analysis/types.ts";
import type { Expression, ExpressionOf, Name } from "../syntax/tree.ts";
import {
  classes,
  functions,
  isDirectorTerm,
  membersNamed,
  renamedProperties,
  spriteKindTerms,
  type Term,
} from "../vocabulary/index.ts";
import { coreCall, evaluated } from "./built-ins.ts";
import { chunkOrProperty } from "./chunk-or-property.ts";
import { type Code, code, dotted, pending, reading } from "./code.ts";
import type { Context } from "./context.ts";
import { asArgument, asValue, boxed, returned, stringLiteral } from "./conversions.ts";
import { expression, isReceiver, isUnknownYet } from "./expressions.ts";
import { namedAccess } from "./fast-paths.ts";
import { noteReference, noteSetting, typeOfTerm } from "./terms.ts";
import { chunkBounds } from "./text.ts";

/** Somewhere that a value can be put. */
export type Destination =
  | { readonly text: string; readonly slot: Slot }
  | { readonly text: string; readonly accepts: string }
  | { readonly store: (value: Code) => Code };

const coordinates: ReadonlyMap<string, number> = new Map(
  ["Point.loch", "Point.locv", "Rect.left", "Rect.top", "Rect.right", "Rect.bottom"].map((name, index) => [
    name,
    index < 2 ? index + 1 : index - 1,
  ]),
);

function isCore(key: string): boolean {
  return functions.get(key)?.core === true || key === "value" || key === "symbol";
}

/** Whether no other script has a handler or a property of this name, so that no descendant can answer instead. */
function isOnlyOwn({ program, handler: { owner } }: Context, { key }: Name): boolean {
  const rivals =
    (program.handlersNamed.get(key)?.all.length ?? 0) + (program.propertiesNamed.get(key)?.all.length ?? 0);
  const isOwn = owner.handlers.has(key) || (owner.properties.has(key) && key !== "spritenum");
  return isOwn && rivals === 1 && !program.foreignWords.has(key);
}

/** The object before a dot. `field "x"` is then the member, and a member's chunk is a range of its text. */
export function objectOf(cx: Context, node: Expression, name: Name): Code {
  if (isReceiver(cx, node) && isOnlyOwn(cx, name)) return code("this", objectType(cx.handler.owner));
  if (node.kind === "call" && node.name.key === "field" && !isCore(name.key)) {
    return expression(cx, { ...node, name: { ...node.name, key: "member" } });
  }
  const { key } = name;
  if (
    node.kind !== "chunk" ||
    (isCore(key) && key !== "color") ||
    key === "count" ||
    /^(char|word|item|line)$/.test(key)
  )
    return expression(cx, node);
  return chunkOrProperty(
    cx,
    node,
    () => textRange(cx, node, name),
    (property) => expression(cx, property),
  );
}

function textRange(cx: Context, node: ExpressionOf<"chunk">, name: Name): Code {
  const range = [
    asArgument(cx, objectOf(cx, node.source, name), "Member | TextRange"),
    stringLiteral(node.unit),
    ...chunkBounds(cx, node),
  ];
  return cx.call("textRange", range, objectType("TextRange"));
}

/** An object's own property. `me.x` in an ancestor may be the descendant's. */
function fieldOf(cx: Context, object: Code, key: string): Field | undefined {
  const owner = classOf(object.type);
  const isOurs = cx.isPort || object.text === "this";
  return typeof owner === "object" && isOurs ? owner.properties.get(key) : undefined;
}

function termOf(object: Code, key: string): Term | undefined {
  const owner = classOf(object.type);
  const term = typeof owner === "string" ? classes.get(owner)?.get(key) : undefined;
  return term?.parameters ? undefined : term;
}

function modernName(cx: Context, name: Name): Name {
  const isOwn = cx.program.propertiesNamed.has(name.key) || cx.program.mentions.symbols.has(name.key);
  const text = isOwn || membersNamed(name.key).length > 0 ? undefined : renamedProperties.get(name.key);
  return text ? { ...name, text, key: text.toLowerCase() } : name;
}

/** Whether nothing in the runtime or the program could answer to a name. */
export function isUnsupportedOn(cx: Context, object: Code, { key }: Name): boolean {
  const { propertiesNamed, handlersNamed, mentions, foreignWords } = cx.program;
  const owner = classOf(object.type);
  if (isCore(key) || owner === "PropList" || typeof owner === "object") return false;
  const isDeclared = propertiesNamed.has(key) || handlersNamed.has(key) || foreignWords.has(key);
  if (owner && classes.has(owner))
    return (
      !classes.get(owner)?.has(key) &&
      !(owner === "Sprite" && (isDeclared || spriteKindTerms.has(key) || !isDirectorTerm(key)))
    );
  const isData =
    cx.program.options.names?.words.has(key) ||
    mentions.symbols.has(key) ||
    mentions.keys.has(key) ||
    mentions.words.has(key);
  const isUniversal = /^(count|script|handlers?|rawnew|new|char|word|item|line)$/.test(key);
  return isDirectorTerm(key) && !isDeclared && !isData && !isUniversal && membersNamed(key).length === 0;
}

/** Reports a term. The code still asks for it, since what an object answers to can depend on its member or its keys. */
export function reportUnsupported(cx: Context, object: Code, name: Name, suffix = ""): void {
  if (!isUnsupportedOn(cx, object, name) || object.text.startsWith("unsupported(")) return;
  const owner = classOf(object.type);
  const prefix = typeof owner === "string" ? owner.charAt(0).toLowerCase() + owner.slice(1) : "";
  cx.find("unsupported", `${prefix}.${name.text}${suffix}`, name);
}

export function readProperty(cx: Context, node: ExpressionOf<"property">): Code {
  const name = modernName(cx, node.name);
  const { key } = name;
  if (node.object.kind === "name" && node.object.name.key === "_global") return readField(globalField(cx, name));
  const object = objectOf(cx, node.object, name);
  if (isUnknownYet(cx, object)) return pending;
  const field = fieldOf(cx, object, key);
  if (field) return reading(`${dotted(object)}.${field.js}`, field.slot);
  const term = termOf(object, key);
  const owner = classOf(object.type);
  if (term && (owner === "Point" || owner === "Rect") && key !== "count" && cx.program.hasFloatGeometry.isRaised) {
    const position = coordinates.get(`${owner}.${key}`);
    return code(`${dotted(object)}.${position ? `getAt(${position})` : term.name}`, numericType);
  }
  if (term) return code(`${dotted(object)}.${term.name}`, typeOfTerm(term));
  const { propertiesNamed, mentions } = cx.program;
  const mayBeOwn =
    mayBe(object.type, Kind.Object) &&
    (propertiesNamed.has(key) || mentions.keys.has(key) || mentions.asData.has(key) || membersNamed(key).length > 0);
  if (isCore(key) && (!mayBeOwn || key === "ilk")) return coreCall(cx, name, [object]);
  if (key === "count" && !propertiesNamed.has(key) && !mentions.symbols.has(key)) {
    return cx.call("count", [returned(boxed(cx, object))], integerType(sizes.counter));
  }
  reportUnsupported(cx, object, name);
  const found = readByName(cx, object, name);
  return key === "value" ? evaluated(cx, object, found) : found;
}

function globalField(cx: Context, name: Name): { text: string; slot: Slot } {
  const field = cx.program.declareGlobal(name);
  return { text: cx.globalText(field), slot: field.slot };
}

function readField({ text, slot }: { text: string; slot: Slot }): Code {
  return reading(text, slot);
}

/** What the last look-up was given, so that a port can write `a.b.c` as one call. */
const lookUps = new WeakMap<Code, { helper: string; args: Code[] }>();

export function lookUp(cx: Context, helper: string, object: Code, key: Code): Code {
  const earlier = cx.isPort ? lookUps.get(object) : undefined;
  const merges = earlier?.helper === helper && !/\(/.test(key.text.replace(/^symbol\(/, ""));
  const args = merges ? [...earlier.args, key] : [returned(boxed(cx, object)), key];
  const result = cx.call(helper, args, anyType);
  if (cx.isPort) lookUps.set(result, { helper, args });
  return result;
}

function readByName(cx: Context, object: Code, name: Name): Code {
  const isPropList = classOf(object.type) === "PropList";
  const properties = isPropList ? undefined : cx.program.propertiesNamed.get(name.key);
  properties?.reach();
  const likely = properties?.all[0];
  if (!cx.isPort && !likely && cx.program.mentions.keys.has(name.key)) return namedAccess(cx, object, name, "");
  if (cx.isPort || !likely) return lookUp(cx, "getProperty", object, stringLiteral(spelt(cx, name)));
  cx.scratch.add("$it");
  const slow = lookUp(cx, "getProperty", code("$it", anyType), stringLiteral(name.text));
  return code(`(($it = ${boxed(cx, object).text})?.$has$${likely.js} ? $it.${likely.js} : ${slow.text})`, anyType);
}

/** A property that is added to a list is spelt as its symbol is. */
function spelt(cx: Context, { key, text }: Name): string {
  return cx.program.mentions.symbols.get(key) ?? text;
}

export function propertyDestination(
  cx: Context,
  node: ExpressionOf<"property">,
  valueNode?: Expression,
): Destination | undefined {
  const name = modernName(cx, node.name);
  if (node.object.kind === "name" && node.object.name.key === "_global") return globalField(cx, name);
  const object = objectOf(cx, node.object, name);
  if (isUnknownYet(cx, object)) return undefined;
  if (name.key === "member" && !isReceiver(cx, node.object) && classOf(object.type) === "Sprite")
    noteReference(cx, "member", valueNode);
  const field = fieldOf(cx, object, name.key);
  if (field) return { text: `${dotted(object)}.${field.js}`, slot: field.slot };
  const term = termOf(object, name.key);
  const owner = classOf(object.type);
  noteSetting(cx, term, name);
  const mayBeShape = owner === undefined || owner === "Point" || owner === "Rect";
  const isCoordinate = mayBeShape && /^(loch|locv|left|top|right|bottom)$/.test(name.key);
  if (term?.accepts && !isCoordinate) return { text: `${dotted(object)}.${term.name}`, accepts: term.accepts };
  return {
    store: (value) => {
      if (isCoordinate && !isOnly(value.type, integerKinds)) cx.program.hasFloatGeometry.raise();
      if (term?.accepts)
        return code(`${dotted(object)}.${term.name} = ${asArgument(cx, value, term.accepts).text}`, voidType);
      if (term) cx.find("unsupported", `setting ${String(owner).toLowerCase()}.${term.name}`, name);
      reportUnsupported(cx, object, name);
      const stored = returned(asValue(cx, value));
      if (owner !== "PropList") cx.program.propertiesNamed.get(name.key)?.reach(stored.type);
      if (!cx.isPort && cx.program.mentions.keys.has(name.key)) return namedAccess(cx, object, name, "", stored);
      return cx.call("setProperty", [returned(boxed(cx, object)), stringLiteral(spelt(cx, name)), stored], voidType);
    },
  };
}
