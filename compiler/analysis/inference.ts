/** The types in one handler. It is gone through again whenever something that it relied on has grown. */

import type { Body, Node, NodeOf, Step, StepOf, Steps, Variable } from "../resolve/tree.ts";
import { classes as runtimeClasses } from "../vocabulary/index.ts";
import { builtInType, messageOf, noteTerm, printedTexts } from "./built-ins.ts";
import { callType, directType, isBirth, methodType } from "./calls.ts";
import { compoundArithmeticType } from "./compound-arithmetic.ts";
import { indexType, listType, propListType, storeAtIndex, valuesType } from "./containers.ts";
import type { MovieTypes } from "./movie-types.ts";
import { arithmeticType, negationType } from "./operators.ts";
import { probeType } from "./probes.ts";
import { propertyType, storeProperty } from "./properties.ts";
import { joinedTexts, spelt, type Texts, wordTest } from "./texts.ts";
import { anyVariable, type Reader, type TypeVariable } from "./type-variable.ts";
import {
  anyType,
  booleanType,
  classesOf,
  classOf,
  floatType,
  integerType,
  isAny,
  isOnly,
  isScript,
  Kind,
  mayBe,
  objectType,
  pendingType,
  scalarType,
  sizes,
  stringType,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";
import type { Code, Opening } from "./unknown-code.ts";

const spriteType = objectType("Sprite");
const falseType = scalarType(Kind.Boolean, 0);

export class Inference {
  readonly reader: Reader;
  /** The type that each literal list was given, which must outlast one round. */
  readonly #made = new Map<Node, Type>();

  constructor(
    readonly movie: MovieTypes,
    readonly body: Body,
  ) {
    this.reader = movie.solver.task(() => {
      this.#block(body);
      if (!body.leaves) movie.of(body.handler).add(voidType);
    });
  }

  /** Something can call its handler. The text that any other runs, and the names that it works out, reach nothing. */
  get isLive(): boolean {
    return this.movie.live.has(this.body.handler) && !this.movie.program.options.ignoresOpenings;
  }

  read(holder: TypeVariable): Type {
    holder.watch(this.reader);
    return holder.type;
  }

  /** The type of a node that reads a place. */
  readInto(node: Node, holder: TypeVariable): Type {
    node.holder = holder;
    return this.read(holder);
  }

  type(node: Node, isUsed = true): Type {
    node.holder = undefined;
    node.type = this.#typeOf(node, isUsed);
    return node.type;
  }

  madeBy(node: Node, make: () => Type): Type {
    const type = this.#made.get(node) ?? make();
    this.#made.set(node, type);
    return type;
  }

  join(a: Type, b: Type): Type {
    return this.movie.solver.join(a, b);
  }

  store(holder: TypeVariable, type: Type): void {
    if (holder === anyVariable) this.movie.solver.escape(type);
    else holder.add(type);
  }

  /** Hands a value to code that knows nothing of its type. */
  escape(node: Node): void {
    this.movie.solver.escape(node.type);
  }

  /** The count of an object is that of its properties. */
  countOf(type: Type): Type {
    const { byName } = this.movie;
    for (const of of type.classes) if (isScript(of)) byName.inspected.add(of);
    if (isAny(type) && this.movie.isWhole) byName.forEscaped("count", (script) => byName.inspected.add(script));
    return integerType(sizes.count);
  }

  /** A node runs the values of a type as Lingo. */
  runs(node: Node, text: Type, code: Code): void {
    const { movie, body } = this;
    if (!movie.isWhole || text.kinds === 0) return;
    const texts = code === "statements" ? printedTexts(text) : mayBe(text, Kind.String) ? text.texts : [];
    const isAnything = !this.isLive || movie.unknownCode.run(texts, code);
    if (isAnything) this.noteOpening(node, code);
    const isNamed = wordTest(texts ?? []);
    for (const variable of body.handler.runsText ? [...body.parameters, ...body.locals] : []) {
      if (!isAnything && !isNamed(variable.name.key)) continue;
      movie.byName.expose(movie.of(variable));
      movie.byName.fill(movie.of(variable), anyType);
    }
  }

  noteOpening(node: Node, what: Opening["what"]): void {
    if (this.isLive) this.movie.unknownCode.openings.set(node, { script: this.body.handler.owner, what });
  }

  /** The type of `callAncestor(#name, me)`, in a script that extends another. */
  inheritedCall(node: NodeOf<"builtIn">): Type | undefined {
    const { lineage } = this.movie;
    const base = node.term.name === "callAncestor" ? lineage.bases.get(this.body.handler.owner) : undefined;
    const callee = base && lineage.handlerOf(base, messageOf(node) ?? "");
    const args = node.args.slice(2);
    const fits = callee?.receiver && (callee.isVariadic || args.length <= callee.parameters.length);
    return fits ? directType(this, node, args, [callee]) : undefined;
  }

  #typeOf(node: Node, isUsed: boolean): Type {
    const { movie } = this;
    switch (node.kind) {
      case "literal":
        return literalType(node, movie.isWhole);
      case "symbol":
        return movie.isWhole ? { ...symbolType, texts: [node.name.key] } : symbolType;
      case "list":
        return listType(this, node);
      case "propList":
        return propListType(this, node);
      case "variable":
        return this.readInto(node, movie.of(node.variable));
      case "me":
        return this.#me(node);
      case "ownSprite":
        return spriteType;
      case "the":
        noteTerm(this, node, node.term.name.toLowerCase());
        return typeOfTerm(node.term);
      case "paramCount":
        return integerType(sizes.measure);
      case "toldFrame":
        this.type(node.operand);
        return integerType(sizes.measure);
      case "param":
        this.type(node.operand);
        return this.body.handler.receiver ? this.join(anyType, movie.receiverOf(this.body.handler.owner)) : anyType;
      case "count":
        return this.countOf(this.type(node.operand));
      case "not":
        this.type(node.operand);
        return booleanType;
      case "logical":
      case "comparison":
        this.type(node.left);
        this.type(node.right);
        return booleanType;
      case "negate":
        return negationType(this.type(node.operand));
      case "arithmetic":
        this.type(node.left);
        this.type(node.right);
        return compoundArithmeticType(this, node) ?? arithmeticType(node, node.left.type, node.right.type);
      case "join":
        return this.#joined(node);
      case "builtIn":
        return builtInType(this, node, isUsed);
      case "do":
        this.#do(node);
        return voidType;
      case "keepResult":
        movie.solver.escape(this.type(node.operand));
        return voidType;
      case "probe":
        return probeType(this, node);
      case "property":
        return propertyType(this, node);
      case "index":
        return indexType(this, node);
      case "method":
        return methodType(this, node, isUsed);
      case "call":
        return callType(this, node, isUsed);
      case "choice":
        return this.#choice(node, isUsed);
      case "assign":
        this.type(node.value);
        this.#assign(node.target, node.value);
        return voidType;
      case "setText":
        this.#setText(node);
        return voidType;
    }
  }

  #me({ isThis }: NodeOf<"me">): Type {
    const { movie } = this;
    const { owner, tree } = this.body.handler;
    // No descendant can be given what is still being made.
    const isMade = movie.isWhole && tree.name.key === "new" && movie.lineage.familyOf(owner).length > 1;
    return isMade ? objectType(owner) : movie.receiverOf(owner, isThis);
  }

  #do(node: NodeOf<"do">): void {
    const { movie } = this;
    const { owner } = this.body.handler;
    const text = this.type(node.operand);
    this.runs(node, text, "statements");
    if (owner.isStatic || !this.isLive) return;
    // The statements have the handler's object, and its properties.
    for (const script of movie.lineage.familyOf(owner)) movie.byName.admit(script);
    if (wordTest(printedTexts(text) ?? ["me"])("me")) movie.solver.escape(movie.receiverOf(owner));
  }

  #joined({ parts }: NodeOf<"join">): Type {
    const types = parts.map((part) => this.type(part));
    if (!this.movie.isWhole) return stringType;
    return { ...stringType, texts: types.reduce((all: Texts, type) => joinedTexts(all, printedTexts(type)), [""]) };
  }

  #choice(node: NodeOf<"choice">, isUsed: boolean): Type {
    const subject = this.type(node.subject);
    node.taken = this.#sideTaken(node, subject);
    if (subject.kinds === 0) return pendingType;
    if (node.taken) return this.type(node[node.taken], isUsed);
    const [yes, no] = [this.type(node.yes, isUsed), this.type(node.no, isUsed)];
    return isUsed ? this.join(yes, no) : anyType;
  }

  #sideTaken({ name }: NodeOf<"choice">, subject: Type): "yes" | "no" | undefined {
    if (isAny(subject)) return undefined;
    if (!mayBe(subject, Kind.Object)) return name ? "no" : "yes";
    const { classes } = subject;
    const isThere = isOnly(subject, Kind.Object);
    if (name) {
      if (!classes.some(isScript)) return "no";
      const { lineage } = this.movie;
      const handles = classes.every((of) => isScript(of) && (isBirth(name.key) || lineage.handlerOf(of, name.key)));
      return handles && isThere ? "yes" : undefined;
    }
    const holding = classes.filter((each) => typeof each === "string" && runtimeClasses.get(each)?.has("text"));
    if (classesOf(subject).length === 0) return undefined;
    return holding.length === classes.length ? "yes" : holding.length === 0 && isThere ? "no" : undefined;
  }

  #assign(target: Node, value: Node): void {
    if (target.kind === "property") storeProperty(this, target, value);
    else if (target.kind === "index") storeAtIndex(this, target, value);
    else if (target.kind === "variable") {
      this.store(this.movie.of(target.variable), value.type);
      target.type = this.readInto(target, this.movie.of(target.variable));
    } else {
      this.type(target);
      this.escape(value);
      if (target.kind === "the") noteTerm(this, target, target.term.name.toLowerCase(), value);
    }
  }

  #setText({ target, value, isPlace }: NodeOf<"setText">): void {
    const held = this.type(target);
    this.type(value);
    // A member keeps its place, so only a text is ever new there.
    if (isPlace && held.kinds !== 0 && !(held.kinds === Kind.Object && classOf(held) === "Member"))
      this.#assign(target, value);
  }

  #block({ steps }: Steps): void {
    for (const step of steps) this.#step(step);
  }

  #temporary(variable: Variable): TypeVariable {
    const { holders, isWhole, solver } = this.movie;
    if (isWhole && !holders.has(variable)) holders.set(variable, solver.variable());
    return this.movie.of(variable);
  }

  #step(step: Step): void {
    switch (step.kind) {
      case "run":
        this.type(step.node, false);
        break;
      case "keep":
        this.store(this.#temporary(step.variable), this.type(step.value));
        break;
      case "return":
        this.store(this.movie.of(this.body.handler), step.value ? this.type(step.value) : voidType);
        break;
      case "if":
        for (const { condition, body } of step.branches) {
          this.type(condition);
          this.#block(body);
        }
        if (step.otherwise) this.#block(step.otherwise);
        break;
      case "case":
        this.type(step.subject);
        for (const { labels, body } of step.clauses) {
          for (const label of labels) this.type(label);
          this.#block(body);
        }
        if (step.otherwise) this.#block(step.otherwise);
        break;
      case "while":
        this.type(step.condition);
        this.#block(step.body);
        break;
      case "count":
        this.#count(step);
        break;
      case "each":
        this.store(this.#temporary(step.item), valuesType(this, this.type(step.items)));
        this.type(step.take);
        this.#block(step.body);
        break;
      case "block":
        this.#block(step.body);
    }
  }

  #count(step: StepOf<"count">): void {
    const { start, test, next, body } = step;
    this.type(start);
    this.type(test);
    const { left: counter, right: limit } = test;
    // The limit stops it one step past itself.
    if (!countsPlainly(step)) this.type(next);
    else counter.holder?.add(integerType(isOnly(limit.type, Kind.Integer) ? limit.type.size + 1 : sizes.any));
    this.#block(body);
  }
}

/** Whether only a loop itself moves its variable, which is an integer. To wrap, it would have to take billions of turns. */
export function countsPlainly({ test: { left, right }, start }: StepOf<"count">): boolean {
  if (left.kind !== "variable" || left.type.kinds !== Kind.Integer || start.kind !== "assign") return false;
  const isBounded =
    start.value.type.size < sizes.any || (isOnly(right.type, Kind.Integer) && right.type.size < sizes.any - 1);
  return left.variable.scope === "local" && left.variable.facts?.assignedInLoop === false && isBounded;
}

function literalType({ value, isFloat }: NodeOf<"literal">, isSpelt: boolean): Type {
  if (typeof value === "number") return isFloat ? floatType : integerType(Math.abs(value));
  if (typeof value === "boolean") return value ? booleanType : falseType;
  if (value === undefined) return voidType;
  return isSpelt ? { ...stringType, texts: spelt(value) } : stringType;
}
