/** `object.name` and `object[index]`. Where the type is not known, the likely ones are tried before the runtime is asked. */
import { coordinateNames, positionOf } from "../analysis/properties.ts";
import { classOf, isShape, Kind, mayBe } from "../analysis/types.ts";
import { quoted } from "../quoting.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import type { Name } from "../syntax/tree.ts";
import { classes } from "../vocabulary/index.ts";
import { core } from "./calls.ts";
import { asArgument, asInteger, boxed, type Operand, operand, value } from "./conversions.ts";
import type { Emitter, Module } from "./emitter.ts";
import { expression } from "./expressions.ts";
import { markFor } from "./marks.ts";

/** A place that a name may stand for, given the variable that holds its object: a test, and the code if that holds. */
type Guess = (object: string) => [test: string, place: string];

/** Tests a member of a value that may be VOID. The engine makes slower code of `?.`, which must look for more. */
function whereThere(object: string, test: string): string {
  return object === "this" || object === "$me" ? `${object}.${test}` : `${object} !== undefined && ${object}.${test}`;
}

export function hasMark(object: string, mark: string): string {
  return whereThere(object, `${mark} !== undefined`);
}

/** Unlike `instanceof`, this costs nothing where the engine has already checked the object's shape. */
export function isOfClass(module: Module, object: string, of: string): string {
  return whereThere(object, `constructor === ${module.use(of)}`);
}

function inLayouts({ module }: Emitter, { key }: Name): Guess[] {
  // A property list answers for these itself when their value is VOID.
  if (key === "count" || key === "ilk" || key === "listp") return [];
  return (module.plan.layouts.get(key) ?? []).map((layout) => (object) => [
    whereThere(object, `keys === ${module.layout(layout)}`),
    `${object}.values[${layout.findIndex((each) => each.key === key)}]`,
  ]);
}

function inScripts({ module }: Emitter, { key }: Name): Guess[] {
  const likely = module.analysis.program.propertiesNamed.get(key)?.[0];
  return likely ? [(object) => [hasMark(object, markFor("has", likely.js)), `${object}.${likely.js}`]] : [];
}

function inRuntime({ module }: Emitter, { key }: Name, isSet: boolean): Guess[] {
  return ["Point", "Rect", "Sprite", "List"].flatMap((of): Guess[] => {
    const term = classes.get(of)?.get(key);
    if (!term || term.parameters || term.float || (isSet && !term.accepts)) return [];
    const position = isSet ? 0 : positionOf(of, key);
    // Read by position, a coordinate that is a whole float stays one.
    const member = position > 0 ? `at${position}` : term.name;
    return [(object) => [isOfClass(module, object, of), `${object}.${member}`]];
  });
}

/** `object.name`, or a list's method with a literal symbol. With a value, it sets. */
export function namedAccess(out: Emitter, object: Node, name: Name, methodName: string, stored?: string): string {
  const { module } = out;
  const isKey = methodName !== "" || module.analysis.program.mentions.keys.has(name.key);
  const slow = (target: string, ...rest: string[]): string => {
    if (!isKey) return out.call(stored ? "setProperty" : "getProperty", target, quoted(name.text), ...rest);
    const args = [target, module.symbol(name), quoted(methodName), ...rest];
    return `${module.support(stored ? "setNamed" : "getNamed")}(${args.join(", ")})`;
  };
  const operands = [value(out, object), ...(stored ? [stored] : [])] as const;
  const isDot = methodName === "";
  const guesses = [
    ...(out.isHot ? inLayouts(out, name) : []),
    ...(out.hasScratch && isDot ? inScripts(out, name) : []),
    ...(out.isHot && isDot ? inRuntime(out, name, stored !== undefined) : []),
  ];
  if (guesses.length === 0) return slow(...operands);
  return out.holding(operands, ([target, ...rest]) => {
    const tries = guesses.map((guess) => {
      const [test, place] = guess(target);
      return `${test} ? ${stored ? `void (${place} = ${rest[0]})` : place} : `;
    });
    return tries.join("") + slow(target, ...rest);
  });
}

/** Whether a node is an object for certain, so that JavaScript can be asked for its properties. */
function isThere({ type }: Node): boolean {
  return type.kinds === Kind.Object;
}

function isKnown(node: Node, of: string): boolean {
  return isThere(node) && classOf(node.type) === of;
}

export function count(out: Emitter, list: Node): string {
  if (isKnown(list, "List")) return `${expression(out, list)}.count`;
  const text = value(out, list);
  if (!out.isHot) return out.call("count", text);
  return out.holding(
    [text],
    ([held]) => `${isOfClass(out.module, held, "List")} ? ${held}.items.length : ${out.call("count", held)}`,
  );
}

