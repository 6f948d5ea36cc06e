/** `name(args)` and `object.name(args)`: which of Lingo's many kinds of call each is. */
import { type Expression, type ExpressionOf, type Name, nameAt } from "../syntax/tree.ts";
import { functions, isDirectorTerm, isXtraHandler, membersNamed, type Term } from "../vocabulary/index.ts";
import { mostNestedChoices } from "./chunks.ts";
import { isPure } from "./effects.ts";
import { constant, expression, expressions, index, objectOf, propList } from "./expressions.ts";
import { operations } from "./operations.ts";
import type { HandlerInfo, ScriptInfo } from "./program.ts";
import type { Scope } from "./scope.ts";
import type { Node, Variable } from "./tree.ts";

type Call = ExpressionOf<"call">;

export function functionCall(scope: Scope, node: Call): Node {
  const { name, args } = node;
  const { key } = name;
  const { program, handler } = scope;
  const [first] = args;
  const old = directorFourCall(scope, node);
  if (old) return old;
  const asMethod = (object: Expression): Node => methodCall(scope, object, name, args.slice(1));
  if (first && (key === "new" || key === "birth") && !scope.isReceiver(first) && first.kind !== "symbol")
    return asMethod(first);
  if (key === "new" && first?.kind === "symbol")
    return builtInCall(scope, { ...node, name: nameAt(name, "newMember") }) ?? scope.unsupported(name, "new(#type)");
  const own = program.options.isSnippet ? undefined : handler.owner.handlers.get(key);
  if (own) return ownCall(scope, node, own);
  if (key === "hilite" && first?.kind === "chunk") return asMethod(first);
  const callee = program.movieHandlers.get(key);
  if (callee) return handlerCall(scope, name, args, mayBeReplaced(scope, callee) ? undefined : callee);
  const isHandler = program.handlersNamed.has(key);
  if (first && isHandler && (!functions.has(key) || scope.isReceiver(first))) return asMethod(first);
  const isMethod = first && membersNamed(key).some((term) => term.parameters || key === "count");
  if (isMethod && (!functions.has(key) || /^(count|getat|setat)$/.test(key))) return asMethod(first);
  // An object that has a handler with a built-in's name takes the call.
  if (isHandler && first?.kind === "name" && scope.variable(first.name) && scope.choices < mostNestedChoices) {
    const otherwise = (): Node => builtInCall(scope, node) as Node;
    return choice(scope, first, name, () => asMethod(first), otherwise);
  }
  const builtIn = builtInCall(scope, node);
  if (builtIn) return builtIn;
  if (!isHandler && !program.foreignWords.has(key) && !isXtraHandler(key))
    scope.find(isDirectorTerm(key) ? "unsupported" : "handler", name.text, name);
  return handlerCall(scope, name, args);
}

function mayBeReplaced({ program, handler }: Scope, { tree, owner }: HandlerInfo): boolean {
  const isSwappable = program.handlersNamed.get(tree.name.key)?.areSwappable;
  return handler.changesMovie || isSwappable || program.hasUnknownScripts || !owner.isStatic;
}

/** JavaScript has no place for spare arguments, so a back end needs to know which can be left out. */
function countNeeded(scope: Scope, args: readonly Expression[]): number {
  return args.findLastIndex((arg) => !isPure(arg, scope.program)) + 1;
}

function handlerCall(scope: Scope, name: Name, args: readonly Expression[], callee?: HandlerInfo, isOwn = false): Node {
  const needed = callee && args.length > callee.parameters.length ? countNeeded(scope, args) : 0;
  return scope.call(name, { kind: "call", name, args: expressions(scope, args), needed, callee, isOwn });
}

function choice(scope: Scope, object: Expression, name: Name, yes: () => Node, no: () => Node): Node {
  scope.choices += 1;
  const node = scope.node(name, { kind: "choice", subject: expression(scope, object), name, yes: yes(), no: no() });
  scope.choices -= 1;
  return node;
}

function isNeverObject({ kind }: Expression): boolean {
  return kind === "integer" || kind === "float" || kind === "string" || kind === "symbol";
}

