/**
 * Lingo tells 3 from 3.0, and JavaScript does not. This finds the numbers whose kind a script could notice, as by
 * dividing or printing one. Any other that may be an integer or a float is given the type of a float: a bare number.
 */
import type { Node, NodeOf, Step } from "../resolve/tree.ts";
import { eachNode, nodesIn, someStep } from "../resolve/walk.ts";
import { parametersFor, type Term } from "../vocabulary/index.ts";
import { isNative } from "./built-ins.ts";
import { type Cell, Use } from "./cell.ts";
import type { MovieTypes } from "./movie-types.ts";
import { classOf, floatType, isOnly, Kind, mayBe, numberKinds, sizes, type Type } from "./types.ts";

/** What a value goes to. Its kind matters if that of a node or a cell does. */
type Consumer = Node | Cell | "exact" | "indifferent";

function isNumber(type: Type): boolean {
  return type.kinds !== 0 && isOnly(type, numberKinds);
}

function isMixed(type: Type): boolean {
  return isNumber(type) && mayBe(type, Kind.Float) && type.kinds !== Kind.Float;
}

/** For a parameter or a property of the runtime, as the vocabulary spells it. */
function consumerSpelt(spelling = "Value"): Consumer {
  const names = spelling.split(" | ");
  const takesMagnitude = names.includes("number") || spelling === "integer" || spelling === "boolean";
  return takesMagnitude && !names.includes("Float") && !names.includes("undefined") ? "indifferent" : "exact";
}

function termOf(node: Node): Term | undefined {
  if (node.kind === "builtIn") return node.term;
  return node.access?.by === "term" || node.access?.by === "core" ? node.access.term : undefined;
}

/** Whether a node's value has the same magnitude whichever kinds its operands are. Only integers wrap. */
function isCalculation(node: Node): boolean {
  if (!nodesIn(node).every(({ type }) => isNumber(type))) return false;
  if (node.kind === "negate" || termOf(node)?.name === "abs") return node.type.size < sizes.any;
  if (node.kind !== "arithmetic") return false;
  return (
    node.operator === "mod" || node.type.kinds === Kind.Float || (node.operator !== "/" && node.type.size < sizes.any)
  );
}

class Exactness {
  readonly #exact = new Set<Node | Cell>();
  readonly #sources = new Map<Node | Cell, (Node | Cell)[]>();
  /** Each comes before those that are inside it. */
  readonly #nodes: Node[] = [];
  /** The points and rects that only place a sprite, which rounds them. */
  readonly #placings = new Set<Node>();

