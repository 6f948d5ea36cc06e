/**
 * Which of the runtime's objects an expression can be, as far as the scripts hand them from name to name. It asks
 * nothing of types, so a movie and its port always get the same answer.
 */

import { senders } from "../resolve/mentions.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Expression, ExpressionOf } from "../syntax/tree.ts";
import { eachStatement, eachWithin, expressionsOf } from "../syntax/walk.ts";
import { functions, membersNamed, type Term, theProperties } from "../vocabulary/index.ts";

/** A variable, a parameter, a result or a class. A list is the same place as its items. */
type Place = string;

const storing = /^(add|append|set)(at|a?prop)?$/;
const fetching = /^(get(at|a?prop|last)|duplicate)$/;

function classesOf(...terms: (Term | undefined)[]): Place[] {
  return terms.flatMap((term) => term?.type.match(/\b[A-Z]\w*/g) ?? []).map((name) => `class ${name}`);
}

function argumentsOf(node: ExpressionOf<"call" | "method">): Expression[] {
  return node.kind === "method" ? [node.object, ...node.args] : node.args;
}

export class Holdings {
  readonly #flows = new Map<Place, Set<Place>>();
  readonly #reached = new Map<string, ReadonlySet<Place>>();

  constructor(handlers: readonly HandlerInfo[]) {
    for (const handler of handlers) this.#follow(handler);
  }

  mayBe(node: Expression, className: string, handler: HandlerInfo): boolean {
    const reached = this.#reached.get(className) ?? this.#reachedFrom(`class ${className}`);
    this.#reached.set(className, reached);
    return this.#sources(node, handler).some((place) => reached.has(place));
  }

  #reachedFrom(start: Place): ReadonlySet<Place> {
    const reached = new Set([start]);
    for (const place of reached) for (const next of this.#flows.get(place) ?? []) reached.add(next);
    return reached;
  }

  #flow(sources: readonly Place[], targets: readonly Place[]): void {
    for (const source of sources) {
      const known = this.#flows.get(source) ?? new Set();
      this.#flows.set(source, known);
      for (const target of targets) if (!target.startsWith("class ")) known.add(target);
    }
  }

  #follow(handler: HandlerInfo): void {
    const { name, parameters, body } = handler.tree;
    const sources = (node: Expression): Place[] => this.#sources(node, handler);
    for (const [index, { key }] of parameters.entries())
      this.#flow([`argument ${index} ${name.key}`], [variable(key, handler)]);
    const visit = (node: Expression): void => {
      if (node.kind === "call" || node.kind === "method") this.#call(node, sources);
      if (node.kind !== "propList") return;
      for (const [index, key] of node.keys.entries())
        if ("name" in key) this.#flow(sources(node.values[index] as Expression), [`shared ${key.name.key}`]);
    };
    eachStatement(body, (statement) => {
      if (statement.kind === "assign") this.#flow(sources(statement.value), sources(statement.target));
      if (statement.kind === "each") this.#flow(sources(statement.items), sources(statement.variable));
      if (statement.kind === "return" && statement.value) this.#flow(sources(statement.value), [`result ${name.key}`]);
      for (const node of expressionsOf(statement)) eachWithin(node, visit);
    });
  }

  #call(node: ExpressionOf<"call" | "method">, sources: (node: Expression) => Place[]): void {
    const args = argumentsOf(node);
    const [first, key, last] = [args[0], args[1], args.at(-1)];
    if (first && last && storing.test(node.name.key)) {
      this.#flow(sources(last), [...sources(first), ...(key?.kind === "symbol" ? [`shared ${key.name.key}`] : [])]);
    }
    const sender = senders.get(node.name.key);
    const message = sender && node.args[sender.message];
    const isSent = sender && message?.kind === "symbol";
    const callee = isSent ? message.name.key : node.name.key;
    for (const [index, arg] of (isSent ? node.args.slice(sender.args) : args).entries())
      this.#flow(sources(arg), [`argument ${isSent ? index + 1 : index} ${callee}`]);
  }

  #sources(node: Expression, handler: HandlerInfo): Place[] {
    if ("value" in node) return [];
    const within = (...nodes: (Expression | undefined)[]): Place[] =>
      nodes.flatMap((each) => (each ? this.#sources(each, handler) : []));
    switch (node.kind) {
      case "name":
        return [variable(node.name.key, handler)];
      case "the":
        return [`the ${node.name.key}`, ...classesOf(theProperties.get(node.name.key))];
      case "property":
        return [`shared ${node.name.key}`, ...classesOf(...membersNamed(node.name.key))];
      case "index":
        return [...within(node.object), ...(node.index.kind === "symbol" ? [`shared ${node.index.name.key}`] : [])];
      case "list":
        return node.items.flatMap((item) => within(item));
      case "propList":
        return node.values.flatMap((item) => within(item));
      case "call":
      case "method":
        return this.#results(node, within);
      default:
        return [];
    }
  }

  #results(node: ExpressionOf<"call" | "method">, within: (node: Expression | undefined) => Place[]): Place[] {
    const { key } = node.name;
    const isChannel = node.kind === "method" && key === "channel";
    const message = node.args[senders.get(key)?.message ?? -1];
    return [
      `result ${message?.kind === "symbol" ? message.name.key : key}`,
      ...classesOf(functions.get(isChannel ? "sound" : key), ...membersNamed(key)),
      ...(fetching.test(key) ? within(argumentsOf(node)[0]) : []),
      ...(key === "list" ? node.args.flatMap((arg) => within(arg)) : []),
    ];
  }
}

/** Properties and globals of one name are taken together. */
function variable(key: string, { owner, tree }: HandlerInfo): Place {
  const isShared = owner.properties.has(key) || owner.globals.has(key) || tree.globals.some((name) => name.key === key);
  return isShared ? `shared ${key}` : `local ${key} ${tree.name.key} ${owner.js}`;
}