/** A script's own handler comes before any other of the name, but `handler(other)` is the other's if it has one. */
function ownCall(scope: Scope, { name, args }: Call, callee: HandlerInfo): Node {
  const [first, ...rest] = args;
  const onOther = (): Node => methodCall(scope, first as Expression, name, rest);
  if (!callee.receiver) {
    const { handlersNamed, movieHandlers } = scope.program;
    const plain = (): Node => handlerCall(scope, name, args, callee, true);
    const { isStatic, kind } = callee.owner;
    const hasInstances = kind === "movieScript" && !isStatic;
    if (!first || isNeverObject(first) || (!hasInstances && handlersNamed.get(name.key)?.all.length === 1))
      return plain();
    const canAsk = isPure(first, scope.program) && scope.choices < mostNestedChoices;
    if (movieHandlers.get(name.key) === callee && !(hasInstances && canAsk))
      return handlerCall(scope, name, args, mayBeReplaced(scope, callee) ? undefined : callee);
    return canAsk ? choice(scope, first, name, onOther, plain) : plain();
  }
  const onThis = (): Node => handlerCall(scope, name, rest, callee, true);
  if (!first || scope.isReceiver(first) || isNeverObject(first)) return onThis();
  if (first.kind !== "name" || scope.choices >= mostNestedChoices) return onOther();
  return choice(scope, first, name, onOther, onThis);
}

/** Director 4 writes `object(mMethod, args)`, and makes objects with `factory(mNew, args)`. */
function directorFourCall(scope: Scope, { name, args, line, column }: Call): Node | undefined {
  const [first] = args;
  if (!first || (first.kind !== "name" && first.kind !== "symbol") || !first.name.key.startsWith("m")) return undefined;
  const { program } = scope;
  const isBareWord =
    first.kind === "name" &&
    (program.options.isSnippet ? /^m[A-Z]/.test(first.name.text) : !scope.variable(first.name));
  if (!(isBareWord || first.kind === "symbol") || scope.isReceiver(first)) return undefined;
  if (scope.handler.owner.handlers.has(name.key) || program.movieHandlers.has(name.key)) return undefined;
  const rest = args.slice(1);
  const object: Expression = { kind: "name", line, column, name };
  if (scope.variable(name) || scope.isReceiver(object))
    return functions.has(name.key) ? undefined : methodCall(scope, object, first.name, rest);
  const factory = program.factories.get(name.key);
  if (factory) return handlerCall(scope, nameAt(name, factory.title), rest);
  if (!isBareWord || functions.has(name.key)) return undefined;
  const plugIn = scope.operation(name, operations.xObject, [scope.literal(name, name.text)]);
  const passed = expressions(scope, rest);
  return scope.call(name, { kind: "method", object: plugIn, name: first.name, args: passed, needed: rest.length });
}

export function methodCall(scope: Scope, object: Expression, name: Name, args: readonly Expression[]): Node {
  const { key } = name;
  const [first, second] = args;
  // `timeout().new("tick", 500, #tick)` names it among the arguments.
  if (key === "new" && first && object.kind === "call" && object.name.key === "timeout" && !object.args[0])
    return methodCall(scope, { ...object, args: [first] }, name, args.slice(1));
  const isHandler = scope.program.handlersNamed.has(key);
  if (key === "getat" && first && !isHandler) return index(scope, object, first);
  if (key === "count" && !isHandler) return scope.node(name, { kind: "count", operand: expression(scope, object) });
  if (key === "setat" && first && second && !isHandler) {
    const target = index(scope, object, first);
    return scope.node(name, { kind: "assign", target, value: expression(scope, second), isPure: false });
  }
  return scope.call(name, {
    kind: "method",
    object: objectOf(scope, object, name),
    name,
    args: expressions(scope, args),
    needed: isHandler || key === "new" || key === "birth" ? countNeeded(scope, args) : args.length,
    parent: key === "new" || key === "birth" ? scriptNamedBy(scope, object) : undefined,
  });
}

function scriptNamedBy(scope: Scope, node: Expression): ScriptInfo | undefined {
  const [title] = node.kind === "call" && node.name.key === "script" && node.args.length === 1 ? node.args : [];
  return title?.kind === "string" ? scope.program.scriptTitled(title.value) : undefined;
}

