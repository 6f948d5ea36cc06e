import { type Expression, type Node, type Program, parse } from "acorn";
import { GameError } from "../game.ts";

/** An object written in JavaScript or JSON, as data. */
export interface Literal {
  readonly value: unknown;
  /** The line and column of a field or, if it is missing, of the nearest thing that holds it. */
  placeOf(path: readonly PropertyKey[]): [line: number, column: number];
  /** The offsets at which a field's value starts and ends, in the text that was read. */
  rangeOf(path: readonly PropertyKey[]): [start: number, end: number] | undefined;
}

const DEEPEST = 8;
const NOT_PLAIN =
  "A game is read as data and never run, so it may hold only text, numbers, true, false, arrays and objects.";

/** Reads `cgl.init({ ... })`. */
export function readScript(text: string): Literal {
  const statements = parsed(text).body.filter((each) => each.type !== "EmptyStatement" && !("directive" in each));
  const [statement, another] = statements;
  const call = statement?.type === "ExpressionStatement" ? statement.expression : undefined;
  const isInit =
    call?.type === "CallExpression" && /^cgl\s*\.\s*init$/.test(text.slice(call.callee.start, call.callee.end));
  const [argument, extra] = isInit ? call.arguments : [];
  if (argument?.type === "ObjectExpression" && !extra && !another) return literalOf(argument);
  const culprit = isInit ? (argument?.type === "ObjectExpression" ? (extra ?? another) : argument) : statement;
  throw errorAt(
    culprit,
    "A game's script must be one call, cgl.init({ ... }), with a plain object literal. It is never run.",
  );
}

/** Reads `{ ... }` alone, which JSON is. */
export function readObject(text: string): Literal {
  // Brackets make it an expression.
  const [statement, another] = parsed(`(${text}\n)`).body;
  if (statement?.type === "ExpressionStatement" && statement.expression.type === "ObjectExpression" && !another) {
    return literalOf(statement.expression, "(".length);
  }
  throw new GameError("A game must be one object, in braces.");
}

function parsed(text: string): Program {
  try {
    return parse(text, { ecmaVersion: "latest", locations: true });
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    throw new GameError(
      `This cannot be read: ${message.replace(/ \(\d+:\d+\)$/, "")}.`,
      loc?.line,
      (loc?.column ?? 0) + 1,
    );
  }
}

function literalOf(root: Expression, added = 0): Literal {
  const nodes = new Map<string, Node>();
  const read = (node: Node | null, path: readonly string[]): unknown => {
    const expression = node as Expression | null;
    if (!expression || path.length > DEEPEST) throw errorAt(node ?? root, NOT_PLAIN);
    nodes.set(path.join("\n"), expression);
    if (expression.type === "Literal" && !expression.regex && !expression.bigint) return expression.value;
    if (expression.type === "TemplateLiteral" && expression.expressions.length === 0)
      return expression.quasis[0]?.value.cooked;
    if (
      expression.type === "UnaryExpression" &&
      expression.operator === "-" &&
      expression.argument.type === "Literal"
    ) {
      return -Number(expression.argument.value);
    }
    if (expression.type === "ArrayExpression")
      return expression.elements.map((each, index) => read(each, [...path, `${index}`]));
    if (expression.type !== "ObjectExpression") throw errorAt(expression, NOT_PLAIN);
    const entries = expression.properties.map((property) => {
      if (property.type !== "Property" || property.computed) throw errorAt(property, NOT_PLAIN);
      const { key } = property;
      const name = key.type === "Identifier" ? key.name : String(read(key, path.concat("")));
      return [name, read(property.value, [...path, name])];
    });
    return Object.fromEntries(entries);
  };
  const value = read(root, []);
  const placeOf = (path: readonly PropertyKey[]): [number, number] => {
    const start = nodes.get(path.join("\n"))?.loc?.start;
    if (!start) return placeOf(path.slice(0, -1));
    return [start.line, start.column + 1 - (start.line === 1 ? added : 0)];
  };
  const rangeOf = (path: readonly PropertyKey[]): [number, number] | undefined => {
    const node = nodes.get(path.join("\n"));
    return node && [node.start - added, node.end - added];
  };
  return { value, placeOf, rangeOf };
}

function errorAt(node: Node | undefined, message: string): GameError {
  return new GameError(message, node?.loc?.start.line, (node?.loc?.start.column ?? 0) + 1);
}

/** The inverse of `readObject`, with text of several lines between backticks, as authors write it. */
export function literalText(value: unknown, indent = ""): string {
  if (typeof value === "string" && value.includes("\n"))
    return `\`${value.replace(/[\\`]|\$(?=\{)/g, "\\$&").replaceAll("\r", "\\r")}\``;
  if (Array.isArray(value)) return `[${value.map((each) => literalText(each, indent)).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const fields = Object.entries(value).flatMap(([name, each]) =>
    each === undefined
      ? []
      : `${/^[a-z_]{2,}$/i.test(name) ? name : JSON.stringify(name)}: ${literalText(each, inner)}`,
  );
  const flat = indent !== "" && fields.every((field) => !field.includes("\n"));
  return flat ? `{ ${fields.join(", ")} }` : `{\n${fields.map((field) => `${inner}${field},\n`).join("")}${indent}}`;
}
