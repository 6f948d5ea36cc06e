import { coordinateNames } from "../analysis/properties.ts";
import { classOf, isShape, Kind, mayBe } from "../analysis/types.ts";
import type { Node, NodeOf } from "../resolve/tree.ts";
import { asArgument, asInteger, asValue, literal, sorted, stored } from "./conversions.ts";
import { expression, symbol, values } from "./expressions.ts";
import { anyHeld, type Held } from "./holding.ts";
import { shownItem } from "./lists.ts";
import { isName, objectOf, recordField, viewedProperty } from "./members.ts";
import { binary, call, type Expr, isSame, member } from "./typescript/tree.ts";
import type { Code, Writer } from "./writer.ts";

/** `x = x + 1` is `x += 1`, if to find `x` changes nothing. */
function assign(place: Expr, value: Expr, isPure: boolean): Expr {
  if (isPure && value.kind === "binary" && /^[-+*/%]$/.test(value.operator)) {
    if (isSame(value.left, place)) return binary(place, `${value.operator}=`, value.right);
    const isNumber = value.left.kind === "word" && /^\d/.test(value.left.text);
    if (value.operator === "+" && isNumber && isSame(value.right, place)) return binary(place, "+=", value.left);
  }
  return binary(place, "=", value);
}

export function assignToHeld(
  out: Writer,
  { expr, held }: { expr: Expr; held: Held },
  code: Code,
  isPure: boolean,
): Expr {
  return assign(expr, sorted(out, stored(out, code, held)), isPure);
}

export function assignment(out: Writer, target: Node, code: Code, isPure: boolean): Expr {
  if (target.kind === "variable" && target.variable.isInherited && target.type.kinds !== Kind.Integer)
    return binary(out.place(target.variable), "=", out.call("coerced", asValue(out, code)));
  if (target.kind === "variable")
    return assignToHeld(out, { expr: out.place(target.variable), held: out.held(target.variable) }, code, isPure);
  if (target.kind === "the")
    return assign(expression(out, target).expr, asArgument(out, code, target.term.accepts ?? "Value"), isPure);
  if (target.kind !== "property" && target.kind !== "index")
    return out.call("unsupported", literal("This cannot be set").expr);
  const { object, access } = target;
  const owner = classOf(object.type);
  const onObject = (method: string, ...args: Expr[]): Expr => call(member(objectOf(out, object), method), args);
  const setCoordinate = (position: number): Expr | undefined => {
    const name = isShape(owner) && coordinateNames[owner][position - 1];
    return name
      ? assign(member(objectOf(out, object), name), asArgument(out, code, "number | Float"), isPure)
      : undefined;
  };
  if (access?.by === "key") {
    const field = recordField(out, object, access.key);
    return field
      ? assignToHeld(out, field, code, isPure)
      : onObject("setaProp", symbol(out, access.key), asValue(out, code));
  }
  if (target.kind === "index") {
    const { index } = target;
    const named =
      index.kind === "literal" && index.type.kinds === Kind.Integer ? setCoordinate(Number(index.value)) : undefined;
    if (named) return named;
    const item = (): Expr => stored(out, code, owner === "List" ? shownItem(out, object.type, index) : anyHeld).expr;
    if (access?.by === "position") return onObject("setAt", asInteger(out, expression(out, index)).expr, item());
    if (owner === "PropList" && isName(index)) return onObject("setaProp", ...values(out, [index]), item());
    return out.call("setAt", ...values(out, [object, index]), asValue(out, code));
  }
  if (access?.by === "field") {
    const held = out.held(target.holder);
    if (access.js === "spriteNum" && held.type.kinds !== Kind.Integer)
      return binary(member(objectOf(out, object), access.js), "=", out.call("coerced", asValue(out, code)));
    return assignToHeld(
      out,
      { expr: out.declared(member(objectOf(out, object), access.js), held), held },
      code,
      isPure,
    );
  }
  if (access?.by === "term")
    return assign(
      member(objectOf(out, object), access.term.name),
      asArgument(out, code, access.term.accepts ?? "Value"),
      isPure,
    );
  const named = access?.by === "coordinate" && setCoordinate(access.position);
  if (named) return named;
  const viewed = viewedProperty(out, target);
  if (viewed) return binary(viewed, "=", asValue(out, code));
  return out.call("setProperty", ...values(out, [object]), literal(target.name.text).expr, asValue(out, code));
}

export function setText(out: Writer, { target, value, isPlace }: NodeOf<"setText">): Expr {
  const text = expression(out, value);
  if (target.type.kinds === Kind.Object && classOf(target.type) === "Member")
    return binary(member(objectOf(out, target), "text"), "=", text.expr);
  if (isPlace && !mayBe(target.type, Kind.Object)) return assignment(out, target, text, false);
  const changed = out.call("withText", ...values(out, [target]), text.expr);
  return isPlace ? assignment(out, target, out.loose(changed), false) : changed;
}