export function builtInCall(scope: Scope, node: Call): Node | undefined {
  const { name, args } = node;
  const special = specialForm(scope, node);
  const term = functions.get(name.key);
  if (special || !term) return special;
  const { kind, position = 0 } = term.names ?? {};
  const named = args.at(position);
  if (named?.kind === "string" && (kind === "member" || kind === "Xtra" || (kind === "marker" && args.length === 1)))
    scope.find(kind, named.value, named);
  const passed = expressions(scope, args);
  // In an ancestor, `me` is the descendant, but the ancestor that is meant is this script's own.
  if (term.name === "callAncestor" && scope.isReceiver(args[1])) passed[1] = scope.me(name, true);
  if ((name.key === "go" || name.key === "play") && args.length > (term.parameters?.length ?? 0))
    return scope.unsupported(name, `${name.key} to another movie`, passed);
  if (name.key === "offset" && args.length === 2) return scope.operation(name, operations.positionIn, passed.reverse());
  if (term.name === "value" && passed[0]) {
    const text =
      passed[0].kind !== "literal" && isMarkedAsData(scope, name)
        ? dataProbe(scope, passed[0])
        : scope.probed(name, passed[0], "text");
    passed.splice(0, Infinity, text, ...localsShownAt(scope, name));
  }
  if (!mayRunHandlers(term)) return scope.operation(name, term, passed);
  return scope.call(name, { kind: "builtIn", term, args: passed, endsEvent: scope.endsEvent });
}

/** A port's owner says with a comment that a line's text is only ever data. */
function isMarkedAsData({ program, handler }: Scope, { line }: Name): boolean {
  const isMark = (comment: { line: number; text: string }): boolean =>
    comment.line === line && /^\s*only data\b/i.test(comment.text);
  const { isClosed, onlyData } = program.options;
  return isClosed === true && (onlyData === true || handler.owner.script.comments.some(isMark));
}

function dataProbe(scope: Scope, operand: Node): Node {
  return scope.node(operand, { kind: "probe", operand, site: "", types: ["data"] });
}

/** They follow the text, as further arguments. */
function localsShownAt(scope: Scope, call: Name): Node[] {
  const names = scope.handler.shown?.get(call)?.filter(({ key }) => scope.isLocal(key)) ?? [];
  return names.map((name) => scope.read(call, scope.variable(name) as Variable));
}

function mayRunHandlers({ name, sends, waits }: Term): boolean {
  return sends || waits || name === "value" || name === "callAncestor" || name === "puppetTransition";
}

function specialForm(scope: Scope, node: Call): Node | undefined {
  const { name, args } = node;
  const [first] = args;
  const operand = (): Node => (first ? expression(scope, first) : scope.literal(name, undefined));
  switch (name.key) {
    case "nothing":
      return scope.literal(name, undefined);
    case "pi":
    case "void":
      return constant(scope, name);
    case "list":
      return scope.node(node, { kind: "list", items: expressions(scope, args) });
    case "proplist": {
      const values = args.filter((_, at) => at % 2 === 1);
      return propList(scope, { ...node, keys: values.map((_, at) => args[at * 2] as Expression), values });
    }
    case "field":
      return expression(scope, { ...node, kind: "property", object: node, name: nameAt(name, "text") });
    case "param":
      return scope.node(node, { kind: "param", operand: operand() });
    case "do":
      return scope.call(node, { kind: "do", operand: operand(), endsEvent: scope.endsEvent });
    case "sprite":
      return isOwnChannel(scope, first) ? scope.node(node, { kind: "ownSprite" }) : undefined;
    default:
      return undefined;
  }
}

function isOwnChannel(scope: Scope, node: Expression | undefined): boolean {
  const { owner } = scope.handler;
  if (!node || !("name" in node) || node.name.key !== "spritenum") return false;
  const isOwn =
    node.kind === "property" ? scope.isReceiver(node.object) : node.kind === "name" && !scope.isLocal("spritenum");
  return isOwn && owner.kind === "behavior" && !owner.mayBeAncestor;
}
