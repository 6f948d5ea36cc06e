/** The types in one handler. It is gone through again whenever something that it relied on has grown. */

import type { Body, Node, NodeOf, Step, StepOf, Steps, Variable } from "../resolve/tree.ts";
import { isSamePlace } from "../resolve/walk.ts";
import { classes as runtimeClasses } from "../vocabulary/index.ts";
import { assumePresent, narrowFor, objectTypeOf } from "./assuming.ts";
import { builtInType } from "./built-ins.ts";
import { callType, methodType } from "./calls.ts";
import { anyCell, type Cell, type Reader, Use } from "./cell.ts";
import { compoundArithmeticType } from "./compound-arithmetic.ts";
import { indexType, listType, propListType, storeAtIndex, valuesType } from "./containers.ts";
import type { MovieTypes } from "./movie-types.ts";
import { arithmeticType, comparedAs, negationType } from "./operators.ts";
import { placesOfVariable } from "./places.ts";
import { propertyType, storeProperty } from "./properties.ts";
import {
  anyType,
  booleanType,
  classesOf,
  classOf,
  floatType,
  integerType,
  isAny,
  isOnly,
  join,
  Kind,
  letEscape,
  mayBe,
  numberKinds,
  objectType,
  pendingType,
  scalarType,
  sizes,
  sortsIn,
  stringType,
  symbolType,
  type Type,
  typeOfTerm,
  voidType,
} from "./types.ts";

const spriteType = objectType("Sprite");
const falseType = scalarType(Kind.Boolean, 0);

export class Inference {
  /** The type that each literal list was given, which must outlast one round. */
  readonly made = new Map<Node, Type>();
  readonly #reader: Reader;
  /** How many times the loops around the step run it, where their limits say. */
  #turns = 1;

