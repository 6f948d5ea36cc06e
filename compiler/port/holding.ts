/**
 * How a port holds each value, which is chosen once the types are proved. Lingo tells VOID from 0 and 3 from 3.0, and a
 * variable need not where no script could notice.
 */
import type { Analysis } from "../analysis/index.ts";
import type { ListShape } from "../analysis/list-shape.ts";
import { readsThroughVoid } from "../analysis/properties.ts";
import { anyVariable, TypeVariable } from "../analysis/type-variable.ts";
import { floatType, integerKinds, isOnly, Kind, mayBe, numberKinds, type Type } from "../analysis/types.ts";
import type { HandlerInfo } from "../resolve/program.ts";
import type { Node, Variable } from "../resolve/tree.ts";
import { nodesIn } from "../resolve/walk.ts";
import { isCalculation, isMixed, Use, Uses } from "./uses.ts";

/** A variable, a result, a field or a list's items, as TypeScript has it. */
export interface Held {
  readonly type: Type;
  /** A float in it is kept as Lingo's values keep one, and not as a bare number. */
  readonly isBoxed: boolean;
  /** Its type shows no VOID, but code that knows nothing of its type must find it VOID until it is set. */
  readonly hidesVoid: boolean;
}

export const anyHeld: Held = { type: anyVariable.type, isBoxed: true, hidesVoid: false };

export class Holding {
  /** The calls of `point` that only place a sprite, and so can be given bare numbers. */
  readonly placings: ReadonlySet<Node>;
  readonly #held = new Map<TypeVariable, Held>([[anyVariable, anyHeld]]);
  /** The positions of lists that some script reads by a number that is written out. */
  readonly #slotsRead = new Set<TypeVariable>();

  /** It gives each node that reads a variable the type that the variable is held as. */
  constructor(private readonly analysis: Analysis) {
    const { types, program } = analysis;
    const rootsOf = (all: Iterable<TypeVariable>): Set<TypeVariable> => new Set([...all].map(({ root }) => root));
    const own = rootsOf(types.holders.values());
    const globals = rootsOf([...program.globals.values()].map((global) => types.of(global)));
    const read = rootsOf(types.byName.read);
    const set = rootsOf(types.byName.set.keys());
    const setToVoid = rootsOf([...types.byName.set].flatMap(([holder, kinds]) => (kinds & Kind.Void ? holder : [])));
    // A global can be VOID to other code, and yet read as 0 here.
    const showsVoid = (root: TypeVariable): boolean =>
      !own.has(root) || (!globals.has(root) && (read.has(root) || setToVoid.has(root)));
    const uses = new Uses(analysis, {
      showsVoid,
      isBoxed: (root) => !own.has(root) || read.has(root) || set.has(root),
      isRead: (root) => read.has(root),
    });
    for (const root of own) {
      const isBoxed = uses.isBoxed(root);
      const type = heldType(root.type, uses.of(root), isBoxed, uses.needsKind(root));
      const hidesVoid = (read.has(root) || set.has(root)) && !mayBe(type, Kind.Void);
      this.#held.set(root, { type, isBoxed, hidesVoid });
    }
    for (const node of uses.nodes.reverse()) this.#retype(node, own, uses);
    this.placings = uses.placings;
  }

  #retype(node: Node, own: ReadonlySet<TypeVariable>, uses: Uses): void {
    const root = node.holder?.root;
    if (root && !own.has(root)) this.#slotsRead.add(root);
    else if (root && node.type.kinds !== 0) {
      const { type } = this.of(root);
      const mayMiss = node.kind === "property" && readsThroughVoid(this.analysis.program, node.object);
      node.type = mayMiss ? { ...type, kinds: type.kinds | Kind.Void } : type;
    } else if (node.kind === "probe" && node.type.kinds === node.operand.type.kinds) node.type = node.operand.type;
    else if (isMixed(node.type) && !uses.needsKind(node) && isCalculation(node) && isPlainerBare(node))
      node.type = floatType;
  }

  of(place: TypeVariable | Variable | HandlerInfo | undefined): Held {
    if (!place) return anyHeld;
    const { root } = place instanceof TypeVariable ? place : this.analysis.types.of(place);
    const held = this.#held.get(root) ?? { type: root.type, isBoxed: true, hidesVoid: false };
    this.#held.set(root, held);
    return held;
  }

  /** What each position of some lists holds, if a script reads them so and their types differ. */
  slotsOf(list: ListShape | undefined): readonly Held[] | undefined {
    const { slots, items } = list?.root ?? {};
    const differs = ({ type }: TypeVariable): boolean =>
      type.kinds !== items?.type.kinds || type.classes.length !== items.type.classes.length;
    const isTuple = slots?.some(({ root }) => this.#slotsRead.has(root)) && slots.some(differs);
    return isTuple ? slots?.map((slot) => this.of(slot)) : undefined;
  }
}

function heldType(type: Type, uses: number, isBoxed: boolean, needsKind: boolean): Type {
  let { kinds } = type;
  if (kinds === Kind.Void || kinds === 0) return type;
  const isCounted = (uses & ~Use.Number) === 0;
  if (isMixed(type) && !isBoxed && !needsKind && (isCounted || !mayBe(type, Kind.Void))) return floatType;
  // A number starts at 0, and a text empty, where no script could tell.
  const isNumber = isCounted && isOnly(type, kinds & Kind.Integer ? numberKinds : integerKinds);
  if (isNumber || (isOnly(type, Kind.String | Kind.Void) && (uses & ~Use.Text) === 0)) kinds &= ~Kind.Void;
  if (kinds === (Kind.Boolean | Kind.Integer) && !isBoxed) kinds = Kind.Integer;
  return kinds === type.kinds ? type : { ...type, kinds };
}

/** To convert two operands would be longer than to call Lingo's operator. */
function isPlainerBare(node: Node): boolean {
  const boxed = nodesIn(node).filter(({ type, access }) => isMixed(type) && access?.by !== "coordinate");
  return boxed.length < (node.kind === "arithmetic" ? 2 : 1);
}
