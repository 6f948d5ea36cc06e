/** What scripts could notice of each value: whether it is VOID, and whether its number is an integer or a float. */
import { isNative } from "../analysis/built-ins.ts";
import type { Analysis } from "../analysis/index.ts";
import { readsThroughVoid } from "../analysis/properties.ts";
import { TypeVariable } from "../analysis/type-variable.ts";
import { classOf, isOnly, isShape, Kind, mayBe, numberKinds, sizes, type Type } from "../analysis/types.ts";
import type { Node, NodeOf, Step } from "../resolve/tree.ts";
import { eachStep, nodesIn } from "../resolve/walk.ts";
import { parametersFor, type Term } from "../vocabulary/index.ts";

/** How a value is read. VOID cannot be told from 0 as a number, nor from "" as text. */
export const Use = { None: 0, Number: 1, Text: 2, Other: 4 } as const;

/** What a value goes to: a variable, or something that uses it, and then may need its kind. That of a node may depend on its own. */
type Consumer = TypeVariable | { readonly use: number; readonly kind: boolean | Node };

const exactly: Consumer = { use: Use.Other, kind: true };
const asMagnitude: Consumer = { use: Use.Number, kind: false };
const asNumber: Consumer = { use: Use.Number, kind: true };
const asText: Consumer = { use: Use.Text, kind: true };
const unused: Consumer = { use: Use.None, kind: false };

/** What code that knows no types does with a place. */
interface Exposure {
  showsVoid(root: TypeVariable): boolean;
  isBoxed(root: TypeVariable): boolean;
  isRead(root: TypeVariable): boolean;
}

function isNumber(type: Type): boolean {
  return type.kinds !== 0 && isOnly(type, numberKinds);
}

export function isMixed(type: Type): boolean {
  return isNumber(type) && mayBe(type, Kind.Float) && type.kinds !== Kind.Float;
}

function termOf(node: Node): Term | undefined {
  if (node.kind === "builtIn" || node.kind === "the") return node.term;
  return node.access?.by === "term" || node.access?.by === "core" ? node.access.term : undefined;
}

/** Whether a node's value has the same magnitude whichever kinds its operands are. Only integers wrap. */
export function isCalculation(node: Node): boolean {
  if (!nodesIn(node).every(({ type }) => isNumber(type))) return false;
  if (node.kind === "negate" || termOf(node)?.name === "abs") return node.type.size < sizes.any;
  if (node.kind !== "arithmetic") return false;
  return (
    node.operator === "mod" || node.type.kinds === Kind.Float || (node.operator !== "/" && node.type.size < sizes.any)
  );
}

/** For a parameter or a property of the runtime, as the vocabulary spells it. */
function consumerSpelt(spelling = "Value"): Consumer {
  if (spelling === "text" || spelling === "string") return asText;
  if (/^(integer|boolean|number|(string \| )?number \| Sprite)$/.test(spelling)) return asMagnitude;
  const names = spelling.split(" | ");
  return { use: Use.Other, kind: !names.includes("number") || names.includes("Float") || names.includes("undefined") };
}

function comparedWith(...others: readonly Node[]): Consumer {
  return others.every(({ type }) => isNumber(type)) ? asMagnitude : exactly;
}

function isPlacing({ target, value }: NodeOf<"assign">): boolean {
  const isOfSprite = target.kind === "property" && classOf(target.object.type) === "Sprite";
  const isWritten = value.kind === "builtIn" && value.term.name === "point" && value.args.length === 2;
  return isOfSprite && target.name.key === "loc" && isWritten && value.args.every(({ type }) => isNumber(type));
}

export class Uses {
  /** Each comes before those that are inside it. */
  readonly nodes: Node[] = [];
  /** The points that only place a sprite, which rounds them. */
  readonly placings = new Set<Node>();
  readonly #uses = new Map<TypeVariable, number>();
  readonly #boxed = new Set<TypeVariable>();
  /** For each place, those that are copied to it. */
  readonly #copied = new Map<TypeVariable, TypeVariable[]>();
  readonly #needKind = new Set<Node | TypeVariable>();
  readonly #kindSources = new Map<Node | TypeVariable, (Node | TypeVariable)[]>();

