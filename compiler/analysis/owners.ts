/**
 * All that a report needs to know of types: the class of what comes before each dot. Each is followed back through
 * variables, arguments and results to where its values are made. That is far less work than solving a movie's types. It
 * does not follow a value through a list.
 */
import type { HandlerInfo, Program } from "../resolve/program.ts";
import type { Body, Node, NodeOf, Step, Variable } from "../resolve/tree.ts";
import { eachNode } from "../resolve/walk.ts";
import { classes, eventKeys, functions, membersNamed, type Term } from "../vocabulary/index.ts";
import { type Class, classOf, objectType, typeOfTerm } from "./types.ts";

/** VOID, 0 or FALSE, which scripts write for "no object yet". */
const absent = Symbol("absent");

/** It is undefined where the values are not known to be of one class. */
type Owner = Class | typeof absent | undefined;

/** A longer chain of variables and calls is given up on, so that the stack cannot overflow. */
const longestChain = 100;

const byName = { by: "name" } as const;

/** Gives the objects before dots their types, and settles the choices that those decide. */
export function findOwners(program: Program, bodies: Iterable<Body>): void {
  const owners = new Owners(program);
  for (const body of bodies) owners.survey(body);
  owners.settle();
}

class Owners {
  readonly #dots: NodeOf<"property" | "method">[] = [];
  readonly #choices: NodeOf<"choice">[] = [];
  /** The values that go into each variable, and that come out of each handler. */
  readonly #values = new Map<Variable | HandlerInfo, Node[]>();
  /** These two are by name. */
  readonly #setThroughDots = new Map<string, Node[]>();
  readonly #calls = new Map<string, NodeOf<"call" | "method">[]>();
  readonly #parameters = new Map<Variable, { handler: HandlerInfo; position: number }>();
  readonly #known = new Map<Variable | string, Owner>();
  #chain = 0;

  constructor(private readonly program: Program) {}

  survey(body: Body): void {
    const { handler, parameters } = body;
    for (const [position, parameter] of parameters.entries()) this.#parameters.set(parameter, { handler, position });
    eachNode(body, (node, step) => this.#note(node, step, handler));
  }

  settle(): void {
    for (const choice of this.#choices) {
      const owner = this.#of(choice.subject);
      if (typeof owner === "string") choice.taken = !choice.name && classes.get(owner)?.has("text") ? "yes" : "no";
    }
    for (const dot of this.#dots) {
      const owner = this.#of(dot.object);
      if (owner && owner !== absent) dot.object.type = objectType(owner);
      if (dot.name.key !== "count") dot.access = byName;
    }
  }

  #note(node: Node, step: Step, handler: HandlerInfo): void {
    if (step.kind === "return" && step.value === node) addTo(this.#values, handler, node);
    if (step.kind === "keep" && step.value === node) addTo(this.#values, step.variable, node);
    const { kind } = node;
    if (step.kind === "each" && step.items === node && kind === "list") this.#values.set(step.item, node.items);
    if (kind === "property" || kind === "method") this.#dots.push(node);
    if (kind === "call" || kind === "method") addTo(this.#calls, node.name.key, node);
    if (kind === "choice") this.#choices.push(node);
    if (kind !== "assign") return;
    const { target, value } = node;
    if (target.kind === "variable") addTo(this.#values, target.variable, value);
    if (target.kind === "property") addTo(this.#setThroughDots, target.name.key, value);
  }

  #of(node: Node): Owner {
    switch (node.kind) {
      case "literal":
        return !node.value && node.value !== "" && !node.isFloat ? absent : undefined;
      case "list":
        return "List";
      case "propList":
        return "PropList";
      case "ownSprite":
        return "Sprite";
      case "the":
      case "builtIn":
        return ownerOfTerm(node.term);
      case "variable":
        return this.#ofVariable(node.variable);
      case "call":
        return this.#ofResult(node.name.key);
      case "property":
      case "method":
        return this.#ofDot(node);
      default:
        return undefined;
    }
  }

  #ofDot(node: NodeOf<"property" | "method">): Owner {
    const { key } = node.name;
    if (node.kind === "method" && node.parent) return node.parent;
    const owner = this.#of(node.object);
    const term = typeof owner === "string" && owner !== "PropList" ? classes.get(owner)?.get(key) : undefined;
    if (term) return (node.kind === "method") === (term.parameters !== undefined) ? ownerOfTerm(term) : undefined;
    if (membersNamed(key).length > 0 || functions.has(key)) return undefined;
    if (node.kind === "method") return this.#ofResult(key);
    const isScripts = node.object.kind === "me" || typeof owner === "object";
    const properties = isScripts ? this.program.propertiesNamed.get(key) : undefined;
    return properties && this.#once(`.${key}`, () => agreed(properties, (property) => this.#ofVariable(property)));
  }

  #ofResult(key: string): Owner {
    return this.#once(key, () => {
      const handlers = this.program.foreignWords.has(key) ? [] : (this.program.handlersNamed.get(key)?.all ?? []);
      return this.#ofAll(handlers.flatMap((handler) => this.#values.get(handler) ?? []));
    });
  }

  #ofVariable(variable: Variable): Owner {
    return this.#once(variable, () => {
      const { scope, name } = variable;
      const others = scope === "property" ? this.#setThroughDots.get(name.key) : this.#argumentsFor(variable);
      if (scope === "parameter" && !others) return undefined;
      const owner = this.#ofAll((this.#values.get(variable) ?? []).concat(others ?? []));
      return owner && (scope === "property" || scope === "global") && this.#isReachedByName(name.key)
        ? undefined
        : owner;
    });
  }

  /** Nothing unless it is a parameter whose callers can all be seen. */
  #argumentsFor(variable: Variable): Node[] | undefined {
    const parameter = this.#parameters.get(variable);
    if (!parameter) return undefined;
    const { handler, position } = parameter;
    const { key } = handler.tree.name;
    if (eventKeys.has(key) || this.#isReachedByName(key)) return undefined;
    return this.#calls.get(key)?.flatMap((call) => {
      if (call.kind === "call") return call.args[position + (handler.receiver && !call.isOwn ? 1 : 0)] ?? [];
      return (handler.receiver ? call.args : [call.object, ...call.args])[position] ?? [];
    });
  }

  /** Whether a message, the score, TypeScript or text that the movie runs could use a name. */
  #isReachedByName(key: string): boolean {
    const { mentions, runText, foreignWords } = this.program;
    return mentions.symbols.has(key) || mentions.asData.has(key) || foreignWords.has(key) || runText.mayName(key);
  }

  #ofAll(values: readonly Node[]): Owner {
    return agreed(values, (value) => this.#of(value));
  }

  /** Whatever depends on itself is not known. */
  #once(key: Variable | string, find: () => Owner): Owner {
    if (this.#known.has(key) || this.#chain >= longestChain) return this.#known.get(key);
    this.#known.set(key, undefined);
    this.#chain++;
    const owner = find();
    this.#chain--;
    this.#known.set(key, owner);
    return owner;
  }
}

function ownerOfTerm(term: Term): Owner {
  return classOf(typeOfTerm(term));
}

/** The one class that all of them have whenever they are there at all. */
function agreed<Item>(items: readonly Item[], ownerOf: (item: Item) => Owner): Owner {
  let found: Owner = items.length > 0 ? absent : undefined;
  for (const item of items) {
    const owner = ownerOf(item);
    if (owner === absent) continue;
    if (!owner || (found !== absent && found !== owner)) return undefined;
    found = owner;
  }
  return found;
}

function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