/** What `repeat with x in list` goes through. */
export function parts(out: Emitter, list: Node): string {
  if (isKnown(list, "List")) return `${expression(out, list)}.items`;
  const slow = out.module.support("partsOf");
  return out.holding(
    [value(out, list)],
    ([held]) => `${isOfClass(out.module, held, "List")} ? ${held}.items : ${slow}(${held})`,
  );
}

export function property(out: Emitter, { object, name, access, type }: NodeOf<"property">): string {
  if (access?.by === "field") return `${expression(out, object)}.${access.js}`;
  if (access?.by === "term" && (isThere(object) || type.kinds === Kind.Float))
    return `${expression(out, object)}.${access.term.name}`;
  if (access?.by === "coordinate" && isThere(object)) return `${expression(out, object)}.at${access.position}`;
  if (access?.by === "count") return count(out, object);
  if (access?.by === "core") return core(out, access.term, [object]);
  return namedAccess(out, object, name, "");
}

export function setProperty(out: Emitter, { object, name, access }: NodeOf<"property">, given: Operand): string {
  const owner = classOf(object.type);
  const set = (js: string | undefined, text: string): string => `(${expression(out, object)}.${js} = ${text})`;
  if (access?.by === "field") return set(access.js, boxed(out, given));
  if (access?.by === "term") return set(access.term.name, asArgument(out, given, access.term.accepts ?? "Value"));
  if (access?.by === "coordinate" && isShape(owner))
    return set(coordinateNames[owner][access.position - 1], boxed(out, given));
  return namedAccess(out, object, name, "", boxed(out, given));
}

/** What must hold for a position to be tried in a list's array, which has nothing at one out of range or not whole. */
function positionTests(out: Emitter, { object, index }: NodeOf<"index">, list: string, position: string): string[] {
  return [
    ...(isKnown(object, "List") ? [] : [isOfClass(out.module, list, "List")]),
    ...(index.type.kinds === Kind.Integer ? [] : [`typeof ${position} === "number"`]),
  ];
}

/** The engine learns what each place in the code holds, but one `getAt` would have to serve every kind of array. */
function readsInLine(out: Emitter, { object, index, access }: NodeOf<"index">): boolean {
  return out.isHot && mayBe(index.type, Kind.Integer) && (access?.by !== "position" || isKnown(object, "List"));
}

export function item(out: Emitter, node: NodeOf<"index">): string {
  const { object, index, access } = node;
  const isInLine = readsInLine(out, node);
  if (access?.by === "position" && !isInLine)
    return `${expression(out, object)}.getAt(${asInteger(out, operand(out, index))})`;
  if (index.kind === "symbol" && !out.module.analysis.program.handlersNamed.has("getat"))
    return namedAccess(out, object, index.name, "getAt");
  const operands = [value(out, object), value(out, index)] as const;
  if (!isInLine) return out.call("getAt", ...operands);
  const found = out.scratch();
  return out.holding(operands, ([list, at]) => {
    const tests = [...positionTests(out, node, list, at), `(${found} = ${list}.items[${at} - 1]) !== undefined`];
    return `${tests.join(" && ")} ? ${found} : ${out.call("getAt", list, at)}`;
  });
}

export function setItem(out: Emitter, node: NodeOf<"index">, given: Operand): string {
  const { object, index, access } = node;
  const stored = boxed(out, given);
  // Anything but a number counts toward the movie's memory.
  const isInLine = readsInLine(out, node) && mayBe(given.type, Kind.Integer | Kind.Float);
  if (access?.by === "position" && !isInLine)
    return `${expression(out, object)}.setAt(${asInteger(out, operand(out, index))}, ${stored})`;
  if (index.kind === "symbol" && !out.module.analysis.program.handlersNamed.has("setat"))
    return namedAccess(out, object, index.name, "setAt", stored);
  const operands = [value(out, object), value(out, index), stored] as const;
  if (!isInLine) return out.call("setAt", ...operands);
  return out.holding(operands, ([list, at, held]) => {
    const tests = [
      ...(given.type.kinds === Kind.Integer ? [] : [`typeof ${held} === "number"`]),
      ...positionTests(out, node, list, at),
      `${list}.items[${at} - 1] !== undefined`,
    ];
    return `${tests.join(" && ")} ? void (${list}.items[${at} - 1] = ${held}) : ${out.call("setAt", list, at, held)}`;
  });
}