  constructor(
    private readonly analysis: Analysis,
    private readonly exposure: Exposure,
  ) {
    for (const body of analysis.bodies.values()) {
      const result = analysis.types.of(body.handler);
      if (!body.leaves) this.#storesVoid(result);
      eachStep(body, (step) => this.#step(step, result));
    }
    for (const root of this.#copied.keys())
      if (exposure.showsVoid(root) || exposure.isRead(root)) this.#handBack(root, Use.Other);
    for (const [root, use] of [...this.#uses]) this.#handBack(root, use);
    for (const [each] of this.#kindSources)
      if (each instanceof TypeVariable && !this.#canBeBare(each)) this.#needKind.add(each);
    for (const each of this.#needKind)
      for (const source of this.#kindSources.get(each) ?? []) this.#needKind.add(source);
  }

  of(root: TypeVariable): number {
    return (this.#uses.get(root) ?? 0) | (this.exposure.showsVoid(root) ? Use.Other : 0);
  }

  isBoxed(root: TypeVariable): boolean {
    return this.#boxed.has(root) || this.exposure.isBoxed(root);
  }

  needsKind(value: Node | TypeVariable): boolean {
    return this.#needKind.has(value);
  }

  /** VOID can be 0 where it is only ever read as a number. */
  #canBeBare(root: TypeVariable): boolean {
    const { type } = root;
    return !this.isBoxed(root) && isNumber(type) && (!mayBe(type, Kind.Void) || (this.of(root) & ~Use.Number) === 0);
  }

  /** Whatever can tell VOID in a place could tell it in those that are copied there. */
  #handBack(start: TypeVariable, use: number): void {
    const places = [start];
    for (const place of places) {
      for (const source of this.#copied.get(place) ?? []) if (this.#use(source, use)) places.push(source);
    }
  }

  #use(root: TypeVariable, use: number): boolean {
    const before = this.#uses.get(root) ?? 0;
    this.#uses.set(root, before | use);
    return (before | use) !== before;
  }

  /** Other code must find the VOID that a script has put there. */
  #storesVoid({ root }: TypeVariable): void {
    if (this.exposure.isRead(root)) this.#use(root, Use.Other);
  }

  #step(step: Step, result: TypeVariable): void {
    switch (step.kind) {
      case "run":
        this.#flow(step.node, unused);
        break;
      case "return":
        if (step.value) this.#flow(step.value, result);
        break;
      case "keep":
        this.#flow(step.value, this.analysis.types.of(step.variable));
        break;
      case "if":
        for (const { condition } of step.branches) this.#flow(condition, asMagnitude);
        break;
      case "while":
        this.#flow(step.condition, asMagnitude);
        break;
      case "case": {
        const labels = step.clauses.flatMap((clause) => clause.labels);
        this.#flow(step.subject, comparedWith(...labels));
        for (const label of labels) this.#flow(label, comparedWith(step.subject));
        break;
      }
      case "count":
        for (const node of [step.start, step.test, step.next]) this.#flow(node, unused);
        break;
      case "each":
        this.#flow(step.items, exactly);
        // It is taken from the list as it is.
        this.#boxed.add(this.analysis.types.of(step.item).root);
        this.#use(this.analysis.types.of(step.item).root, Use.Other);
        this.#flow(step.take, unused);
    }
  }

  #dependsOn(consumer: Node | TypeVariable, source: Node | TypeVariable): void {
    if (!this.#kindSources.get(consumer)?.push(source)) this.#kindSources.set(consumer, [source]);
  }

  #flow(node: Node, consumer: Consumer): void {
    const source = node.holder?.root;
    this.nodes.push(node);
    if (consumer instanceof TypeVariable) {
      const { root } = consumer;
      if (source && !this.#copied.get(root)?.push(source)) this.#copied.set(root, [source]);
      if (mayBe(node.type, Kind.Void)) this.#storesVoid(root);
      if (isMixed(node.type)) this.#dependsOn(root, node);
    } else {
      if (source) this.#use(source, consumer.use);
      if (isMixed(node.type) && consumer.kind === true) this.#needKind.add(node);
      else if (isMixed(node.type) && typeof consumer.kind === "object") this.#dependsOn(consumer.kind, node);
    }
    if (source && isMixed(source.type)) this.#dependsOn(node, source);
    if (source && node.kind === "property" && readsThroughVoid(this.analysis.program, node.object))
      this.#boxed.add(source);
    if (node.kind === "assign" && isPlacing(node)) this.placings.add(node.value);
    if (node.kind === "choice") this.#flow(node.subject, exactly);
    for (const [index, inner] of nodesIn(node).entries()) this.#flow(inner, this.#consumer(node, index));
  }

  #consumer(node: Node, index: number): Consumer {
    if (this.placings.has(node)) return asMagnitude;
    switch (node.kind) {
      case "not":
      case "logical":
      case "param":
        return asMagnitude;
      case "negate":
      case "arithmetic":
        // A float's 0 has a sign, which a division shows.
        if (!isCalculation(node) || (node.kind === "arithmetic" && node.operator === "/" && index === 1))
          return asNumber;
        return { use: Use.Number, kind: isMixed(node.type) && node };
      case "comparison":
        return comparedWith(index === 0 ? node.right : node.left);
      case "join":
        return asText;
      case "index":
        return index === 1 && node.access?.by === "position" ? asMagnitude : exactly;
      case "assign":
        return index === 0 ? unused : consumerSet(node.target);
      case "setText":
        return index === 0 && isOnly(node.target.type, Kind.String | Kind.Void) ? asText : exactly;
      default:
        return this.#argumentConsumer(node, index);
    }
  }

  #argumentConsumer(node: Node, index: number): Consumer {
    const { access } = node;
    const [callee] = access?.by === "handler" ? access.callees : [];
    if (callee) {
      const isAfterObject = node.kind === "method" && callee.receiver !== undefined;
      const position = node.kind === "builtIn" ? index - 2 : index - Number(isAfterObject);
      const parameter =
        callee.isVariadic || (node.kind === "method" && index === 0)
          ? undefined
          : this.analysis.types.parametersOf(callee)[position];
      return parameter ? this.analysis.types.of(parameter) : exactly;
    }
    const term = termOf(node);
    const position = node.kind === "builtIn" || access?.by === "core" ? index : index - 1;
    if (!term || position < 0) return exactly;
    if (/^(string|length|symbol)$/.test(term.name) && (term.core || term.name === "symbol")) return asText;
    if (term.name === "abs" && isCalculation(node)) return { use: Use.Number, kind: isMixed(node.type) && node };
    if (/^(sprite|member)$/.test(term.name) && position === 0 && isNumber((nodesIn(node)[0] as Node).type))
      return term.name === "sprite" ? asMagnitude : asNumber;
    if (/^(sin|cos|tan|exp|log|power|bit[A-Z]\w+)$/.test(term.name)) return asMagnitude;
    if (/^(abs|sqrt|point|rect)$/.test(term.name) && position < 2) return asNumber;
    if (term.core) return term.name !== "atan" && isNative(term, nodesIn(node)) ? asMagnitude : exactly;
    const isOfShape = node.kind === "method" && isShape(classOf(node.object.type));
    return isOfShape && position > 0 ? asNumber : consumerSpelt(parametersFor(term, position + 1)[position]?.type);
  }
}

function consumerSet(target: Node): Consumer {
  if (target.access?.by === "coordinate") return asNumber;
  const term = termOf(target);
  return term ? consumerSpelt(term.accepts) : (target.holder ?? exactly);
}