  constructor(private readonly types: MovieTypes) {
    for (const body of types.bodies.values()) {
      someStep(body, (step) => {
        this.#step(step, types.resultOf(body.handler));
        return false;
      });
      eachNode(body, (node) => this.#node(node));
    }
    for (const each of this.#exact) for (const source of this.#sources.get(each) ?? []) this.#exact.add(source);
  }

  retype(): void {
    const { results, program, bodies } = this.types;
    const variables = [
      ...program.globals.values(),
      ...program.scripts.flatMap(({ properties }) => [...properties.values()]),
      ...[...bodies.values()].flatMap(({ parameters, locals }) => [...parameters, ...locals]),
    ];
    const cells = [...variables.map(({ cell }) => cell), ...results.values()].map(({ root }) => root);
    const bare = new Set(cells.filter((cell) => isMixed(cell.type) && canBeBare(cell) && !this.#exact.has(cell)));
    for (const cell of bare) cell.holdBareNumbers();
    for (const node of this.#nodes.reverse()) {
      if (!isMixed(node.type) || this.#exact.has(node)) continue;
      if (node.cell ? bare.has(node.cell.root) : isCalculation(node) && isPlainerBare(node)) node.type = floatType;
    }
    for (const node of this.#placings) this.types.placings.add(node);
  }

  #flow(source: Node | Cell, consumer: Consumer): void {
    if (consumer === "indifferent" || !isMixed(source.type)) return;
    const isCell = typeof consumer === "object" && "root" in consumer;
    if (consumer === "exact" || (isCell && !canBeBare(consumer))) {
      this.#exact.add(source);
      return;
    }
    const key = isCell ? consumer.root : consumer;
    const sources = this.#sources.get(key) ?? [];
    this.#sources.set(key, sources);
    sources.push(source);
  }

  #step(step: Step, result: Cell): void {
    if (step.kind === "return" && step.value) this.#flow(step.value, result);
    else if (step.kind === "keep") this.#flow(step.value, "exact");
    else if (step.kind === "each") this.#flow(step.items, "exact");
    else if (step.kind === "count") this.#within(step.next);
    else if (step.kind === "case") {
      for (const node of [step.subject, ...step.clauses.flatMap(({ labels }) => labels)]) this.#flow(node, "exact");
    }
  }

  #within(node: Node): void {
    this.#node(node);
    for (const inner of nodesIn(node)) this.#within(inner);
  }

  #node(node: Node): void {
    if (isMixed(node.type)) this.#nodes.push(node);
    if (node.cell) this.#flow(node.cell.root, node);
    if (node.kind === "assign" && isPlacing(node)) this.#placings.add(node.value);
    for (const [index, inner] of nodesIn(node).entries())
      if (isMixed(inner.type)) this.#flow(inner, this.#consumer(node, index));
  }

  #consumer(node: Node, index: number): Consumer {
    if (isCalculation(node)) return isMixed(node.type) ? node : "indifferent";
    if (node.kind === "not" || node.kind === "logical" || this.#placings.has(node)) return "indifferent";
    if (node.kind === "comparison")
      return isNumber(node.left.type) && isNumber(node.right.type) ? "indifferent" : "exact";
    if (node.kind === "index") return index === 1 && node.access?.by === "position" ? "indifferent" : "exact";
    if (node.kind === "assign") return index === 0 ? "indifferent" : consumerSet(node.target);
    const { access } = node;
    const position = node.kind === "method" && access?.by !== "core" ? index - 1 : index;
    const [callee] = access?.by === "handler" ? access.callees : [];
    if (callee) return (!callee.isVariadic && this.types.parametersOf(callee)[position]?.cell) || "exact";
    const term = termOf(node);
    if (!term || position < 0) return "exact";
    if (term.core) return isNative(term, nodesIn(node)) ? "indifferent" : "exact";
    return consumerSpelt(parametersFor(term, position + 1)[position]?.type);
  }
}

/** VOID can be 0 where it is only ever read as a number. */
function canBeBare({ isBoxed, type, uses }: Cell): boolean {
  return !isBoxed && isNumber(type) && (!mayBe(type, Kind.Void) || (uses & ~Use.Number) === 0);
}

function consumerSet(target: Node): Consumer {
  const term = target.kind === "the" ? target.term : termOf(target);
  return term ? consumerSpelt(term.accepts) : (target.cell ?? "exact");
}

function isPlacing({ target, value }: NodeOf<"assign">): boolean {
  const isOfSprite = target.kind === "property" && classOf(target.object.type) === "Sprite";
  const isWritten = value.kind === "builtIn" && value.term.name === "point" && value.args.length === 2;
  return isOfSprite && target.name.key === "loc" && isWritten && value.args.every(({ type }) => isNumber(type));
}

/** To convert two operands would be longer than to call Lingo's operator. */
function isPlainerBare(node: Node): boolean {
  const boxed = nodesIn(node).filter(({ type, access }) => isMixed(type) && access?.by !== "coordinate");
  return boxed.length < (node.kind === "arithmetic" ? 2 : 1);
}

/** Call it once the types of a whole movie are settled. */
export function useBareNumbers(types: MovieTypes): void {
  new Exactness(types).retype();
}