  constructor(
    readonly movie: MovieTypes,
    readonly body: Body,
  ) {
    this.#reader = movie.solver.task(() => {
      this.#block(body);
      if (!body.leaves) movie.resultOf(body.handler).add(voidType);
    });
  }

  read(cell: Cell): Type {
    cell.watch(this.#reader);
    return cell.type;
  }

  /** The type of a node that reads a cell. */
  readInto(node: Node, cell: Cell): Type {
    node.cell = cell;
    return this.read(cell);
  }

  type(node: Node, use: number = Use.Other): Type {
    node.cell = undefined;
    node.isChecked = false;
    node.type = this.#typeOf(node, use);
    this.use(node, use);
    return node.type;
  }

  use(node: Node, use: number): void {
    if (use > Use.Later) node.cell?.noteUse(use);
  }

  /** Puts the value of a node that has its type in a cell. Whatever can tell VOID there could tell it here. */
  store(value: Node, cell: Cell, type = value.type): void {
    if (value.cell) cell.watch(this.#reader);
    this.use(value, cell.uses);
    if (mayBe(type, Kind.Void)) cell.showVoid();
    if (cell.isAssumed && sortsIn(type) === 1 && type.classes.every((of) => of === "LingoSymbol")) cell.admit(type);
    else cell.add(type);
  }

  /** Hands a value to code that knows nothing of its type. */
  release(node: Node): void {
    this.use(node, Use.Other);
    letEscape(node.type);
  }

  #typeOf(node: Node, use: number): Type {
    switch (node.kind) {
      case "literal":
        return literalType(node);
      case "symbol":
        return symbolType;
      case "list":
        return listType(this, node);
      case "propList":
        return propListType(this, node);
      case "variable":
        return this.readInto(node, node.variable.cell);
      case "me":
        return node.isThis ? objectType(this.body.handler.owner) : anyType;
      case "ownSprite":
        return spriteType;
      case "the":
        return typeOfTerm(node.term);
      case "paramCount":
        return integerType(sizes.measure);
      case "toldFrame":
        this.type(node.operand);
        return integerType(sizes.measure);
      case "param":
        this.type(node.operand, Use.Number);
        return anyType;
      case "count":
        this.type(node.operand);
        assumePresent(this, node.operand);
        return integerType(sizes.counter);
      case "not":
        this.type(node.operand, Use.Number);
        return booleanType;
      case "logical":
        this.type(node.left, Use.Number);
        this.type(node.right, Use.Number);
        return booleanType;
      case "negate":
        return negationType(this.type(node.operand, Use.Number));
      case "arithmetic":
        this.type(node.left, Use.Number);
        this.type(node.right, Use.Number);
        assumePresent(this, node.left);
        return compoundArithmeticType(this, node) ?? arithmeticType(node, node.left.type, node.right.type);
      case "comparison":
        this.type(node.left, Use.Later);
        this.type(node.right, Use.Later);
        this.#compare(node.left, node.right);
        return booleanType;
      case "join":
        for (const part of node.parts) this.type(part, Use.Text);
        return stringType;
      case "builtIn":
        return builtInType(this, node, use);
      case "do":
      case "keepResult":
        letEscape(this.type(node.operand));
        return voidType;
      case "property":
        return propertyType(this, node);
      case "index":
        return indexType(this, node);
      case "method":
        return methodType(this, node, use);
      case "call":
        return callType(this, node, use);
      case "choice":
        return this.#choice(node, use);
      case "assign":
        this.type(node.value, Use.Later);
        this.#assign(node.target, node.value);
        return voidType;
      case "setText":
        this.#setText(node);
        return voidType;
    }
  }

  #compare(left: Node, right: Node): void {
    this.use(left, comparedAs(right.type));
    this.use(right, comparedAs(left.type));
  }

  #choice(node: NodeOf<"choice">, use: number): Type {
    const subject = this.type(node.subject);
    node.taken = sideTaken(node, subject);
    if (subject.kinds === 0) return pendingType;
    const seen = use === Use.Discarded ? use : Use.Other;
    if (node.taken) return this.type(node[node.taken], seen);
    const [yes, no] = [this.type(node.yes, seen), this.type(node.no, seen)];
    return use === Use.Discarded ? anyType : join(yes, no);
  }

  #assign(target: Node, value: Node): void {
    if (target.kind === "property") storeProperty(this, target, value);
    else if (target.kind === "index") storeAtIndex(this, target, value);
    else if (target.kind === "variable") {
      target.type = this.readInto(target, target.variable.cell);
      const { variable } = target;
      if (this.movie.evidence)
        narrowFor(this, value, variable.cell, placesOfVariable(this.body.handler, variable), variable.name.text);
      this.store(value, target.variable.cell, this.stepped(target, value));
    } else {
      this.type(target);
      this.store(value, anyCell);
    }
  }

  /** `x = x + 1` moves a counter, which would take many millions of steps to wrap. */
  stepped(target: Node, value: Node): Type {
    const { type } = value;
    if (value.kind !== "arithmetic" || (type.kinds & ~Kind.Float) !== Kind.Integer || !this.movie.isWhole) return type;
    const { operator, left, right } = value;
    const isAdded = operator === "+" && isSamePlace(right, target);
    const step = isAdded ? left : (operator === "+" || operator === "-") && isSamePlace(left, target) && right;
    if (!isOnly(left.type, numberKinds) || !isOnly(right.type, numberKinds)) return type;
    if (!step || step.type.size > sizes.step) return type;
    return { ...type, size: this.#turns * step.type.size > sizes.counter ? sizes.any : sizes.counter };
  }

  #setText({ target, value, isPlace }: NodeOf<"setText">): void {
    const held = this.type(target, Use.Text);
    this.type(value);
    // A member keeps its place, so only a text is ever new there.
    if (isPlace && held.kinds !== 0 && classOf(held) !== "Member") this.#assign(target, value);
  }

  #block({ steps }: Steps): void {
    for (const step of steps) this.#step(step);
  }

  #keep(variable: Variable, value: Node): void {
    this.type(value, Use.Later);
    this.store(value, this.#temporary(variable));
  }

  #temporary(variable: Variable): Cell {
    if (variable.cell === anyCell && this.movie.isWhole) variable.cell = this.movie.solver.cell({ passesVoid: true });
    return variable.cell;
  }

  #step(step: Step): void {
    switch (step.kind) {
      case "run":
        this.type(step.node, Use.Discarded);
        break;
      case "keep":
        this.#keep(step.variable, step.value);
        break;
      case "return": {
        const result = this.movie.resultOf(this.body.handler);
        if (step.value) {
          this.type(step.value, Use.Later);
          narrowFor(this, step.value, result);
          this.store(step.value, result);
        } else {
          result.add(voidType);
        }
        break;
      }
      case "if":
        for (const { condition, body } of step.branches) {
          this.type(condition, Use.Number);
          this.#block(body);
        }
        if (step.otherwise) this.#block(step.otherwise);
        break;
      case "case":
        this.type(step.subject, Use.Later);
        for (const { labels, body } of step.clauses) {
          for (const label of labels) {
            this.type(label, Use.Later);
            this.#compare(step.subject, label);
          }
          this.#block(body);
        }
        if (step.otherwise) this.#block(step.otherwise);
        break;
      case "while":
        this.type(step.condition, Use.Number);
        this.#block(step.body);
        break;
      case "count":
        this.#count(step);
        break;
      case "each":
        objectTypeOf(this, step.items);
        assumePresent(this, step.items);
        this.#temporary(step.item).add(valuesType(this, step.items.type));
        this.type(step.take);
        this.#block(step.body);
        break;
      case "block":
        this.#block(step.body);
    }
  }

  #count({ start, test, next, turns, body }: StepOf<"count">): void {
    this.type(start);
    this.type(test);
    const { left: counter, right: limit } = test;
    if (counter.kind === "variable" && counter.type.kinds === Kind.Integer) {
      // The limit stops it long before it could wrap.
      const size = isOnly(limit.type, Kind.Integer) ? limit.type.size + 1 : sizes.counter;
      counter.variable.cell.add(integerType(limit.kind === "literal" ? size : Math.min(size, sizes.counter)));
    } else {
      this.type(next);
    }
    const outer = this.#turns;
    this.#turns *= turns;
    this.#block(body);
    this.#turns = outer;
  }
}

function literalType({ value, isFloat }: NodeOf<"literal">): Type {
  if (typeof value === "number") return isFloat ? floatType : integerType(Math.abs(value));
  if (typeof value === "boolean") return value ? booleanType : falseType;
  return value === undefined ? voidType : stringType;
}

function sideTaken({ name }: NodeOf<"choice">, subject: Type): "yes" | "no" | undefined {
  if (isAny(subject)) return undefined;
  if (!mayBe(subject, Kind.Object)) return name ? "no" : "yes";
  const classes = classesOf(subject);
  if (name) {
    if (subject.classes.every((each) => typeof each === "string")) return "no";
    const handles =
      classes.length > 0 && classes.every((each) => typeof each === "object" && each.handlers.has(name.key));
    return handles ? "yes" : undefined;
  }
  const holding = classes.filter((each) => typeof each === "string" && runtimeClasses.get(each)?.has("text"));
  if (classes.length === 0) return undefined;
  return holding.length === classes.length ? "yes" : holding.length === 0 ? "no" : undefined;
}
